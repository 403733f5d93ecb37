//! What the heads see of two profiles. Each signal is the same whichever comes first.

use super::Profile;
use super::measures::{Measure, cosine, jaccard, sentence_length, theme, word_length};
use crate::math::dot;

/// The number of signals, last in every list, that tell of style and little else.
pub const MANNER_SIGNALS: usize = 5;
/// The number of signals from [`wording`].
pub const WORDING: usize = 6 + MANNER_SIGNALS;
/// The number of signals from [`full`].
pub const FULL: usize = 22 + MANNER_SIGNALS;

/// The signals that need no knowledge of the language.
pub fn wording(a: &Profile, b: &Profile) -> Vec<f32> {
    let overlaps =
        [cosine::UNIGRAMS, jaccard::BIGRAMS, jaccard::NGRAMS].map(|measure| rooted(&measure, a, b));
    [&overlaps[..], &[a.wording.stems.cosine(&b.wording.stems)], &lengths(a, b), &manner(a, b)].concat()
}

/// The signals for two texts, if both are English.
pub fn full(a: &Profile, b: &Profile) -> Option<Vec<f32>> {
    let (x, y) = (a.sense.as_ref()?, b.sense.as_ref()?);
    let mut signals = vec![(theme::MEASURE.between)(&a.traits, &b.traits)?, x.focus + y.focus];
    signals.extend(x.terms.iter().zip(&y.terms).map(|(x, y)| x.cosine(y).max(0.0).sqrt()));
    signals.extend(x.summaries.iter().zip(&y.summaries).map(|(x, y)| dot(x, y)));
    let ([_, course @ ..], [turns @ .., _, _]) =
        (unfolding(&x.course, &y.course), unfolding(&x.turns, &y.turns));
    Some([&signals[..], &course, &turns, &lengths(a, b), &manner(a, b)].concat())
}

/// The square root spreads out a measure's many small values.
fn rooted(measure: &Measure, a: &Profile, b: &Profile) -> f32 {
    (measure.between)(&a.traits, &b.traits).unwrap_or(0.0).sqrt()
}

fn lengths(a: &Profile, b: &Profile) -> [f32; 2] {
    let (a, b) = (a.wording.log_length, b.wording.log_length);
    [a + b, (a - b).abs()]
}

fn manner(a: &Profile, b: &Profile) -> [f32; MANNER_SIGNALS] {
    let (x, y) = (&a.wording, &b.wording);
    [
        rooted(&word_length::MEASURE, a, b),
        rooted(&sentence_length::MEASURE, a, b),
        x.short_words.cosine(&y.short_words),
        x.marks.cosine(&y.marks),
        (x.dialogue - y.dialogue).abs(),
    ]
}

/// How two sequences of stretches match: in any order, in order, how much better in order than in
/// reverse, at their openings and at their endings.
fn unfolding(a: &[Vec<f32>], b: &[Vec<f32>]) -> [f32; 5] {
    let cells: Vec<f32> = a.iter().flat_map(|a| b.iter().map(move |b| dot(a, b))).collect();
    let cell = |i: usize, j: usize| cells[i * b.len() + j];
    let (n, m) = (a.len(), b.len());
    let cover = |n: usize, m: usize, cell: &dyn Fn(usize, usize) -> f32| {
        (0..n).map(|i| (0..m).map(|j| cell(i, j)).fold(f32::MIN, f32::max)).sum::<f32>() / n as f32
    };
    let forward = best_chain(n, m, cell);
    // Reversing either text gives the same chain, but adds it up in another order, which rounds differently.
    let backward =
        best_chain(n, m, |i, j| cell(n - 1 - i, j)).max(best_chain(n, m, |i, j| cell(i, m - 1 - j)));
    [
        cover(n, m, &cell) + cover(m, n, &|j, i| cell(i, j)),
        forward,
        forward - backward,
        cell(0, 0),
        cell(n - 1, m - 1),
    ]
}

/// The greatest sum of cells along a chain that rises in both indices, for each stretch.
fn best_chain(n: usize, m: usize, cell: impl Fn(usize, usize) -> f32) -> f32 {
    let mut best = vec![0.0_f32; m + 1];
    for i in 0..n {
        let mut diagonal = 0.0;
        for j in 0..m {
            let above = best[j + 1];
            best[j + 1] = above.max(best[j]).max(diagonal + cell(i, j));
            diagonal = above;
        }
    }
    best[m] / ((n * m) as f32).sqrt()
}
