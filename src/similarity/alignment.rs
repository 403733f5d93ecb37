//! Links the sentences that tell the same thing: the best chain in order, then sentences that were moved.

use std::ops::Range;

use super::wording::stems;
use super::{Bag, Examined, Link};
use crate::encoder::Piece;
use crate::math::{dot, unit, weighted_sum};
use crate::text::{Document, Sentence};

/// The shares of two sentences' likeness that their vectors give: along the axes, of meaning, and of their words.
const SHARES: [f32; 3] = [0.35, 0.35, 0.15];
/// The likeness from which a link is worth making in a retelling: by sense, and by wording alone.
const THRESHOLDS: (f32, f32) = (0.24, 0.12);
/// What a link costs that joins the start of one text to the end of the other.
const DRIFT: f32 = 0.1;
/// What each point of rating below 4 adds to that, since in unrelated texts a weak link is chance.
const CAUTION: f32 = 0.09;
/// What a link costs when it shares a sentence with the one before.
const SHARING: f32 = 0.18;
/// The likeness from which two sentences are linked out of order.
const MOVED: f32 = 0.65;
/// Beyond this many sentences, neighbours are linked together, which bounds the work.
const MOST_LINES: usize = 1500;

/// A sentence, ready to be linked.
#[derive(Debug, Clone)]
pub struct Line {
    range: Range<usize>,
    /// Of length one. Empty outside English.
    vector: Vec<f32>,
    terms: Bag,
}

impl Line {
    /// An English sentence, from its three vectors of length one and its terms.
    pub fn read(piece: &Piece, along: &[f32], meaning: &[f32], gist: &[f32], terms: Bag) -> Self {
        let parts = [along, meaning, gist].into_iter().zip(SHARES);
        let vector = parts.flat_map(|(part, share)| part.iter().map(move |value| value * share.sqrt()));
        Self { range: piece.range.clone(), vector: unit(vector.collect()), terms }
    }

    /// A text's sentences in any language, by wording alone.
    fn worded(doc: &Document) -> Vec<Self> {
        let line = |sentence: &Sentence| Self {
            range: sentence.range.clone(),
            vector: Vec::new(),
            terms: stems(doc, sentence.words.clone()),
        };
        doc.sentences.iter().map(line).collect()
    }

    fn likeness(&self, other: &Self) -> f32 {
        let share = if self.vector.is_empty() { 0.0 } else { SHARES.iter().sum() };
        share * dot(&self.vector, &other.vector) + (1.0 - share) * self.terms.cosine(&other.terms)
    }
}

/// The links between two texts whose overall rating is `similarity`.
pub fn links(a: &Examined, b: &Examined, similarity: f32) -> Vec<Link> {
    let (first, second, threshold) = match (&a.lines, &b.lines) {
        (Some(first), Some(second)) => (bounded(first), bounded(second), THRESHOLDS.0),
        _ => (bounded(&Line::worded(&a.doc)), bounded(&Line::worded(&b.doc)), THRESHOLDS.1),
    };
    let likeness: Vec<Vec<f32>> =
        first.iter().map(|x| second.iter().map(|y| x.likeness(y)).collect()).collect();
    let mut pairs = chain(&likeness, threshold + CAUTION * (4.0 - similarity).max(0.0));
    add_moved(&mut pairs, &likeness);
    pairs.sort_unstable();
    let link = |(i, j): (usize, usize)| Link {
        a: a.doc.locate(first[i].range.clone()),
        b: b.doc.locate(second[j].range.clone()),
        strength: likeness[i][j].clamp(0.0, 1.0),
    };
    let mut links: Vec<Link> = pairs.into_iter().map(link).collect();
    // The parts of an overlong sentence share its place.
    links.dedup_by_key(|link| (link.a, link.b));
    links
}

/// At most [`MOST_LINES`] lines. Lines that are joined go by the terms of the first.
fn bounded(lines: &[Line]) -> Vec<Line> {
    let joined = |run: &[Line]| Line {
        range: run[0].range.start..run[run.len() - 1].range.end,
        vector: unit(weighted_sum(run[0].vector.len(), run.iter().map(|line| (1.0, &line.vector)))),
        terms: run[0].terms.clone(),
    };
    lines.chunks(lines.len().div_ceil(MOST_LINES).max(1)).map(joined).collect()
}

/// The links in order with the greatest total likeness above `threshold`, by dynamic programming.
fn chain(likeness: &[Vec<f32>], threshold: f32) -> Vec<(usize, usize)> {
    let (rows, columns) = (likeness.len(), likeness.first().map_or(0, Vec::len));
    // The best total over the first i and j lines, and the best whose last link joins lines i and j.
    let mut best = vec![vec![0.0_f32; columns + 1]; rows + 1];
    let mut linked = vec![vec![f32::NEG_INFINITY; columns + 1]; rows + 1];
    for i in 1..=rows {
        for j in 1..=columns {
            let before = best[i - 1][j - 1].max(linked[i - 1][j].max(linked[i][j - 1]) - SHARING);
            let drift = ((i as f32 - 0.5) / rows as f32 - (j as f32 - 0.5) / columns as f32).abs();
            linked[i][j] = before + likeness[i - 1][j - 1] - threshold - DRIFT * drift;
            best[i][j] = linked[i][j].max(best[i - 1][j]).max(best[i][j - 1]);
        }
    }
    let (mut pairs, mut i, mut j, mut sharing) = (Vec::new(), rows, columns, false);
    while i > 0 && j > 0 {
        if !sharing && linked[i][j] < best[i][j] {
            (i, j) = if best[i - 1][j] >= best[i][j - 1] { (i - 1, j) } else { (i, j - 1) };
            continue;
        }
        pairs.push((i - 1, j - 1));
        let (above, left) = (linked[i - 1][j], linked[i][j - 1]);
        sharing = above.max(left) - SHARING > best[i - 1][j - 1];
        (i, j) = match sharing {
            true if above >= left => (i - 1, j),
            true => (i, j - 1),
            false => (i - 1, j - 1),
        };
    }
    pairs
}

/// Links each two lines that are very alike and each other's best match, in place of their weaker links.
fn add_moved(pairs: &mut Vec<(usize, usize)>, likeness: &[Vec<f32>]) {
    for (i, row) in likeness.iter().enumerate() {
        let Some((j, &strength)) = row.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1)) else { continue };
        let touches = |&(x, y): &(usize, usize)| x == i || y == j;
        let is_weaker = |&(x, y): &(usize, usize)| likeness[x][y] < MOVED.min(strength - SHARING);
        if strength >= MOVED
            && likeness.iter().all(|row| row[j] <= strength)
            && pairs.iter().filter(|pair| touches(pair)).all(is_weaker)
        {
            pairs.retain(|pair| !touches(pair));
            pairs.push((i, j));
        }
    }
}
