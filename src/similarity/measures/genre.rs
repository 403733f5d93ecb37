//! Feature 12: the genre that an archive gives.

use super::{Category, Measure};

/// 1 for the same genre, 0 for different ones.
pub const MEASURE: Measure = Measure {
    name: "sameGenre",
    description: "Whether they are catalogued under one genre.",
    category: Category::Metadata,
    between: |a, b| Some(f32::from(a.genre.as_ref()? == b.genre.as_ref()?)),
};
