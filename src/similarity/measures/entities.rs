//! Feature 13: the named entities that an archive gives.

use super::{Category, Measure};

/// The Jaccard index of the entities.
pub const MEASURE: Measure = Measure {
    name: "entities",
    description: "The share of their named people and places that both have.",
    category: Category::Metadata,
    between: |a, b| Some(a.entities.as_ref()?.jaccard(b.entities.as_ref()?)),
};
