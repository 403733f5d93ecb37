//! What can be said of a text's wording without knowing its language.

use std::ops::Range;

use super::Bag;
use crate::features::stats::dialogue_share;
use crate::text::Document;

/// In most languages, the words shorter than this are mostly grammar, and a longer word's first letters are its stem.
const STEM: usize = 4;

#[derive(Debug, Clone)]
pub struct Wording {
    pub stems: Bag,
    pub short_words: Bag,
    pub marks: Bag,
    pub dialogue: f32,
    pub log_length: f32,
}

impl Wording {
    pub fn of(doc: &Document) -> Self {
        let words = (0..doc.words.len()).map(|word| doc.word(word).to_lowercase());
        let marks = doc.text.chars().filter(|ch| !ch.is_alphanumeric() && !ch.is_whitespace());
        Self {
            stems: stems(doc, 0..doc.words.len()),
            short_words: Bag::of(words.filter(|word| word.chars().count() < STEM)),
            marks: Bag::damped(marks.map(|mark| (mark.into(), 1.0))),
            dialogue: dialogue_share(&doc.words).sqrt(),
            log_length: (doc.words.len() as f32).ln_1p(),
        }
    }
}

/// The beginnings of `words`. A short word is a common one, and so weighs less.
pub fn stems(doc: &Document, words: Range<usize>) -> Bag {
    let stem = |word: usize| {
        let letters: Vec<char> = doc.word(word).to_lowercase().chars().collect();
        let stem: String = letters.iter().take(STEM + 1).collect();
        (Bag::item(&stem), (letters.len().min(STEM + 1) as f32).powi(2))
    };
    Bag::damped(words.map(stem))
}
