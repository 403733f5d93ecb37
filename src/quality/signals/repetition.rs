//! How much of a sentence has been said before. A refrain has a little; padding has nothing else.

use rustc_hash::FxHashSet;

use super::{Study, share};
use crate::math::dot;

pub const COUNT: usize = 5;

/// How far back a reader notices a repeated word, and a repeated thought.
const WORDS_BACK: usize = 25;
const PIECES_BACK: usize = 6;

pub fn measure(study: &Study) -> Vec<[f32; COUNT]> {
    let terms = &study.terms;
    let [long, short] = [6, 3].map(|length| repeated_runs(&terms.of_word, length));
    let measure = |(index, piece): (usize, &crate::encoder::Piece)| {
        let words = || piece.words.clone();
        let recent =
            |word: usize| terms.of_word[word.saturating_sub(WORDS_BACK)..word].contains(&terms.of_word[word]);
        let earlier = index.saturating_sub(PIECES_BACK)..index;
        let echo =
            earlier.clone().map(|other| dot(study.meaning(index), study.meaning(other))).fold(0.0, f32::max);
        let opener = |piece: usize| terms.of_word[study.pieces()[piece].words.start];
        [
            share(words(), |word| long[word]),
            share(words(), |word| short[word]),
            share(words(), |word| terms.at(word).rarity > 0.0 && recent(word)),
            echo * echo,
            f32::from(earlier.last().is_some_and(|previous| opener(previous) == opener(index))),
        ]
    };
    study.pieces().iter().enumerate().map(measure).collect()
}

/// For each word, whether it is in a run of `length` words that has come before.
fn repeated_runs(terms: &[usize], length: usize) -> Vec<bool> {
    let (mut seen, mut repeated) = (FxHashSet::default(), vec![false; terms.len()]);
    for (start, run) in terms.windows(length).enumerate() {
        if !seen.insert(run) {
            repeated[start..start + length].fill(true);
        }
    }
    repeated
}
