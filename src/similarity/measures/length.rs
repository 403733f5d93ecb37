//! Feature 9: the difference in length, for the amount of detail.

use super::{Category, Measure};

/// The absolute difference, in words.
pub const MEASURE: Measure = Measure {
    name: "lengthDifference",
    description: "How many words longer one is.",
    category: Category::Other,
    between: |a, b| Some(a.words.abs_diff(b.words) as f32),
};
