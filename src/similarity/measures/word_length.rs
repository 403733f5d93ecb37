//! Feature 6: the difference in mean word length.

use super::{Category, Measure};
use crate::text::Document;

/// The absolute difference, in characters.
pub const MEASURE: Measure = Measure {
    name: "wordLengthDifference",
    description: "How many letters longer the words of one are, on average.",
    category: Category::Stylistic,
    between: |a, b| Some((a.word_length - b.word_length).abs()),
};

/// The mean number of characters in a word.
pub fn mean(doc: &Document) -> f32 {
    let characters: usize = (0..doc.words.len()).map(|word| doc.word(word).chars().count()).sum();
    characters as f32 / doc.words.len().max(1) as f32
}
