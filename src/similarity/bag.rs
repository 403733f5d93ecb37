//! A weighted set of hashed items, and the ways to compare two.

use crate::features::hash;
use crate::math::unit;

/// Items with weights, sorted by hash so that two bags are compared in one pass.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bag {
    items: Vec<u32>,
    weights: Vec<f32>,
}

impl Bag {
    /// A bag in which an item weighs as often as it occurs.
    pub fn counted(items: impl IntoIterator<Item = u32>) -> Self {
        Self::new(items.into_iter().map(|item| (item, 1.0)).collect(), |count, _| count as f32)
    }

    /// A TF-IDF vector of items, each given with its rarity as often as it occurs.
    pub fn damped(items: impl IntoIterator<Item = (u32, f32)>) -> Self {
        Self::new(items.into_iter().collect(), tf_idf)
    }

    /// A bag of distinct items with their weights.
    pub fn weighted(items: impl IntoIterator<Item = (u32, f32)>) -> Self {
        Self::new(items.into_iter().collect(), |_, weight| weight)
    }

    fn new(mut items: Vec<(u32, f32)>, weight: fn(usize, f32) -> f32) -> Self {
        items.sort_unstable_by_key(|&(item, _)| item);
        let weighed = |same: &[(u32, f32)]| (same[0].0, weight(same.len(), same[0].1));
        let (items, weights) = items.chunk_by(|a, b| a.0 == b.0).map(weighed).unzip();
        Self { items, weights: unit(weights) }
    }

    /// The runs of a sequence that have one of the given lengths.
    pub fn ngrams(sequence: &[u64], lengths: impl Iterator<Item = usize>) -> Self {
        Self::counted(lengths.flat_map(|length| sequence.windows(length).map(hash::join)))
    }

    /// A bag of strings.
    pub fn of<S: AsRef<str>>(strings: impl IntoIterator<Item = S>) -> Self {
        Self::counted(strings.into_iter().map(|string| Self::item(string.as_ref())))
    }

    /// The item that stands for a string.
    pub fn item(string: &str) -> u32 {
        hash::join(&[hash::of(string)])
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The cosine of the two weight vectors; 0 if either is empty.
    pub fn cosine(&self, other: &Self) -> f32 {
        let mut sum = 0.0;
        shared(&self.items, &other.items, |i, j| sum += self.weights[i] * other.weights[j]);
        sum.min(1.0)
    }

    /// The share of all their items that both hold; 0 if both are empty.
    pub fn jaccard(&self, other: &Self) -> f32 {
        let mut both = 0;
        shared(&self.items, &other.items, |_, _| both += 1);
        both as f32 / (self.items.len() + other.items.len() - both).max(1) as f32
    }
}

/// The weight of a term that a text has `count` times.
pub fn tf_idf(count: usize, rarity: f32) -> f32 {
    (1.0 + (count as f32).ln()) * rarity
}

/// Calls `visit` with the two indices of each item that both sorted lists hold.
pub(super) fn shared(a: &[u32], b: &[u32], mut visit: impl FnMut(usize, usize)) {
    let (mut i, mut j) = (0, 0);
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        if x == y {
            visit(i, j);
        }
        i += usize::from(x <= y);
        j += usize::from(y <= x);
    }
}
