//! What a score means: its range, its place among real stories, and how much of a change is noise.

use serde::{Deserialize, Serialize};

use super::{QualityEstimate, Reference};
use crate::Audience;

/// Measured on stories that the tasters were not fitted on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Calibration {
    /// For each audience, the 10th and 90th percentiles of the label less the score, at a typical length.
    pub errors: [[f32; 2]; 3],
    /// How much wider the errors are for each unit of [`length`](super::lens::length).
    pub widening: f32,
    /// The 90th percentile of the score's shift under edits that keep the meaning.
    pub noise: f32,
    /// One for each of [`Audience::ALL`].
    pub references: [Reference; 3],
}

impl Calibration {
    /// The size of the errors at a length, over their size at a typical one.
    pub fn width(&self, length: f32) -> f32 {
        (1.0 + self.widening * length).clamp(0.5, 2.0)
    }

    /// Puts a score in its context.
    pub fn estimate(&self, score: f32, length: f32, audience: Audience) -> QualityEstimate {
        let reference = self.references[audience as usize].clone();
        let [below, above] = self.errors[audience as usize];
        QualityEstimate {
            score,
            low: (score + self.width(length) * below.min(0.0)).max(1.0),
            high: (score + self.width(length) * above.max(0.0)).min(10.0),
            percentile: percentile(&reference.quantiles, score),
            noise: self.noise,
            reference,
        }
    }
}

fn percentile(quantiles: &[f32], score: f32) -> f32 {
    match quantiles.partition_point(|&quantile| quantile <= score) {
        0 => 0.0,
        above if above == quantiles.len() => 100.0,
        above => {
            let (low, high) = (quantiles[above - 1], quantiles[above]);
            100.0 * ((above - 1) as f32 + (score - low) / (high - low)) / (quantiles.len() - 1) as f32
        }
    }
}
