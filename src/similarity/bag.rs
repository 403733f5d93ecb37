//! A weighted set of hashed items, and the ways to compare two.

use crate::features::hash;

/// Items with weights, sorted by hash so that two bags are compared in one pass.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bag {
    items: Vec<u32>,
    weights: Vec<f32>,
}

impl Bag {
    /// A bag in which an item weighs the sum of the weights given for it.
    pub fn weighted(items: impl IntoIterator<Item = (u32, f32)>) -> Self {
        let mut items: Vec<(u32, f32)> = items.into_iter().collect();
        items.sort_unstable_by_key(|&(item, _)| item);
        let total = |same: &[(u32, f32)]| (same[0].0, same.iter().map(|(_, weight)| weight).sum::<f32>());
        let (items, mut weights): (_, Vec<f32>) = items.chunk_by(|a, b| a.0 == b.0).map(total).unzip();
        crate::math::normalise(&mut weights);
        Self { items, weights }
    }

    /// A bag in which an item weighs as often as it occurs.
    pub fn counted(items: impl IntoIterator<Item = u32>) -> Self {
        Self::weighted(items.into_iter().map(|item| (item, 1.0)))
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
