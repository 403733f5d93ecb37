//! Table 5's random forest, lasso and SVR, on word counts and the other features.

use anyhow::Result;
use smartcore::ensemble::random_forest_regressor::{RandomForestRegressor, RandomForestRegressorParameters};
use smartcore::linear::lasso::{Lasso, LassoParameters};
use smartcore::svm::Kernels;
use smartcore::svm::svr::{SVR, SVRParameters};

use super::dataset::{Example, Parts};
use crate::stats::{deviation, mean};
use crate::wang::matrix;
use crate::wang::terms::Bag;

/// The paper's 0.01, which as in scikit-learn goes with half the mean squared error; smartcore takes it whole.
const LASSO_PENALTY: f64 = 2.0 * 0.01;

/// A regression problem.
pub struct Problem {
    train: Vec<Vec<f32>>,
    targets: Vec<f32>,
    test: Vec<Vec<f32>>,
}

impl Problem {
    /// The other features, and counts of the stories' and the questions' commonest words.
    pub fn new(parts: &Parts<&Example>, story_words: usize, question_words: usize) -> Self {
        let story = Bag::fit(parts.train.iter().map(|example| &example.story[..]), story_words);
        let question = Bag::fit(parts.train.iter().map(|example| &example.question[..]), question_words);
        let Parts { train, test, .. } = parts.map(|example| {
            [
                example.counts.inputs(&example.exposure),
                story.count(&example.story),
                question.count(&example.question),
            ]
            .concat()
        });
        Self { train, targets: parts.train.iter().map(|example| example.target).collect(), test }
    }

    /// A random forest's test predictions, with Breiman's settings for regression.
    pub fn forest(&self, trees: usize) -> Result<Vec<f32>> {
        let settings = RandomForestRegressorParameters::default()
            .with_n_trees(trees)
            .with_m(self.train[0].len() / 3)
            .with_min_samples_leaf(5);
        let forest = RandomForestRegressor::fit(&matrix::<f32>(&self.train)?, &self.targets, settings)?;
        Ok(forest.predict(&matrix(&self.test)?)?)
    }

    /// A lasso's test predictions.
    pub fn lasso(self) -> Result<Vec<f32>> {
        let Self { mut train, targets, mut test } = self.standardised();
        // The solver needs more rows than columns, and the last columns matter least.
        let most = targets.len() - 1;
        train.iter_mut().chain(&mut test).for_each(|row| row.truncate(most));
        let settings = LassoParameters::default().with_alpha(LASSO_PENALTY).with_tol(1e-2);
        Ok(Lasso::fit(&matrix::<f64>(&train)?, &targets, settings)?.predict(&matrix(&test)?)?)
    }

    /// The test predictions of an SVR with an RBF kernel and LIBSVM's settings, fitted on a sample of `rows`.
    pub fn svr(self, rows: usize) -> Result<Vec<f32>> {
        let Self { train, targets, test } = self.standardised();
        let sample = fastrand::Rng::with_seed(0).choose_multiple(train.into_iter().zip(targets), rows);
        let (train, targets): (Vec<_>, Vec<_>) = sample.into_iter().unzip();
        let kernel = Kernels::rbf().with_gamma(1.0 / train[0].len() as f64);
        let settings = SVRParameters::default().with_c(1.0).with_eps(0.1).with_kernel(kernel);
        let (train, test) = (matrix::<f32>(&train)?, matrix(&test)?);
        Ok(SVR::fit(&train, &targets, &settings)?.predict(&test)?)
    }

    /// Gives each column a mean of 0 and a deviation of 1, and drops those that never vary.
    fn standardised(self) -> Self {
        let moments = |index| {
            let column: Vec<f32> = self.train.iter().map(|row| row[index]).collect();
            (index, mean(&column) as f32, deviation(&column) as f32)
        };
        let columns: Vec<_> =
            (0..self.train[0].len()).map(moments).filter(|column| column.2 > 1e-6).collect();
        let scale = |row: &Vec<f32>| {
            columns.iter().map(|&(index, mean, deviation)| (row[index] - mean) / deviation).collect()
        };
        Self {
            train: self.train.iter().map(scale).collect(),
            test: self.test.iter().map(scale).collect(),
            ..self
        }
    }
}
