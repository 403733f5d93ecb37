//! A story as a table with a row for each sentence, and its pooling into what the judge reads.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Affine;
use super::judge::OUTPUTS;
use super::lens::{CLOSING, DIRECTIONS, GARBLED, OPENING, POSITION, length};
use super::signals::{REPEATED, SIGNALS, Study, belonging};
use crate::math::{add_scaled, sigmoid};

/// The regions that a story is pooled into, as in section 4.6 of Wang et al.
pub const REGIONS: usize = 10;
/// A row: the lens's view, the signals, then the flaws of the sentence's block.
pub const COLUMNS: usize = FLAWS + 3;
/// The features of a whole story: the mean of each column, then the length, the extremes and the ends, then
/// the [`OPINION`].
pub const FEATURES: usize = OPINION.end;
/// The features that are the tasters' opinion.
pub const OPINION: Range<usize> = COLUMNS + 15..COLUMNS + 15 + OUTPUTS;

/// The first of three columns: that the block is garbled, that it is foreign, that another story starts there.
const FLAWS: usize = DIRECTIONS + SIGNALS;
/// The logit of a flaw where there is nothing to suspect.
const SOUND: f32 = -8.0;

/// Logistic models over [`belonging::Contrast::measures`].
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Detectors {
    /// That a block comes from another story.
    pub foreign: Affine,
    /// That a cut joins two stories.
    pub seam: Affine,
}

struct Row {
    values: [f32; COLUMNS],
    tokens: f32,
    passage: usize,
}

/// A story's rows.
pub struct Sheet<'a> {
    study: &'a Study<'a>,
    rows: Vec<Row>,
}

/// What the judge reads of a story.
#[derive(Debug, Clone)]
pub struct Pooled {
    /// The mean row of each tenth of the story.
    pub regions: Vec<[f32; COLUMNS]>,
    /// The whole story's features.
    pub features: [f32; FEATURES],
}

impl<'a> Sheet<'a> {
    /// Fills in the table.
    pub fn new(study: &'a Study, detectors: &Detectors) -> Self {
        let row = |((piece, view), signals): ((&crate::encoder::Piece, &[f32; DIRECTIONS]), Vec<f32>)| {
            let mut values = [SOUND; COLUMNS];
            values[..DIRECTIONS].copy_from_slice(view);
            values[DIRECTIONS..FLAWS].copy_from_slice(&signals);
            Row { values, tokens: piece.tokens as f32, passage: piece.passage }
        };
        let mut rows: Vec<Row> =
            study.pieces().iter().zip(&study.views).zip(study.signals()).map(row).collect();
        let mut mark = |pieces: Range<usize>, flaw: usize, logit: f32| {
            rows[pieces].iter_mut().for_each(|row| row.values[FLAWS + flaw] = logit.clamp(SOUND, -SOUND));
        };
        for block in belonging::blocks(study) {
            // The lens gives 0 for sound text and 1 for garbled.
            mark(block.clone(), 0, 12.0 * (study.view(block)[GARBLED] - 0.5));
        }
        belonging::of_blocks(study)
            .into_iter()
            .for_each(|one| mark(one.pieces, 1, detectors.foreign.at(&one.measures)));
        belonging::of_cuts(study)
            .into_iter()
            .for_each(|one| mark(one.pieces, 2, detectors.seam.at(&one.measures)));
        rows.iter_mut()
            .flat_map(|row| &mut row.values[FLAWS..])
            .for_each(|logit| *logit = logit.exp().ln_1p());
        Self { study, rows }
    }

    /// How many passages the story has.
    pub fn passages(&self) -> usize {
        self.rows.last().map_or(0, |row| row.passage + 1)
    }

    /// Pools the story once for each entry, leaving out the passage that it names if there are others.
    pub fn pool(&self, left_out: impl IntoIterator<Item = Option<usize>>) -> Vec<Pooled> {
        let left_out: Vec<_> = left_out.into_iter().map(|one| one.filter(|_| self.passages() > 1)).collect();
        let opinions = self.study.lens.taste.opinions((self.study.text.reading, &left_out));
        left_out
            .into_iter()
            .zip(opinions)
            .map(|(without, opinion)| self.pool_rows(without, opinion))
            .collect()
    }

    /// Pools the rows by their tokens.
    fn pool_rows(&self, without: Option<usize>, opinion: [f32; OUTPUTS]) -> Pooled {
        let rows: Vec<&Row> = self.rows.iter().filter(|row| Some(row.passage) != without).collect();
        let tokens: f32 = rows.iter().map(|row| row.tokens).sum();

        // A sentence that straddles two regions is shared between them.
        let mut regions = vec![[0.0; COLUMNS]; REGIONS];
        let mut start = 0.0;
        for row in &rows {
            let end = start + row.tokens / tokens * REGIONS as f32;
            for (index, region) in
                regions.iter_mut().enumerate().take(end.ceil() as usize).skip(start as usize)
            {
                add_scaled(region, end.min(index as f32 + 1.0) - f32::max(start, index as f32), &row.values);
            }
            start = end;
        }

        let repeated =
            regions.iter().map(|region| region[DIRECTIONS + REPEATED]).sum::<f32>() / REGIONS as f32;
        // Only what is said for the first time counts as length.
        let length = length(tokens * (1.0 - repeated));
        let mut features = [0.0; FEATURES];
        regions.iter().for_each(|region| add_scaled(&mut features, 1.0 / REGIONS as f32, region));
        features[OPINION].copy_from_slice(&opinion);
        let worst = |flaw: usize| rows.iter().map(|row| row.values[FLAWS + flaw]).fold(0.0, f32::max);
        let back = |steps: usize| &rows[rows.len().saturating_sub(steps)].values;
        let [position, closing] =
            [POSITION, CLOSING].map(|column| regions[REGIONS - 1][column] - features[column]);
        features[COLUMNS..OPINION.start].copy_from_slice(&[
            length,
            length * length,
            sigmoid(40.0 * (repeated - 0.1)),
            worst(0),
            worst(1),
            worst(2),
            worst(1).sqrt(),
            worst(2).sqrt(),
            rows[0].values[OPENING],
            rows[0].values[POSITION],
            back(1)[CLOSING],
            back(2)[CLOSING],
            back(1)[POSITION],
            position,
            closing,
        ]);
        Pooled { regions, features }
    }
}

impl Pooled {
    /// The mean of each signal.
    pub fn signals(&self) -> &[f32] {
        &self.features[DIRECTIONS..FLAWS]
    }

    /// The logarithm of the story's length over a typical one.
    pub fn length(&self) -> f32 {
        self.features[COLUMNS]
    }
}
