//! Counts and readability.

use serde::{Deserialize, Serialize};

use super::mistakes;
use crate::text::{Document, Word};

/// A round figure for an adult reading fiction silently.
const WORDS_A_MINUTE: f32 = 250.0;

/// What can be counted in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// How many words it has.
    pub words: usize,
    /// How many sentences.
    pub sentences: usize,
    /// How many paragraphs.
    pub paragraphs: usize,
    /// How many likely mistakes, outside dialogue.
    pub mistakes: usize,
    /// See [`reading_grade`].
    pub reading_grade: f32,
    /// The time to read it at 250 words a minute.
    pub reading_minutes: f32,
    /// The share of its words that are spoken, 0 to 1.
    pub dialogue_share: f32,
}

impl Stats {
    /// Counts a text. All is 0 for an empty one.
    pub fn of(doc: &Document) -> Self {
        Self::with_mistakes(doc, mistakes::find(doc).len())
    }

    /// The same, for a caller that has already found the mistakes.
    pub(crate) fn with_mistakes(doc: &Document, mistakes: usize) -> Self {
        Self {
            words: doc.words.len(),
            sentences: doc.sentences.len(),
            paragraphs: doc.paragraphs.len(),
            mistakes,
            reading_grade: reading_grade(doc),
            reading_minutes: doc.words.len() as f32 / WORDS_A_MINUTE,
            dialogue_share: dialogue_share(&doc.words),
        }
    }
}

/// The share of `words` that are spoken.
pub fn dialogue_share(words: &[Word]) -> f32 {
    words.iter().filter(|word| word.spoken).count() as f32 / words.len().max(1) as f32
}

/// The Flesch-Kincaid grade: the years of American schooling that a text asks for. Never below 0.
pub fn reading_grade(doc: &Document) -> f32 {
    let syllables: usize =
        (0..doc.words.len()).flat_map(|index| doc.word(index).split('-')).map(syllables).sum();
    let (words, sentences) = (doc.words.len().max(1) as f32, doc.sentences.len().max(1) as f32);
    (0.39 * words / sentences + 11.8 * syllables as f32 / words - 15.59).max(0.0)
}

/// Runs of vowels, less a silent final e, plus the vowel pairs that are sounded apart.
fn syllables(word: &str) -> usize {
    let word = word.to_ascii_lowercase();
    let letters = word.split('\'').next().unwrap_or_default().as_bytes();
    let vowel = |letter: &u8| b"aeiouy".contains(letter);
    let runs = letters.split(|letter| !vowel(letter)).filter(|run| !run.is_empty()).count();
    let suffixes = [&b"ly"[..], b"ful", b"ment", b"less"];
    let stem = suffixes.iter().fold(letters, |stem, suffix| stem.strip_suffix(*suffix).unwrap_or(stem));
    let silent = match stem {
        // table, tables, tabled
        [.., before, b'l', b'e'] | [.., before, b'l', b'e', b's' | b'd']
            if !vowel(before) && !b"lrw".contains(before) =>
        {
            false
        }
        [.., b't' | b'd', b'e', b'd'] => false,
        [.., b's' | b'x' | b'z' | b'c' | b'g', b'e', b's'] | [.., b'c' | b's', b'h', b'e', b's'] => false,
        [.., before, b'e'] | [.., before, b'e', b's' | b'd'] => !vowel(before),
        _ => false,
    };
    let apart = letters.windows(3).filter(|three| match three {
        [before, b'i', b'a' | b'o'] => !b"ctsgn".contains(before),
        [_, b'i', b'n'] => vowel(&three[0]) && letters.ends_with(b"ing") && three[0] != b'a',
        _ => false,
    });
    (runs + apart.count()).saturating_sub(usize::from(silent)).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn syllables_follow_the_sound() {
        let words = [
            "the walked makes whole called Nell's 42",
            "table wanted horses going lately lion nation",
            "radio remember bicycles carefully",
        ];
        for (count, words) in (1..).zip(words) {
            words.split(' ').for_each(|word| assert_eq!(syllables(word), count, "{word}"));
        }
    }

    #[test]
    fn the_grade_is_flesch_and_kincaids() {
        // 8 words, 2 sentences, 12 syllables.
        let stats = Stats::of(&Document::parse("The keeper polished each lantern. \"Come inside, Nell.\""));
        assert!((stats.reading_grade - (0.39 * 4.0 + 11.8 * 12.0 / 8.0 - 15.59)).abs() < 1e-4);
        assert_eq!(stats.dialogue_share, 3.0 / 8.0);
        assert_eq!(Stats::of(&Document::parse("")), Stats::default());
    }
}
