//! What the heads see of two profiles. Each signal is the same whichever comes first.

use super::Profile;
use super::measures::{Measure, cosine, jaccard, sentence_length, theme, word_length};
use super::sense::Summary;
use crate::math::dot;

/// The number of signals from [`wording`].
pub const WORDING: usize = 12;
/// The number of signals from [`full`].
pub const FULL: usize = WORDING + 23;

/// The signals that need no knowledge of the language. Square roots spread out the many small overlaps.
pub fn wording(a: &Profile, b: &Profile) -> Vec<f32> {
    let measured = |measure: Measure| (measure.between)(&a.traits, &b.traits).unwrap_or(0.0).sqrt();
    let measures =
        [cosine::UNIGRAMS, jaccard::BIGRAMS, jaccard::NGRAMS, word_length::MEASURE, sentence_length::MEASURE];
    let (a, b) = (&a.wording, &b.wording);
    let others = [
        a.stems.cosine(&b.stems),
        a.short_words.cosine(&b.short_words),
        a.marks.cosine(&b.marks),
        a.dialogue + b.dialogue,
        (a.dialogue - b.dialogue).abs(),
        a.log_length + b.log_length,
        (a.log_length - b.log_length).abs(),
    ];
    measures.map(measured).into_iter().chain(others).collect()
}

/// Those and the signals of sense, if both texts are English.
pub fn full(a: &Profile, b: &Profile) -> Option<Vec<f32>> {
    let (x, y) = (a.sense.as_ref()?, b.sense.as_ref()?);
    let summaries = |x: &Summary, y: &Summary| [dot(&x.direction, &y.direction), x.focus + y.focus];
    let mut signals = wording(a, b);
    signals.push((theme::MEASURE.between)(&a.traits, &b.traits)?);
    signals.extend([x.terms.cosine(&y.terms), x.plain_terms.cosine(&y.plain_terms)].map(f32::sqrt));
    signals.extend(summaries(&x.gist, &y.gist));
    signals.extend(summaries(&x.meaning, &y.meaning));
    signals.extend(x.parts.iter().zip(&y.parts).chain(x.voice.iter().zip(&y.voice)).map(|(x, y)| dot(x, y)));
    signals.push(dot(&x.story, &y.story));
    signals.extend(unfolding(&x.course, &y.course));
    signals.extend(unfolding(&x.turns, &y.turns));
    Some(signals)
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
