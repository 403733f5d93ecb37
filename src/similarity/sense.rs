//! What an English text is about, how it is told, and how it unfolds.

use super::alignment::Line;
use super::measures::{characters, content_words};
use super::{Axes, Bag, WordVectors};
use crate::encoder::{self, Meaning, Reading};
use crate::features::tagger::{Syntax, Tag, Token};
use crate::math::{add_scaled, dot, unit, weighted_sum};
use crate::text::Document;

/// The most stretches that a text is divided into, so that rating long texts costs no more than short ones.
const STRETCHES: usize = 8;

/// A vector's direction, and the length that it had.
#[derive(Debug, Clone)]
pub struct Summary {
    pub direction: Vec<f32>,
    /// For a mean of many parts, how far they agree: how much the text keeps to one subject.
    pub focus: f32,
}

/// A text's summaries. All its vectors have length one.
#[derive(Debug, Clone)]
pub struct Sense {
    /// TF-IDF of the content words.
    pub terms: Bag,
    /// The same without names and very rare words.
    pub plain_terms: Bag,
    /// The word vectors of all the content words.
    pub gist: Summary,
    /// Those of the nouns, the verbs and the subjects.
    pub parts: [Vec<f32>; 3],
    /// The encoder's mean vector, centred, then also standardised: mostly voice and genre.
    pub voice: [Vec<f32>; 2],
    /// That vector along the [`Axes`].
    pub story: Vec<f32>,
    /// The mean of the sentences' meanings.
    pub meaning: Summary,
    /// Stretches of about equal length in order, along the axes.
    pub course: Vec<Vec<f32>>,
    /// How each stretch differs from the whole, which takes out the names and setting that all share.
    pub turns: Vec<Vec<f32>>,
}

impl Summary {
    fn of(vector: Vec<f32>) -> Self {
        Self { focus: dot(&vector, &vector).sqrt(), direction: unit(vector) }
    }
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
        let centre =
            weighted_sum(Axes::WIDTH, course.iter().map(|stretch| (1.0 / course.len() as f32, stretch)));
        let turn = |stretch| unit(weighted_sum(Axes::WIDTH, [(1.0, stretch), (-0.99, &centre)]));
        let tagged =
            |tag: Tag| unit(words.gist(roots(content.iter().copied().filter(|token| token.tag == tag))));
        let sense = Self {
            terms: words.terms(roots(content.iter().copied())),
            plain_terms: words.terms(roots(content.iter().copied()).filter(|root| words.knows(root))),
            gist: Summary::of(words.gist(roots(content.iter().copied()))),
            parts: [
                tagged(Tag::Noun),
                tagged(Tag::Verb),
                unit(words.gist(roots(characters::subjects(syntax)))),
            ],
            voice: [unit(axes.centre(&whole)), axes.standardise(&whole)],
            story: unit(axes.project(&whole)),
            meaning: Summary::of(mean(&reading.meanings, Meaning::WIDTH)),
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
