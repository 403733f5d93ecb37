//! Feature 7: the difference in mean sentence length.

use super::{Category, Measure};
use crate::text::Document;

/// The absolute difference, in words.
pub const MEASURE: Measure = Measure {
    name: "sentenceLengthDifference",
    description: "How many words longer the sentences of one are, on average.",
    category: Category::Stylistic,
    between: |a, b| Some((a.sentence_length - b.sentence_length).abs()),
};

/// The mean number of words in a sentence.
pub fn mean(doc: &Document) -> f32 {
    doc.words.len() as f32 / doc.sentences.len().max(1) as f32
}
