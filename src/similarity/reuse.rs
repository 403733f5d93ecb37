//! Whether one text is a draft of the other: how much of the wording is kept, in order.
//!
//! A head cannot be trusted with texts closer than any that it was fitted on, so what their rating must
//! do is stated here: a text against itself gives 5, a light edit nearly 5, another ending clearly less.

use rustc_hash::FxHashMap;

use super::bag::shared;
use super::measures::lower_case_words;
use crate::features::hash;
use crate::text::Document;

/// The words in a run that counts as reused.
const RUN: usize = 3;
/// The words that count as the ending: a fifth of the text, within these bounds.
const ENDING: (usize, usize) = (6, 30);
/// The most that texts with different words are given. It still shows as less than 5 to one decimal.
const NEARLY_THE_SAME: f32 = 4.94;

/// A text's words, and its runs of them.
#[derive(Debug, Clone)]
pub struct Runs {
    words: Vec<u64>,
    /// Sorted. A repeated run hashes differently each time, so that it is matched once only.
    hashes: Vec<u32>,
    /// The first word of each run.
    starts: Vec<usize>,
}

/// How one text reuses another's words.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reuse {
    identical: bool,
    /// The share of both texts' words that lie in runs that both have, in the same order.
    kept: f32,
    /// The share of an ending's words that the other text's ending lacks, whichever is more.
    new_ending: f32,
}

impl Runs {
    pub fn of(doc: &Document) -> Self {
        let words: Vec<u64> = lower_case_words(doc).iter().map(|word| hash::of(word)).collect();
        let mut seen = FxHashMap::<u32, u64>::default();
        let numbered =
            |run: u32| hash::join(&[run.into(), *seen.entry(run).and_modify(|n| *n += 1).or_default()]);
        let mut runs: Vec<(u32, usize)> = words.windows(RUN).map(hash::join).map(numbered).zip(0..).collect();
        runs.sort_unstable();
        let (hashes, starts) = runs.into_iter().unzip();
        Self { words, hashes, starts }
    }

    /// Where each run that both texts have starts in each, in the first text's order.
    pub fn matches(&self, other: &Self) -> Vec<(usize, usize)> {
        let mut matches = Vec::new();
        shared(&self.hashes, &other.hashes, |i, j| matches.push((self.starts[i], other.starts[j])));
        matches.sort_unstable();
        matches
    }

    /// The longest stretches of words that both texts have, as ranges of this text's words, longest first.
    pub fn stretches(&self, other: &Self) -> Vec<std::ops::Range<usize>> {
        let matches = self.matches(other);
        let stretches = matches.chunk_by(|a, b| (a.0 + 1, a.1 + 1) == *b);
        let mut stretches: Vec<_> = stretches.map(|runs| runs[0].0..runs[runs.len() - 1].0 + RUN).collect();
        stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.len()));
        stretches
    }

    /// The share of this text's last words that lie in no pair of words from the other's last ones.
    fn new_ending(&self, other: &Self) -> f32 {
        let length = (self.words.len().min(other.words.len()) / 5).clamp(ENDING.0, ENDING.1);
        let ending = &self.words[self.words.len().saturating_sub(length)..];
        let others = &other.words[other.words.len().saturating_sub(2 * length)..];
        let kept: Vec<bool> =
            ending.windows(2).map(|pair| others.windows(2).any(|other| other == pair)).collect();
        let lost = (0..ending.len())
            .filter(|&word| !kept.iter().take(word + 1).skip(word.saturating_sub(1)).any(|&k| k));
        lost.count() as f32 / ending.len().max(1) as f32
    }
}

impl Reuse {
    pub fn between(a: &Runs, b: &Runs) -> Self {
        // Equally long chains can cover more or fewer words, so the texts are taken in a fixed order.
        let (a, b) = if a.words <= b.words { (a, b) } else { (b, a) };
        let chain = in_order(&a.matches(b));
        let covered = |start: fn(&(usize, usize)) -> usize| -> usize {
            let steps = chain.windows(2).map(|pair| (start(&pair[1]) - start(&pair[0])).min(RUN));
            steps.chain(chain.first().map(|_| RUN)).sum()
        };
        let covered = covered(|run| run.0) + covered(|run| run.1);
        Self {
            identical: a.words == b.words,
            kept: covered as f32 / (a.words.len() + b.words.len()).max(1) as f32,
            new_ending: a.new_ending(b).max(b.new_ending(a)),
        }
    }

    /// A model's rating of any dimension, drawn towards 5 by the wording that is kept.
    pub fn lift(&self, rating: f32) -> f32 {
        if self.identical {
            return 5.0;
        }
        let rating = rating.clamp(1.0, 5.0);
        (rating + (5.0 - rating) * ramp(self.kept, 0.3, 0.85)).min(NEARLY_THE_SAME)
    }

    /// As [`Reuse::lift`], for a rating that the outcome bears on. The rubric gives 4 to "the same story
    /// line with real differences", so a draft with another ending gets no more than 4 to 4.6.
    pub fn lift_with_ending(&self, rating: f32) -> f32 {
        let changed = ramp(self.kept, 0.3, 0.5) * ramp(self.new_ending, 0.45, 0.75);
        self.lift(rating).min(5.0 - changed * (1.0 - 0.6 * ramp(self.kept, 0.5, 1.0)))
    }

    /// How much of the model's uncertainty remains: none for one text against itself.
    pub fn doubt(&self) -> f32 {
        if self.identical { 0.0 } else { 1.0 - 0.6 * ramp(self.kept, 0.3, 0.85) }
    }
}

/// Rises evenly from 0 at `from` to 1 at `to`.
fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The longest chain of matches that runs forward in both texts, by patience sorting.
fn in_order(matches: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let (mut tails, mut previous) = (Vec::<usize>::new(), Vec::new());
    for (index, &(_, start)) in matches.iter().enumerate() {
        let length = tails.partition_point(|&tail| matches[tail].1 < start);
        previous.push(tails[..length].last().copied());
        tails.splice(length..tails.len().min(length + 1), [index]);
    }
    let backwards = std::iter::successors(tails.last().copied(), |&index| previous[index]);
    let mut chain: Vec<_> = backwards.map(|index| matches[index]).collect();
    chain.reverse();
    chain
}
