//! Table 5, beside the published figures.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use firstreader::readers::ReaderKind::*;

use super::{Model, Split, Study};
use crate::corpus::Story;
use crate::stats::{Estimate, bootstrap};
use crate::wang::markdown::table;

/// Each row with its name, and its published error and improvement.
const ROWS: [(Model, &str, &str); 14] = [
    (Model::Mean, "training mean", " | "),
    (Model::Forest, "RF", "0.5419 | baseline"),
    (Model::Lasso, "Lasso", "0.5953 | -9.85"),
    (Model::Svr, "SVM-RBF", "1.2811 | -136.4"),
    (Model::Rnn, "RNN-A", "0.4895 | 9.67"),
    (Model::Lstm, "LSTM-A", "0.4776 | 11.87"),
    (Model::Reader(Regional), "Regional", "0.4621 | 14.73"),
    (Model::Reader(SequentialRnn), "Sequential+RNN", "0.4442 | 18.03"),
    (Model::Reader(SequentialLstm), "Sequential+LSTM", "0.4506 | 16.85"),
    (Model::Reader(HolisticRnn), "Holistic+RNN", "0.4472 | 17.48"),
    (Model::Reader(HolisticLstm), "Holistic+LSTM", "0.4438 | 18.10"),
    (Model::ForestOnAnswer, "RF+26+A", "0.5563 | baseline"),
    (Model::FeaturesOnly, "Holistic+26", "0.5758 | -3.51"),
    (Model::ReaderOnAnswer, "Holistic+26+A", "0.5420 | 2.57"),
];

/// One question's test stories: their count, and a model's and its baseline's summed squared errors.
type Errors = [f64; 3];

/// A model's test predictions, with those of the forest that it is measured against.
struct Row {
    name: &'static str,
    published: &'static str,
    predictions: Vec<f32>,
    baseline: Vec<f32>,
}

/// The table for one split, pooled and then by source. `default_model` predicts the same test stories.
pub fn table5(study: &Study, split: Split, default_model: Option<Vec<f32>>) -> Result<String> {
    let mut rows = Vec::new();
    for (model, name, published) in ROWS {
        if split == Split::Unseen || matches!(model, Model::Mean | Model::Forest | Model::Reader(_)) {
            let ablation =
                matches!(model, Model::ForestOnAnswer | Model::FeaturesOnly | Model::ReaderOnAnswer);
            let baseline =
                study.predictions(if ablation { Model::ForestOnAnswer } else { Model::Forest }, split)?;
            rows.push(Row { name, published, predictions: study.predictions(model, split)?, baseline });
        }
    }
    let forest = study.predictions(Model::Forest, split)?;
    rows.extend(default_model.map(|predictions| Row {
        name: "default model",
        published: " | ",
        predictions,
        baseline: forest,
    }));

    let parts = study.parts(split);
    let pooled = rows.iter().map(|row| {
        let errors = row.errors(&parts.test, |_| true);
        let gain = bootstrap(&errors, |errors| {
            100.0 * (1.0 - total(errors, 1) / total(errors, 2).max(f64::MIN_POSITIVE))
        });
        let gain = if row.predictions == row.baseline { "baseline".into() } else { format!("{gain:.1}") };
        format!("{} | {} | {} | {gain}", row.name, row.published, mean_error(&errors))
    });
    let mut text = format!(
        "Stories: {} train, {} valid, {} test.\n\n{}",
        parts.train.len(),
        parts.valid.len(),
        parts.test.len(),
        table("model | paper's MSE | paper's gain, % | MSE | gain over the forest, %", pooled)
    );
    let sources: BTreeSet<&str> = parts.test.iter().map(|story| story.source.as_str()).collect();
    if sources.len() > 1 {
        let count = |source: &str| parts.test.iter().filter(|story| story.source == source).count();
        let header: Vec<_> = sources
            .iter()
            .map(|source| format!("{} ({})", source.replace('|', "/"), count(source)))
            .collect();
        let by_source = rows.iter().map(|row| {
            let cell = |&source: &&str| {
                format!("{:.2}", mean_error(&row.errors(&parts.test, |story| story.source == source)))
            };
            format!("{} | {}", row.name, sources.iter().map(cell).collect::<Vec<_>>().join(" | "))
        });
        text += &format!("\n{}", table(&format!("MSE by source | {}", header.join(" | ")), by_source));
    }
    Ok(text)
}

impl Row {
    /// Answers to one question rise and fall together, so intervals resample whole questions.
    fn errors(&self, stories: &[&Story], wanted: impl Fn(&Story) -> bool) -> Vec<Errors> {
        let mut questions = BTreeMap::<&str, Errors>::new();
        for (index, story) in stories.iter().enumerate().filter(|(_, story)| wanted(story)) {
            let error = |predictions: &[f32]| {
                (f64::from(predictions[index]) - story.log_upvotes().unwrap_or(0.0)).powi(2)
            };
            let [count, own, baseline] = questions.entry(&story.question_id).or_default();
            *count += 1.0;
            *own += error(&self.predictions);
            *baseline += error(&self.baseline);
        }
        questions.into_values().collect()
    }
}

fn total(errors: &[Errors], column: usize) -> f64 {
    errors.iter().map(|question| question[column]).sum()
}

fn mean_error(errors: &[Errors]) -> Estimate {
    bootstrap(errors, |errors| total(errors, 1) / total(errors, 0))
}
