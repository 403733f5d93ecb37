//! Section 6: Tables 13 and 14, beside the published figures.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use firstreader::similarity::measures::{self, Analyser, Category};

use crate::corpus::Pair;
use crate::encoded::Workplace;
use crate::markdown::{replace_section, table};
use crate::ridge::{Ridge, logistic};
use crate::similarity::{Judge, RatedPairs, folds, narratives};
use crate::stats::{Estimate, bootstrap_paired, f1, mse, spearman};
use Category::{Lexical, Metadata, Other, StoryElements, Stylistic};

/// A pair is of high similarity when rated above this (section 6.1).
const HIGH: f32 = 3.0;
const PENALTIES: [f64; 5] = [0.01, 0.1, 1.0, 10.0, 100.0];

/// Table 13 as published, in the order of [`measures::ALL`]: the name, Spearman's rho and the MSE.
const TABLE_13: [(&str, &str); 17] = [
    ("Cosine, unigrams", "0.182, 0.925"),
    ("Jaccard, unigrams", "0.374, 0.816"),
    ("Cosine, bigrams", "0.206, 0.918"),
    ("Jaccard, bigrams", "0.383, 0.865"),
    ("Jaccard, character n-grams", "0.418, 0.817"),
    ("Cosine, character n-grams", "0.357, 0.813"),
    ("Theme (LDA)", "0.122, 0.968"),
    ("Characters", "0.155, 0.953"),
    ("Plot", "0.168, 0.937"),
    ("Difference in word length", "0.076, 0.981"),
    ("Difference in sentence length", "0.073, 0.980"),
    ("POS n-grams", "0.121, 0.950"),
    ("Difference in length", "0.079, 0.975"),
    ("Story type", "0.336, 0.873"),
    ("Keywords", "0.481, 0.797"),
    ("Genre", "0.142, 0.984"),
    ("Named entities", "0.184, 0.946"),
];

/// Table 14 as published: the name, the features, and Spearman's rho, the MSE and the F-score.
const TABLE_14: [(&str, &[Category], &str); 9] = [
    ("Lexical", &[Lexical], "0.431, 0.759, 0.590"),
    ("Story elements", &[StoryElements], "0.181, 0.922, 0.455"),
    ("Stylistic", &[Stylistic], "0.124, 0.949, 0.408"),
    ("Metadata", &[Metadata], "0.494, 0.746, 0.614"),
    ("Lexical + story elements", &[Lexical, StoryElements], "0.435, 0.761, 0.590"),
    ("Lexical + stylistic", &[Lexical, Stylistic], "0.491, 0.715, 0.611"),
    ("Lexical + metadata", &[Lexical, Metadata], "0.569, 0.614, 0.652"),
    ("Automatic", AUTOMATIC, "0.494, 0.715, 0.600"),
    ("Automatic + metadata", &[Lexical, StoryElements, Stylistic, Other, Metadata], "0.592, 0.598, 0.657"),
];
const AUTOMATIC: &[Category] = &[Lexical, StoryElements, Stylistic, Other];

/// Fit and measure each feature and each combination: Tables 13 and 14
#[derive(clap::Args)]
pub struct Args {
    /// The rated pairs: a folder with train and test files, or one file to split
    pub pairs: PathBuf,
    /// A Markdown page whose tables to replace, in place of printing them
    #[arg(long, value_name = "PAGE")]
    pub page: Option<PathBuf>,
    /// The default model, and its cache.
    #[command(flatten)]
    pub workplace: Workplace,
}

/// A pair's value on each of [`measures::ALL`], and its rating.
struct Row {
    values: Vec<Option<f32>>,
    rating: f32,
    fold: usize,
}

/// What a model made of the test pairs that it applies to.
struct Outcome {
    predicted: Vec<f32>,
    high: Vec<bool>,
    actual: Vec<f32>,
}

impl Args {
    /// Prints the tables, or writes them into the page.
    pub fn run(self) -> Result<()> {
        for (name, table) in ["table 13", "table 14"].into_iter().zip(self.tables()?) {
            match &self.page {
                Some(page) => replace_section(page, name, &table)?,
                None => println!("{table}"),
            }
        }
        Ok(())
    }

