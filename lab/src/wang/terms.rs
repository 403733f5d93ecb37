//! Texts as lists of numbered words, and bags of those words.

use firstreader::readers::cnn::WordVectors;
use firstreader::text::Document;
use rustc_hash::FxHashMap;

/// Numbers each lower-case word as it is first met.
#[derive(Default)]
pub struct Terms {
    /// The words, by number.
    pub words: Vec<String>,
    numbers: FxHashMap<String, u32>,
}

impl Terms {
    /// A document's words, as numbers.
    pub fn number(&mut self, document: &Document) -> Vec<u32> {
        let number = |index| {
            *self.numbers.entry(document.word(index).to_lowercase()).or_insert_with_key(|word| {
                self.words.push(word.clone());
                self.words.len() as u32 - 1
            })
        };
        (0..document.words.len()).map(number).collect()
    }

    /// For each term, its row in `vectors`.
    pub fn rows(&self, vectors: &WordVectors) -> Vec<u32> {
        self.words.iter().map(|word| vectors.row(word)).collect()
    }
}

/// The `most` commonest terms of `texts`, commonest first, each with its count.
pub fn commonest<'a>(texts: impl IntoIterator<Item = &'a [u32]>, most: usize) -> Vec<(u32, u32)> {
    let mut counts = FxHashMap::<u32, u32>::default();
    for &term in texts.into_iter().flatten() {
        *counts.entry(term).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(term, count)| (std::cmp::Reverse(count), term));
    counts.truncate(most);
    counts
}

/// Counts the words that were commonest in the training texts.
pub struct Bag(FxHashMap<u32, usize>);

impl Bag {
    /// A bag of the `most` commonest terms of `texts`.
    pub fn fit<'a>(texts: impl IntoIterator<Item = &'a [u32]>, most: usize) -> Self {
        Self(commonest(texts, most).into_iter().map(|(term, _)| term).zip(0..).collect())
    }

    /// How often `text` has each of the bag's words.
    pub fn count(&self, text: &[u32]) -> Vec<f32> {
        let mut counts = vec![0.0; self.0.len()];
        for &column in text.iter().filter_map(|term| self.0.get(term)) {
            counts[column] += 1.0;
        }
        counts
    }
}
