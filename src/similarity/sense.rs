//! What an English text is about, how it is told, and how it unfolds.

use std::f32::consts::PI;

use rustc_hash::FxHashMap;

use super::alignment::Line;
use super::measures::content_words;
use super::{Axes, Bag, WordVectors, tf_idf};
use crate::encoder::{self, Meaning, Reading};
use crate::features::tagger::{Syntax, Tag, Token};
use crate::math::{add_scaled, centroid, dot, unit, weighted_sum};
use crate::text::Document;

/// The most stretches that a text is divided into, so that rating long texts costs no more than short ones.
const STRETCHES: usize = 8;

/// A text's summaries. All its vectors have length one.
#[derive(Debug, Clone)]
pub struct Sense {
    /// TF-IDF of the content words; the same without names and very rare words; and [`placed`].
    pub terms: [Bag; 3],
    /// The word vectors of its content words, its nouns and its verbs; the encoder's mean vector centred,
    /// standardised, and along the [`Axes`]; the mean of its sentences' meanings; and its gist.
    pub summaries: [Vec<f32>; 8],
    /// How far its sentences' meanings agree: how much it keeps to one subject.
    pub focus: f32,
    /// Stretches of about equal length in order, along the axes.
    pub course: Vec<Vec<f32>>,
    /// How each stretch differs from the whole, which takes out the names and setting that all share.
    pub turns: Vec<Vec<f32>>,
}

impl Sense {
    /// A text's sense, and its sentences ready to be linked.
    pub fn of(
        doc: &Document,
        syntax: &Syntax,
        reading: &Reading,
        words: &WordVectors,
        axes: &Axes,
    ) -> (Self, Vec<Line>) {
        let content: Vec<&Token> = content_words(doc, syntax).collect();
        let total: usize = reading.pieces.iter().map(|piece| piece.tokens).sum();
        let shares: Vec<f32> =
            reading.pieces.iter().map(|piece| piece.tokens as f32 / total as f32).collect();
        let mean =
            |vectors: &[f32], width| weighted_sum(width, shares.iter().copied().zip(vectors.chunks(width)));
        let whole = mean(&reading.vectors, encoder::WIDTH);
        let along: Vec<Vec<f32>> =
            reading.vectors.chunks(encoder::WIDTH).map(|vector| unit(axes.project(vector))).collect();
        let course = stretches(&along, &shares);
        let centre = centroid(&course);
        let turn = |stretch| unit(weighted_sum(Axes::WIDTH, [(1.0, stretch), (-0.99, &centre)]));
        let tagged =
            |tag: Tag| unit(words.gist(roots(content.iter().copied().filter(|token| token.tag == tag))));
        let meaning = mean(&reading.meanings, Meaning::WIDTH);
        let sense = Self {
            terms: [
                words.terms(roots(content.iter().copied())),
                words.terms(roots(content.iter().copied()).filter(|root| words.knows(root))),
                placed(&content, words),
            ],
            focus: dot(&meaning, &meaning).sqrt(),
            summaries: [
                unit(words.gist(roots(content.iter().copied()))),
                tagged(Tag::Noun),
                tagged(Tag::Verb),
                unit(axes.centre(&whole)),
                axes.standardise(&whole),
                unit(axes.project(&whole)),
                unit(meaning),
                unit(axes.gist(&whole)),
            ],
            turns: course.iter().map(turn).collect(),
            course,
        };
        let line = |(index, (piece, along)): (usize, (&encoder::Piece, Vec<f32>))| {
            let [start, end] = [piece.range.start, piece.range.end]
                .map(|at| content.partition_point(|token| token.range.start < at));
            let roots = || roots(content[start..end].iter().copied());
            Line::read(
                piece,
                &along,
                reading.meaning(index),
                &unit(words.gist(roots())),
                words.terms(roots()),
            )
        };
        (sense, reading.pieces.iter().zip(along).enumerate().map(line).collect())
    }
}

fn roots<'a>(tokens: impl Iterator<Item = &'a Token>) -> impl Iterator<Item = &'a str> {
    tokens.map(|token| token.root.as_str())
}

/// TF-IDF in which a shared word counts fully at the same place in both texts, and not at all at opposite
/// ends. A place is an angle from 0 to π, and each word has a weight for 1, its cosine and its sine.
fn placed(content: &[&Token], words: &WordVectors) -> Bag {
    let mut places = FxHashMap::<&str, (usize, [f32; 3])>::default();
    for (index, token) in content.iter().enumerate() {
        let (sine, cosine) = (PI * index as f32 / content.len() as f32).sin_cos();
        let (count, sums) = places.entry(&token.root).or_default();
        *count += 1;
        add_scaled(sums, 1.0, &[1.0, cosine, sine]);
    }
    Bag::weighted(places.into_iter().flat_map(|(root, (count, sums))| {
        // Retellings change names and rare words freely.
        let rarity = if words.knows(root) { words.rarity(root).min(5.0) } else { 3.0 };
        let weight = tf_idf(count, rarity) / count as f32;
        (0..).zip(sums).map(move |(part, sum)| (Bag::item(root).wrapping_add(part), weight * sum))
    }))
}

/// Pools sentence vectors, each by the share of the text that it covers, into the stretch that its middle is in.
fn stretches(vectors: &[Vec<f32>], shares: &[f32]) -> Vec<Vec<f32>> {
    let (mut stretches, mut read) = (vec![None; STRETCHES], 0.0);
    for (vector, &share) in vectors.iter().zip(shares) {
        let stretch = ((read + share / 2.0) * STRETCHES as f32) as usize;
        add_scaled(
            stretches[stretch.min(STRETCHES - 1)].get_or_insert_with(|| vec![0.0; vector.len()]),
            share,
            vector,
        );
        read += share;
    }
    stretches.into_iter().flatten().map(unit).collect()
}
