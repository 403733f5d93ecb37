//! Finds the story axes by linear discriminant analysis, with each story as a class of its sentences.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use faer::{Mat, Side};
use firstreader::encoder::{Piece, WIDTH};
use firstreader::math::{centroid, weighted_sum};
use firstreader::similarity::Axes;
use firstreader::text::Document;

use super::gists;
use crate::corpus::read_pairs;
use crate::encoded::{Store, Workplace, save};
use crate::progress;

/// Fit the default similarity model's axes to the narratives of a corpus of pairs. Ratings are not used
#[derive(clap::Args)]
pub struct Args {
    /// The training pairs
    pairs: PathBuf,
    #[command(flatten)]
    gists: gists::Sources,
    /// The folder to write the model to
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    #[command(flatten)]
    workplace: Workplace,
}

impl Args {
    /// Fits and saves.
    pub fn run(self) -> Result<()> {
        let texts: BTreeSet<String> =
            read_pairs(&self.pairs)?.into_iter().flat_map(|pair| [pair.a, pair.b]).collect();
        let store = self.workplace.store()?;
        train(&Vec::from_iter(texts), self.gists.fit(&store)?, &store, &self.out)
    }
}

/// Fits the axes and writes them, with the map to gists, into the folder `out`.
pub fn train(texts: &[String], gists: Vec<f32>, store: &Store, out: &Path) -> Result<()> {
    let (mut stories, mut sentences) = (Vec::new(), Vec::new());
    for text in progress::bar("Reading narratives", texts.len()).wrap_iter(texts.iter()) {
        let (pieces, vectors) = store.vectors(&Document::parse(text))?;
        let weighed = || pieces.iter().map(|piece| piece.tokens as f32).zip(vectors.chunks(WIDTH));
        let story = mean_vector(&pieces, &vectors);
        let offset = |(tokens, vector): (f32, &[f32])| {
            weighted_sum(WIDTH, [(tokens.sqrt(), vector), (-tokens.sqrt(), &story)])
        };
        if pieces.len() > 1 {
            sentences.extend(weighed().map(offset));
            stories.push(story);
        }
    }
    ensure!(stories.len() > 1, "the axes need two narratives or more, each of several sentences");
    let mean = centroid(&stories);
    let centred: Vec<_> =
        stories.iter().map(|story| weighted_sum(WIDTH, [(1.0, story), (-1.0, &mean)])).collect();
    let between = matrix(&centred);
    let within = whitening(&matrix(&sentences), WIDTH, 0.5, 0.1)?;
    let axes = &within * whitening(&(&between * &within), Axes::WIDTH, 0.25, 1e-3)?;
    let axes = Axes {
        deviations: between
            .col_iter()
            .map(|column| column.norm_l2() as f32 / (stories.len() as f32).sqrt())
            .collect(),
        rows: axes.col_iter().flat_map(|axis| axis.iter().map(|&value| value as f32)).collect(),
        mean,
        gists,
    };
    save(out, Axes::FILE, &axes.save(store.encoder()))
}

/// The mean of a text's vectors, weighted by their tokens.
pub(super) fn mean_vector(pieces: &[Piece], vectors: &[f32]) -> Vec<f32> {
    let total: usize = pieces.iter().map(|piece| piece.tokens).sum();
    weighted_sum(
        WIDTH,
        pieces.iter().map(|piece| piece.tokens as f32 / total as f32).zip(vectors.chunks(WIDTH)),
    )
}

/// Rows as wide as the encoder's vectors.
pub(super) fn matrix(rows: &[Vec<f32>]) -> Mat<f64> {
    Mat::from_fn(rows.len(), WIDTH, |row, column| f64::from(rows[row][column]))
}

/// The `count` main axes of centred rows, as columns, each divided by its variance to the given power.
/// A power of 0.5 would make all equal. `floor` times the mean variance is added first, lest noise be magnified.
pub(super) fn whitening(rows: &Mat<f64>, count: usize, power: f64, floor: f64) -> Result<Mat<f64>> {
    let axes =
        (rows.transpose() * rows).self_adjoint_eigen(Side::Lower).map_err(|error| anyhow!("{error:?}"))?;
    let floor = floor * axes.S().column_vector().sum() / WIDTH as f64;
    Ok(Mat::from_fn(WIDTH, count, |row, rank| {
        let axis = WIDTH - 1 - rank;
        axes.U()[(row, axis)] / (axes.S()[axis] + floor).powf(power)
    }))
}
