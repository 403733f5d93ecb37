//! A text's words as numbered stems, with how telling each is and where it is used.

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;

use crate::encoder::Tokenizer;
use crate::text::{Document, is_function_word};

/// A stem.
pub struct Term {
    pub stem: String,
    /// From 0 for a function word to 1 for a rare one.
    pub rarity: f32,
    /// Whether it is only ever written with a capital, once at least within a sentence.
    pub is_name: bool,
    /// The indices of the words that have it, in order.
    pub uses: Vec<usize>,
}

pub struct Terms {
    pub all: Vec<Term>,
    /// For each word, its index in `all`.
    pub of_word: Vec<usize>,
}

impl Terms {
    pub fn new(doc: &Document, tokenizer: &Tokenizer) -> Self {
        let stemmer = Stemmer::create(Algorithm::English);
        let (mut all, mut of_word) = (Vec::<Term>::new(), Vec::with_capacity(doc.words.len()));
        let (mut by_spelling, mut by_stem) = (FxHashMap::default(), FxHashMap::default());
        for index in 0..doc.words.len() {
            let term = *by_spelling.entry(doc.word(index)).or_insert_with_key(|word| {
                let lower = word.to_lowercase();
                *by_stem.entry(stemmer.stem(&lower).replace('\'', "")).or_insert_with_key(|stem| {
                    all.push(Term {
                        stem: stem.clone(),
                        rarity: rarity(&lower, tokenizer),
                        is_name: false,
                        uses: vec![],
                    });
                    all.len() - 1
                })
            });
            all[term].uses.push(index);
            of_word.push(term);
        }
        let opens_sentence =
            |word: &usize| doc.sentences.binary_search_by_key(word, |one| one.words.start).is_ok();
        for term in all.iter_mut().filter(|term| term.rarity > 0.0) {
            let capitals = term.uses.iter().all(|&word| doc.word(word).starts_with(char::is_uppercase));
            term.is_name = capitals && !term.uses.iter().all(opens_sentence);
            if term.is_name {
                // So that it matters little which name a character has.
                term.rarity = 1.0;
            }
        }
        Self { all, of_word }
    }

    pub fn at(&self, word: usize) -> &Term {
        &self.all[self.of_word[word]]
    }
}

/// Merges are numbered from the most frequent, so a word's last-made token shows how rare it is.
fn rarity(word: &str, tokenizer: &Tokenizer) -> f32 {
    match tokenizer.encode(word)[..] {
        _ if is_function_word(word) => 0.0,
        [token] => ((token as f32 / 400.0).ln() / (tokenizer.size() as f32 / 400.0).ln()).max(0.05),
        _ => 1.0,
    }
}
