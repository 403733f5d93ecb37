//! Brings a network's inputs to one scale.

use serde::{Deserialize, Serialize};

/// Inputs are cut off this many deviations from their mean, so that no odd text can run away.
const REACH: f32 = 6.0;

/// The mean and the deviation of each input in training.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Scales(pub Vec<[f32; 2]>);

impl Scales {
    /// The values in deviations from their means. There may be fewer values than scales.
    pub fn apply<'a>(&'a self, values: &'a [f32]) -> impl Iterator<Item = f32> + 'a {
        let scaled = values.iter().zip(&self.0).map(|(value, [mean, deviation])| (value - mean) / deviation);
        scaled.map(|value| value.clamp(-REACH, REACH))
    }
}
