//! Whether a sentence has more to do with those just before it than with the story at large.

use super::Study;
use crate::math::{add_scaled, dot};
use crate::quality::lens::POSITION;

pub const COUNT: usize = 6;

pub fn measure(study: &Study) -> Vec<[f32; COUNT]> {
    let count = study.pieces().len();
    let mut total = vec![0.0; study.meaning(0).len()];
    (0..count).for_each(|piece| add_scaled(&mut total, 1.0, study.meaning(piece)));
    let centre = study.view(0..count)[POSITION];
    let measure = |piece: usize| {
        let meaning = study.meaning(piece);
        let usual = (dot(meaning, &total) - 1.0) / (count - 1).max(1) as f32;
        let gain = |back: usize| {
            piece.checked_sub(back).map_or(0.0, |other| dot(meaning, study.meaning(other)) - usual)
        };
        let place = (2 * piece + 1) as f32 / count as f32 - 1.0;
        [
            usual,
            gain(1),
            gain(2),
            (3..7).map(gain).sum::<f32>() / 4.0,
            place * (study.views[piece][POSITION] - centre),
            nearness(study, piece),
        ]
    };
    (0..count).map(measure).collect()
}

/// How much sooner the piece's telling words come back than they would in a shuffled text.
fn nearness(study: &Study, piece: usize) -> f32 {
    let words = study.pieces()[piece].words.clone();
    let gains = words.clone().filter_map(|word| {
        let term = study.terms.at(word);
        let previous = term.uses[term.uses.partition_point(|&other| other < word).checked_sub(1)?];
        let expected = study.text.doc.words.len() as f32 / (term.uses.len() + 1) as f32;
        (previous < words.start).then(|| term.rarity * (1.0 - (word - previous) as f32 / expected).max(-1.0))
    });
    gains.sum::<f32>() / words.len() as f32
}
