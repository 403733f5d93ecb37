//! Table 3's three learners and three kinds of feature.

use anyhow::Result;
use firstreader::math::{add_scaled, normalise};
use firstreader::readers::cnn::WordVectors;
use smartcore::ensemble::random_forest_classifier::{
    RandomForestClassifier, RandomForestClassifierParameters,
};

use super::{Labelled, svm};
use crate::ridge::{Linear, logistic};
use crate::wang::matrix;
use crate::wang::terms::Bag;

/// The penalty on logistic regression's standardised weights.
const PENALTY: f64 = 100.0;

/// How a text becomes numbers.
#[derive(Clone, Copy)]
pub enum Features<'a> {
    /// BoW: the counts of this many of the commonest words.
    Counts(usize),
    /// TF-IDF of this many words, scaled to length 1.
    TfIdf(usize),
    /// DBoW: the sum of the words' vectors, given each term's row among them.
    Vectors(&'a WordVectors, &'a [u32]),
}

impl Features<'_> {
    /// The rows of `train` and of `test`. Vocabulary and weights come from `train` alone.
    pub fn rows(self, train: &[Labelled], test: &[&[u32]]) -> [Vec<Vec<f32>>; 2] {
        let train: Vec<&[u32]> = train.iter().map(|&(text, _)| text).collect();
        let each = |row: &dyn Fn(&[u32]) -> Vec<f32>| {
            [&train[..], test].map(|texts| texts.iter().map(|text| row(text)).collect::<Vec<_>>())
        };
        match self {
            Self::Vectors(vectors, rows) => each(&|text| {
                let (mut sum, mut vector) = (vec![0.0; vectors.width()], vec![0.0; vectors.width()]);
                for &term in text {
                    vectors.fill(&[rows[term as usize]], &mut vector);
                    add_scaled(&mut sum, 1.0, &vector);
                }
                sum
            }),
            Self::Counts(words) | Self::TfIdf(words) => {
                let bag = Bag::fit(train.iter().copied(), words);
                let mut parts = each(&|text| bag.count(text));
                if matches!(self, Self::TfIdf(_)) {
                    weigh_by_rarity(&mut parts);
                }
                parts
            }
        }
    }
}

fn weigh_by_rarity(parts: &mut [Vec<Vec<f32>>; 2]) {
    let train = &parts[0];
    let rarity = |column: usize| {
        1.0 + (train.len() as f32 / train.iter().filter(|row| row[column] > 0.0).count() as f32).ln()
    };
    let weights: Vec<f32> = (0..train[0].len()).map(rarity).collect();
    for row in parts.iter_mut().flatten() {
        row.iter_mut().zip(&weights).for_each(|(count, weight)| *count *= weight);
        normalise(row);
    }
}

/// A way to learn from labelled rows.
#[derive(Clone, Copy)]
pub enum Learner {
    /// LR.
    Logistic,
    /// RF, of this many trees.
    Forest(u16),
    /// A linear SVM.
    Svm,
}

impl Learner {
    /// Whether each text of `test` is a story, having learnt from `train`.
    pub fn classify(self, features: Features, train: &[Labelled], test: &[&[u32]]) -> Result<Vec<bool>> {
        let [rows, test] = features.rows(train, test);
        self.predict(&rows, &train.iter().map(|&(_, label)| label).collect::<Vec<_>>(), &test)
    }

    /// Whether each row of `test` is a story's, having learnt from `rows` and their `labels`.
    pub fn predict(self, rows: &[Vec<f32>], labels: &[bool], test: &[Vec<f32>]) -> Result<Vec<bool>> {
        let above = |plane: Linear| test.iter().map(|row| plane.predict(row)[0] > 0.0).collect();
        Ok(match self {
            Self::Logistic => above(logistic(rows, labels, PENALTY)),
            Self::Forest(trees) => {
                let classes: Vec<u32> = labels.iter().map(|&label| label.into()).collect();
                let settings = RandomForestClassifierParameters::default().with_n_trees(trees);
                let forest = RandomForestClassifier::fit(&matrix::<f32>(rows)?, &classes, settings)?;
                forest.predict(&matrix(test)?)?.into_iter().map(|class| class == 1).collect()
            }
            Self::Svm => above(svm::fit(rows, labels)),
        })
    }
}
