//! Tags a sentence greedily from left to right.

use super::{Tag, Weights};
use crate::features::hash;

/// The hashes of what the perceptrons see of a token.
#[derive(Debug, Clone, Copy, Default)]
pub struct Form {
    /// The token in lower case.
    pub(super) word: u64,
    /// Its last one to four letters.
    pub(super) suffixes: [u64; 4],
    prefixes: [u64; 2],
    /// Its runs of capitals, small letters and digits: "Xx" for "Gretel".
    shape: u64,
}

impl Form {
    /// The form of a token.
    pub fn new(token: &str) -> Self {
        let word = token.to_lowercase();
        let suffix = |n: usize| &word[word.char_indices().nth_back(n).map_or(0, |(at, _)| at)..];
        let prefix = |n: usize| &word[..word.char_indices().nth(n).map_or(word.len(), |(at, _)| at)];
        let mut shape: Vec<u64> = token.chars().map(|ch| class(ch).into()).collect();
        shape.dedup();
        Self {
            word: hash::of(&word),
            suffixes: [0, 1, 2, 3].map(suffix).map(hash::of),
            prefixes: [1, 3].map(prefix).map(hash::of),
            shape: hash::join(&shape).into(),
        }
    }
}

fn class(ch: char) -> char {
    match ch {
        _ if ch.is_uppercase() => 'X',
        _ if ch.is_alphabetic() => 'x',
        _ if ch.is_numeric() => '9',
        _ => ch,
    }
}

/// The tag of each token of a sentence.
pub fn tag<T: Copy + Into<i32>>(weights: &Weights<T>, forms: &[Form]) -> Vec<Tag> {
    let mut tags = Vec::with_capacity(forms.len());
    for _ in forms {
        tags.push(best(weights, &features(forms, &tags)));
    }
    tags
}

/// The tag that scores highest on `features`.
pub fn best<T: Copy + Into<i32>>(weights: &Weights<T>, features: &[u32]) -> Tag {
    let scores = weights.scores::<{ Tag::ALL.len() }>(features);
    let best = Tag::ALL.iter().max_by_key(|(tag, _)| scores[*tag as usize]);
    best.map_or(Tag::Other, |&(tag, _)| tag)
}

/// The features of the first token that `tags` does not yet cover.
pub fn features(forms: &[Form], tags: &[Tag]) -> Vec<u32> {
    let near = |offset| tags.len().wrapping_add_signed(offset);
    let form = |offset| forms.get(near(offset)).copied().unwrap_or_default();
    let tag = |offset| tags.get(near(offset)).map_or(u64::MAX, |&tag| tag as u64);
    let (previous, this, next) = (form(-1), form(0), form(1));
    numbered(&[
        &[],
        &[this.word],
        &[this.suffixes[0]],
        &[this.suffixes[1]],
        &[this.suffixes[2]],
        &[this.suffixes[3]],
        &[this.prefixes[0]],
        &[this.prefixes[1]],
        &[this.shape, tags.is_empty().into()],
        &[previous.shape, this.shape, next.shape],
        &[tag(-1)],
        &[tag(-1), tag(-2)],
        &[tag(-1), this.word],
        &[tag(-1), this.suffixes[1]],
        &[previous.word],
        &[previous.word, this.word],
        &[form(-2).word],
        &[next.word],
        &[next.word, this.word],
        &[next.suffixes[1]],
        &[next.suffixes[2]],
        &[form(2).word],
    ])
}

/// Hashes each feature with its place in the list, so that equal values of two features differ.
pub(super) fn numbered(features: &[&[u64]]) -> Vec<u32> {
    let hashed = |(parts, number): (&&[u64], u64)| hash::join(&[number, hash::join(parts).into()]);
    features.iter().zip(0..).map(hashed).collect()
}
