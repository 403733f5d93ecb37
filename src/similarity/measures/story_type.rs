//! Feature 10: the story type that a catalogue gives.

use super::{Category, Measure};

/// 1 for the same type, 0 for different ones.
pub const MEASURE: Measure = Measure {
    name: "sameStoryType",
    description: "Whether they are catalogued under one story type.",
    category: Category::Metadata,
    between: |a, b| Some(f32::from(a.story_type.as_ref()? == b.story_type.as_ref()?)),
};
