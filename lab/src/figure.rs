//! A measured figure with its interval and its baseline, and tables of them.

use serde::Serialize;

use crate::markdown;
use crate::stats::{Estimate, bootstrap, bootstrap_paired, share, spearman};

/// One measured figure.
#[derive(Debug, Serialize)]
pub struct Figure {
    /// What was measured.
    pub name: String,
    /// On how many rows.
    pub count: usize,
    /// The model's figure.
    pub estimate: Estimate,
    /// The same figure for the table's baseline, where that can be had.
    pub baseline: Option<f64>,
}

impl Figure {
    /// Any statistic of independent rows. `None` if there are none.
    pub fn of<T: Clone>(name: &str, rows: &[T], statistic: impl Fn(&[T]) -> f64) -> Option<Self> {
        (!rows.is_empty()).then(|| Self {
            name: name.into(),
            count: rows.len(),
            estimate: bootstrap(rows, statistic),
            baseline: None,
        })
    }

    /// Spearman's correlation with `actual`.
    pub fn correlation(name: &str, predicted: &[f32], baseline: &[f32], actual: &[f32]) -> Self {
        let estimate = bootstrap_paired(predicted, actual, spearman);
        Self { name: name.into(), count: actual.len(), estimate, baseline: Some(spearman(baseline, actual)) }
    }

    /// The share of outcomes that are true.
    pub fn share(name: &str, outcomes: &[bool], baseline: Option<&[bool]>) -> Self {
        Self {
            name: name.into(),
            count: outcomes.len(),
            estimate: bootstrap(outcomes, share),
            baseline: baseline.map(share),
        }
    }
}

/// The figures that have rows, as a Markdown table.
pub fn table(subject: &str, baseline: &str, figures: &[Figure]) -> String {
    let row = |Figure { name, count, estimate, baseline }: &Figure| {
        vec![
            name.clone(),
            count.to_string(),
            estimate.to_string(),
            baseline.map_or(String::new(), |value| format!("{value:.3}")),
        ]
    };
    markdown::table(
        &[subject, "rows", "model (95% interval)", baseline],
        figures.iter().filter(|one| one.count > 0).map(row),
    )
}
