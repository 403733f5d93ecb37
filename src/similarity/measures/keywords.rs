//! Feature 11: the keywords that an archive gives.

use super::{Category, Measure};

/// The Jaccard index of the keywords.
pub const MEASURE: Measure = Measure {
    name: "keywords",
    description: "The share of their keywords that both have.",
    category: Category::Metadata,
    between: |a, b| Some(a.keywords.as_ref()?.jaccard(b.keywords.as_ref()?)),
};
