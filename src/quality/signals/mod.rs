//! What a sentence shows only beside the rest of its story, and what its surface shows.

pub mod belonging;
mod flow;
mod repetition;
mod surface;
mod terms;

use std::ops::Range;

use super::lens::{self, DIRECTIONS, Lens};
use super::model::Text;
use super::voice::{self, Voice};
use crate::encoder::{Meaning, Piece, Tokenizer};
use crate::math::{add_scaled, normalise};
pub(super) use terms::Terms;

/// How many signals a sentence has.
pub const SIGNALS: usize = repetition::COUNT + flow::COUNT + surface::COUNT;
/// The signal that is the share of a sentence already said before it.
pub const REPEATED: usize = 0;

/// A text made ready for its signals to be measured.
pub struct Study<'a> {
    /// The text.
    pub text: Text<'a>,
    /// Each piece through the lens.
    pub views: Vec<[f32; DIRECTIONS]>,
    /// Each piece's meaning less the usual one, at length one.
    meanings: Vec<Vec<f32>>,
    /// Each piece along the axes of voice.
    voices: Vec<Vec<f32>>,
    pub(super) lens: &'a Lens,
    pub(super) terms: Terms,
}

impl<'a> Study<'a> {
    /// Studies a text that has at least one word.
    pub fn new(text: Text<'a>, lens: &'a Lens, tokenizer: &Tokenizer) -> Self {
        let pieces = 0..text.reading.pieces.len();
        let meaning = |piece| {
            let mut meaning = text.reading.meaning(piece).to_vec();
            add_scaled(&mut meaning, -1.0, &lens.usual_meaning);
            normalise(&mut meaning);
            meaning
        };
        let voice = |piece| lens.voices.axes.iter().map(|axis| axis.at(text.reading.vector(piece))).collect();
        Self {
            text,
            views: pieces.clone().map(|piece| lens.view(text.reading.vector(piece))).collect(),
            voices: pieces.clone().map(voice).collect(),
            lens,
            meanings: pieces.map(meaning).collect(),
            terms: Terms::new(text.doc, tokenizer),
        }
    }

    /// The text's pieces.
    pub fn pieces(&self) -> &'a [Piece] {
        &self.text.reading.pieces
    }

    /// The signals of each piece.
    pub fn signals(&self) -> Vec<Vec<f32>> {
        let all = repetition::measure(self).into_iter().zip(flow::measure(self)).zip(surface::measure(self));
        all.map(|((repetition, flow), surface)| [&repetition[..], &flow, &surface].concat()).collect()
    }

    pub(super) fn meaning(&self, piece: usize) -> &[f32] {
        &self.meanings[piece]
    }

    /// The meanings of some pieces, summed by their tokens.
    pub(super) fn gist(&self, pieces: Range<usize>) -> Vec<f32> {
        let mut sum = vec![0.0; Meaning::WIDTH];
        pieces.for_each(|piece| {
            add_scaled(&mut sum, self.pieces()[piece].tokens as f32, &self.meanings[piece])
        });
        sum
    }

    pub(super) fn voice(&self, pieces: Range<usize>) -> Voice {
        let mut sums = vec![0.0; voice::AXES];
        pieces
            .clone()
            .for_each(|piece| add_scaled(&mut sums, self.pieces()[piece].tokens as f32, &self.voices[piece]));
        Voice { sums, tokens: self.tokens(pieces) }
    }

    /// The mean view of some pieces, weighted by their tokens.
    pub fn view(&self, pieces: Range<usize>) -> [f32; DIRECTIONS] {
        let tokens = self.tokens(pieces.clone());
        let mut mean = [0.0; lens::DIRECTIONS];
        pieces.for_each(|piece| {
            add_scaled(&mut mean, self.pieces()[piece].tokens as f32 / tokens, &self.views[piece])
        });
        mean
    }

    fn tokens(&self, pieces: Range<usize>) -> f32 {
        self.pieces()[pieces].iter().map(|piece| piece.tokens).sum::<usize>() as f32
    }

    /// The words of some pieces, of which there must be one at least.
    pub fn words(&self, pieces: Range<usize>) -> Range<usize> {
        self.pieces()[pieces.start].words.start..self.pieces()[pieces.end - 1].words.end
    }
}

/// The share of `words` for which `test` holds.
fn share(words: Range<usize>, test: impl Fn(usize) -> bool) -> f32 {
    words.clone().filter(|&word| test(word)).count() as f32 / words.len().max(1) as f32
}
