//! A document as the encoder takes it, and as it gives it back.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Meaning, POSITIONS, Tokenizer, Vocabulary, WIDTH};
use crate::text::Document;

/// Tokens that are read together. Its vectors depend on nothing else, so it is also their cache key.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Passage {
    /// The tokens, with one at each end that belongs to no piece.
    pub tokens: Vec<u32>,
    /// How many tokens each piece has.
    pub pieces: Vec<u32>,
}

/// What gets one vector: a sentence, or a part of an overlong one.
#[derive(Debug, Clone, PartialEq)]
pub struct Piece {
    /// Its place in the document's text.
    pub range: Range<usize>,
    /// Its indices in the document's words.
    pub words: Range<usize>,
    /// How many tokens it has.
    pub tokens: usize,
    /// Its index in [`Document::passages`].
    pub passage: usize,
}

/// A document ready to be read.
#[derive(Debug, Clone, Default)]
pub struct Plan {
    /// The pieces, in order.
    pub pieces: Vec<Piece>,
    /// Their tokens.
    pub passages: Vec<Passage>,
}

impl Plan {
    /// Tokenises a document. Text so unusual that a passage overflows the positions is read in parts.
    pub fn new(doc: &Document, tokenizer: &Tokenizer) -> Self {
        let mut plan = Self::default();
        for (passage, sentences) in doc.passages().into_iter().enumerate() {
            let mut room = 0;
            for sentence in sentences {
                for tokens in tokenizer.encode(&doc.text[sentence.range.clone()]).chunks(POSITIONS - 2) {
                    if tokens.len() > room {
                        let tokens = vec![Vocabulary::START, Vocabulary::END];
                        plan.passages.push(Passage { tokens, pieces: Vec::new() });
                        room = POSITIONS - 2;
                    }
                    room -= tokens.len();
                    let open = plan.passages.last_mut().expect("a passage is open");
                    let end = open.tokens.len() - 1;
                    open.tokens.splice(end..end, tokens.iter().copied());
                    open.pieces.push(tokens.len() as u32);
                    let (range, words) = (sentence.range.clone(), sentence.words.clone());
                    plan.pieces.push(Piece { range, words, tokens: tokens.len(), passage });
                }
            }
        }
        plan
    }
}

/// A document's pieces with their vectors.
#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// The pieces, in order.
    pub pieces: Vec<Piece>,
    /// [`WIDTH`] numbers a piece: the mean of its tokens, each read in its passage.
    pub vectors: Vec<f32>,
    /// [`Meaning::WIDTH`] numbers a piece, of length one: sentences that say the same point the same way.
    pub meanings: Vec<f32>,
}

impl Reading {
    /// Joins pieces to their vectors, and works out their meanings.
    pub fn new(pieces: Vec<Piece>, vectors: Vec<f32>, meaning: &Meaning) -> Self {
        Self { pieces, meanings: meaning.project(&vectors), vectors }
    }

    /// The vector of the piece at `index`.
    pub fn vector(&self, index: usize) -> &[f32] {
        &self.vectors[index * WIDTH..][..WIDTH]
    }

    /// The meaning of the piece at `index`.
    pub fn meaning(&self, index: usize) -> &[f32] {
        &self.meanings[index * Meaning::WIDTH..][..Meaning::WIDTH]
    }
}
