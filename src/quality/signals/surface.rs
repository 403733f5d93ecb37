//! What can be counted in a sentence: mistakes, speech, length, vocabulary and punctuation.

use super::{Study, share};
use crate::encoder::Piece;
use crate::features::mistakes;

pub const COUNT: usize = 10;

pub fn measure(study: &Study) -> Vec<[f32; COUNT]> {
    let doc = study.text.doc;
    let mut starts: Vec<usize> = mistakes::find(doc).iter().map(|mistake| mistake.range.start).collect();
    starts.sort_unstable();
    let before = |byte: usize| starts.partition_point(|&start| start < byte);
    let measure = |piece: &Piece| {
        let (text, words) = (&doc.text[piece.range.clone()], || piece.words.clone());
        let count = piece.words.len() as f32;
        let rate = |found: usize| (found as f32 / count).min(1.0);
        let common = words().map(|word| study.terms.at(word)).filter(|term| !term.is_name);
        let length = (count / 15.0).ln();
        [
            rate(before(piece.range.end) - before(piece.range.start)),
            share(words(), |word| doc.words[word].spoken),
            length,
            length * length,
            common.map(|term| term.rarity).sum::<f32>() / count,
            share(words(), |word| study.terms.at(word).rarity == 0.0),
            rate(text.matches(',').count()),
            rate(text.matches([';', ':', '—']).count()),
            f32::from(text.starts_with(char::is_lowercase)),
            f32::from(!text.ends_with(['.', '!', '?', '"', '\'', ')'])),
        ]
    };
    study.pieces().iter().map(measure).collect()
}
