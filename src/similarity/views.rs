//! People differ in what makes narratives alike (Nguyen et al., section 5.4).

use serde::Serialize;

use super::{Dimensions, Rating};

/// The gap in Table 10 between the weights for naming a likeness and a difference, for the three
/// dimensions that the paper finds significant. The others, whose weights it cannot tell from zero
/// or finds reversed, each count a tenth of plot.
const READER: [f32; 6] = [1.43, 0.143, 0.84, 0.143, 0.84, 0.143];
/// The share of the experts' motivations in Table 8 that name each dimension.
const FOLKLORIST: [f32; 6] = [0.54, 0.51, 0.36, 0.01, 0.14, 0.03];

/// A comparison as two kinds of judge see it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Views {
    /// A general reader's: plot, genre and theme weigh most.
    pub reader: View,
    /// A folklorist's: plot, characters and theme weigh most.
    pub folklorist: View,
}

/// A weighted mean of the dimensions.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct View {
    /// From 1 to 5. The overall rating, where a dimension that has weight cannot be judged.
    pub similarity: f32,
    /// The weights, which sum to 1.
    pub weights: Dimensions<f32>,
}

impl View {
    /// A rating under weights in the order of [`DIMENSIONS`](super::DIMENSIONS), of any positive sum.
    pub fn new(rating: &Rating, weights: [f32; 6]) -> Self {
        let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        let weighed = rating.dimensions.values().into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
        let sum: Option<f32> = weighed.map(|(value, weight)| Some(value? * weight)).sum();
        Self {
            similarity: sum.map_or(rating.similarity, |sum| (sum / total).clamp(1.0, 5.0)),
            weights: weights.map(|weight| weight / total).into(),
        }
    }
}

impl From<&Rating> for Views {
    fn from(rating: &Rating) -> Self {
        Self { reader: View::new(rating, READER), folklorist: View::new(rating, FOLKLORIST) }
    }
}
