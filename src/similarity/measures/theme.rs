//! Feature 4: theme, as the distance between two mixtures of twenty topics.

use super::{Category, Measure, Traits};
use crate::features::topics::Mixture;

/// The Jensen-Shannon divergence, in bits.
pub const MEASURE: Measure = Measure {
    name: "themeDivergence",
    description: "How far apart their topics are, from 0 to 1.",
    category: Category::StoryElements,
    between: |a, b| Traits::elements(a, b).map(|(a, b)| jensen_shannon(&a.theme, &b.theme)),
};

/// The prior keeps every share above zero, so each logarithm is finite.
fn jensen_shannon(a: &Mixture, b: &Mixture) -> f32 {
    let term = |p: f32, q: f32| p * (2.0 * p / (p + q)).log2();
    let sum: f32 = a.iter().zip(b).map(|(&p, &q)| term(p, q) + term(q, p)).sum();
    (sum / 2.0).max(0.0)
}
