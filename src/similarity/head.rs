//! From a pair's signals to its ratings: kernel ridge regression over a few landmark pairs.

use serde::{Deserialize, Serialize};

use crate::math::dot;

/// Signals are clamped to this many standard deviations, so that no odd text is rated on one alone.
const FURTHEST: f32 = 4.0;

/// How signals become the inputs of the linear models.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Expansion {
    /// Each signal's mean and standard deviation in training.
    pub scales: Vec<(f32, f32)>,
    /// The standardised signals of some training pairs, as many of the first ones as count for distance.
    pub landmarks: Vec<Vec<f32>>,
    /// How quickly a landmark's influence falls with the squared distance.
    pub falloff: f32,
}

impl Expansion {
    /// The signals, standardised.
    pub fn standardise(&self, signals: &[f32]) -> Vec<f32> {
        let scaled =
            signals.iter().zip(&self.scales).map(|(signal, (mean, deviation))| (signal - mean) / deviation);
        scaled.map(|signal| signal.clamp(-FURTHEST, FURTHEST)).collect()
    }

    /// The standardised signals, their nearness to each landmark, and a 1 for the bias.
    pub fn expand(&self, signals: &[f32]) -> Vec<f32> {
        let point = self.standardise(signals);
        let distance =
            |landmark: &Vec<f32>| point.iter().zip(landmark).map(|(x, y)| (x - y).powi(2)).sum::<f32>();
        let nearness = self.landmarks.iter().map(|landmark| (-self.falloff * distance(landmark)).exp());
        point.iter().copied().chain(nearness).chain([1.0]).collect()
    }
}

/// How far readers' ratings fall from the model's, around one rating.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Spread {
    /// The model's rating.
    pub rating: f32,
    /// The 10th percentile of a reader's rating less the model's.
    pub below: f32,
    /// The 90th.
    pub above: f32,
}

/// A trained head.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Head {
    /// Its inputs.
    pub expansion: Expansion,
    /// The weights for the overall rating.
    pub overall: Vec<f32>,
    /// The weights for each dimension that it can judge.
    pub dimensions: [Option<Vec<f32>>; 6],
    /// Its errors in cross-validation, by rising rating.
    pub spreads: Vec<Spread>,
}

impl Head {
    /// The overall rating and each dimension's, between 1 and 5.
    pub fn rate(&self, signals: &[f32]) -> (f32, [Option<f32>; 6]) {
        let inputs = self.expansion.expand(signals);
        let rating = |weights: &Vec<f32>| on_scale(dot(weights, &inputs));
        (rating(&self.overall), self.dimensions.each_ref().map(|weights| weights.as_ref().map(rating)))
    }

    /// What to add to a rating for each end of its 80% range.
    pub fn spread(&self, rating: f32) -> (f32, f32) {
        let next = self.spreads.partition_point(|spread| spread.rating < rating);
        let (a, b) = (self.spreads[next.saturating_sub(1)], self.spreads[next.min(self.spreads.len() - 1)]);
        let share = if a.rating < b.rating { (rating - a.rating) / (b.rating - a.rating) } else { 0.0 };
        let between = |a: f32, b: f32| a + share * (b - a);
        (between(a.below, b.below).min(0.0), between(a.above, b.above).max(0.0))
    }

    /// Whether its parts fit each other and this many signals.
    pub(super) fn fits(&self, signals: usize) -> bool {
        let Expansion { scales, landmarks, falloff } = &self.expansion;
        let mut weights = self.dimensions.iter().flatten().chain([&self.overall]);
        scales.len() == signals
            && scales.iter().all(|&(_, deviation)| deviation > 0.0)
            && *falloff >= 0.0
            && landmarks.iter().all(|landmark| landmark.len() <= signals)
            && weights.all(|weights| weights.len() == signals + landmarks.len() + 1)
            && !self.spreads.is_empty()
    }
}

/// Brings a model's output within 1 to 4.9. It bends near the ends instead of clamping, so that the
/// least and the most similar pairs keep their order.
pub fn on_scale(output: f32) -> f32 {
    const BEND: f32 = 0.3;
    let bent = |excess: f32| BEND * excess / (BEND + excess);
    let (low, high) = (1.0 + BEND, 4.9 - BEND);
    output.clamp(low, high) + bent((output - high).max(0.0)) - bent((low - output).max(0.0))
}