    /// Tables 13 and 14, in Markdown.
    pub fn tables(&self) -> Result<[String; 2]> {
        let (pairs, store) = (RatedPairs::open(&self.pairs)?, self.workplace.store()?);
        ensure!(!pairs.test.is_empty(), "there are no rated test pairs");
        let analyser = Analyser::load(store.files())?;
        let (train, test) = (rows(&pairs.train, &analyser)?, rows(&pairs.test, &analyser)?);
        let default: Vec<f32> =
            Judge::new(&store)?.pairs(&pairs.test)?.iter().map(|rating| rating.similarity).collect();
        // A measure that no pair has, such as keywords, is left out of its combinations.
        let columns = |categories: &[Category]| -> Vec<usize> {
            let wanted = (0..measures::ALL.len())
                .filter(|&column| categories.contains(&measures::ALL[column].category));
            wanted.filter(|&column| train.iter().any(|row| row.values[column].is_some())).collect()
        };
        let default_on = |needed: &[usize]| {
            let rated = test.iter().zip(&default).filter(|(row, _)| row.inputs(needed).is_some());
            let (actual, predicted): (Vec<f32>, Vec<f32>) =
                rated.map(|(row, &rating)| (row.rating, rating)).unzip();
            let high = predicted.iter().map(|&rating| rating > HIGH).collect();
            (!actual.is_empty()).then_some(Outcome { predicted, high, actual })
        };
        let single = |(column, (name, published))| cells(name, fit(&train, &test, &[column], &[]), published);
        let mut singles: Vec<_> = TABLE_13.into_iter().enumerate().map(single).collect();
        singles.push(cells("Default model", default_on(&[]), ""));
        for row in &mut singles {
            row.remove(4);
        }

        let metadata = columns(&[Metadata]);
        let combined = |(name, categories, published): (&str, &[Category], &str)| {
            let measurable = !categories.contains(&Metadata) || !metadata.is_empty();
            cells(name, fit(&train, &test, &columns(categories), &[]).filter(|_| measurable), published)
        };
        let mut combinations: Vec<_> = TABLE_14.into_iter().map(combined).collect();
        combinations.push(cells("Default model", default_on(&[]), ""));
        if !metadata.is_empty() {
            let automatic = fit(&train, &test, &columns(AUTOMATIC), &metadata);
            combinations.push(cells("Automatic, on the pairs with metadata", automatic, ""));
            combinations.push(cells("Default model, on the pairs with metadata", default_on(&metadata), ""));
        }
        Ok([
            table(&["feature", "test pairs", "Spearman (95%)", "MSE", "published Spearman, MSE"], singles),
            table(&["features", "test pairs", "Spearman (95%)", "MSE", "F-score", "published"], combinations),
        ])
    }
}

impl Row {
    fn inputs(&self, columns: &[usize]) -> Option<Vec<f32>> {
        columns.iter().map(|&column| self.values[column]).collect()
    }
}

fn rows(pairs: &[Pair], analyser: &Analyser) -> Result<Vec<Row>> {
    let row = |(pair, fold): (&Pair, usize)| {
        let [a, b] = narratives(pair).map(|narrative| {
            narrative.document().map(|doc| analyser.traits(&narrative, &doc, analyser.syntax(&doc).as_ref()))
        });
        let (a, b) = (a?, b?);
        let values = measures::ALL.iter().map(|measure| (measure.between)(&a, &b)).collect();
        Ok(Row { values, rating: RatedPairs::rating(pair), fold })
    };
    pairs.iter().zip(folds(pairs)).map(row).collect()
}

/// Ridge regression and ridge logistic regression on `columns`, over the pairs that have those and
/// the `needed` ones. Each takes the penalty that does best in cross-validation on the training pairs.
fn fit(train: &[Row], test: &[Row], columns: &[usize], needed: &[usize]) -> Option<Outcome> {
    let usable = |rows: &[Row], fold: &dyn Fn(usize) -> bool| -> (Vec<Vec<f32>>, Vec<f32>) {
        let rows = rows.iter().filter(|row| fold(row.fold) && row.inputs(needed).is_some());
        rows.filter_map(|row| Some((row.inputs(columns)?, row.rating))).unzip()
    };
    let (all, (inputs, actual)) = (usable(train, &|_| true), usable(test, &|_| true));
    if columns.is_empty() || all.0.is_empty() || inputs.is_empty() {
        return None;
    }
    type Learner = fn(&(Vec<Vec<f32>>, Vec<f32>), f64, &[Vec<f32>]) -> Vec<f32>;
    let regress: Learner = |(inputs, ratings), penalty, new| {
        let model = Ridge::new(inputs, ratings.as_chunks::<1>().0).standardised().solve(penalty);
        new.iter().map(|row| model.predict(row)[0]).collect()
    };
    let classify: Learner = |(inputs, ratings), penalty, new| {
        let model = logistic(inputs, &is_high(ratings), penalty);
        new.iter().map(|row| model.probability(row)).collect()
    };
    let tuned = |learn: Learner, loss: fn(&[f32], &[f32]) -> f64| {
        let held_out = |penalty| -> f64 {
            let parts = (0..RatedPairs::FOLDS)
                .map(|k| (usable(train, &|fold| fold != k), usable(train, &|fold| fold == k)));
            let parts = parts.filter(|(rest, _)| !rest.0.is_empty());
            parts
                .map(|(rest, part)| loss(&learn(&rest, penalty, &part.0), &part.1) * part.1.len() as f64)
                .sum()
        };
        let best = PENALTIES
            .map(|penalty| (held_out(penalty), penalty))
            .into_iter()
            .min_by(|a, b| a.0.total_cmp(&b.0));
        learn(&all, best.map_or(1.0, |(_, penalty)| penalty), &inputs)
    };
    let high = tuned(classify, |probabilities, ratings| mse(probabilities, &is_high(ratings)));
    Some(Outcome { predicted: tuned(regress, mse), high: high.iter().map(|&p| p > 0.5).collect(), actual })
}

fn is_high(ratings: &[f32]) -> Vec<bool> {
    ratings.iter().map(|&rating| rating > HIGH).collect()
}

fn cells(name: &str, outcome: Option<Outcome>, published: &str) -> Vec<String> {
    let figures = outcome.map_or(
        ["0", "not measurable", "", ""].map(String::from),
        |Outcome { predicted, high, actual }| {
            let rho: Estimate = bootstrap_paired(&predicted, &actual, spearman);
            let (error, score) = (mse(&predicted, &actual), f1(&high, &is_high(&actual)));
            [actual.len().to_string(), rho.to_string(), format!("{error:.3}"), format!("{score:.3}")]
        },
    );
    [name.into()].into_iter().chain(figures).chain([published.into()]).collect()
}
