//! A first opinion of a story, from small networks that read each sentence vector and pool what they find.
//!
//! Each [`Taster`] is trained without a fifth of the stories. The judge learns from the opinions of the
//! taster that never saw a story, and is then given the mean of all five.

use burn::module::Module;
use burn::nn::{Linear, LinearConfig};
use burn::tensor::activation::gelu;
use burn::tensor::{Device, Tensor};

use super::Scales;
use super::judge::OUTPUTS;
use super::lens::length;
use crate::Result;
use crate::encoder::{Piece, Reading, WIDTH};
use crate::math::matrix;
use crate::model::{ModelFile, ModelWriter};

/// How many tasters a trained model has.
pub const TASTERS: usize = 5;

/// A sentence's inputs: its vector, its place, whether it is first or last, its length and the story's.
const INPUTS: usize = WIDTH + 5;
const HIDDEN: usize = 64;
/// A story's summary: the mean of its sentences' hidden units, its length and the square of that.
const SUMMARY: usize = HIDDEN + 2;

/// A story, and for each opinion that is wanted of it, the passage to leave out.
pub type Serving<'a> = (&'a Reading, &'a [Option<usize>]);

/// Stories as a taster reads them.
pub struct Batch {
    sentences: Tensor<2>,
    /// For each opinion, the share of each sentence in it.
    shares: Tensor<2>,
    lengths: Tensor<2>,
}

impl Batch {
    /// Lays out the stories, with their vectors scaled by `scales`.
    pub fn new(servings: &[Serving], scales: &Scales, device: &Device) -> Self {
        let count: usize = servings.iter().map(|(reading, _)| reading.pieces.len()).sum();
        let (mut sentences, mut shares, mut lengths) = (Vec::with_capacity(count * INPUTS), vec![], vec![]);
        for (reading, left_out) in servings {
            let (pieces, first) = (&reading.pieces, sentences.len() / INPUTS);
            for &without in *left_out {
                let tokens = |piece: &Piece| piece.tokens as f32 * f32::from(Some(piece.passage) != without);
                let (total, row) = (pieces.iter().map(tokens).sum::<f32>(), shares.len());
                shares.resize(row + first, 0.0);
                shares.extend(pieces.iter().map(|piece| tokens(piece) / total));
                shares.resize(row + count, 0.0);
                lengths.extend([length(total), length(total).powi(2)]);
            }
            let whole = length(pieces.iter().map(|piece| piece.tokens as f32).sum());
            for (index, piece) in pieces.iter().enumerate() {
                let place = (2 * index + 1) as f32 / pieces.len() as f32 - 1.0;
                let [opens, closes] = [index == 0, index + 1 == pieces.len()].map(f32::from);
                let context = [place, opens, closes, (piece.tokens as f32 / 20.0).ln(), whole];
                sentences.extend(scales.apply(reading.vector(index)));
                // Tripled, so that five inputs are heard among so many.
                sentences.extend(context.map(|value| 3.0 * value));
            }
        }
        Self {
            sentences: matrix(sentences, INPUTS, device),
            shares: matrix(shares, count, device),
            lengths: matrix(lengths, 2, device),
        }
    }
}

/// One network.
#[derive(Module, Debug)]
pub struct Taster {
    sentence: Linear,
    direct: Linear,
    hidden: Linear,
    output: Linear,
}

impl Taster {
    /// An untrained one.
    pub fn new(device: &Device) -> Self {
        let layer = |inputs, outputs| LinearConfig::new(inputs, outputs).init(device);
        Self {
            sentence: layer(INPUTS, HIDDEN),
            direct: layer(SUMMARY, OUTPUTS),
            hidden: layer(SUMMARY, HIDDEN),
            output: layer(HIDDEN, OUTPUTS),
        }
    }

    /// Its opinions, as the judge's outputs are: `[opinions, OUTPUTS]`.
    pub fn forward(&self, batch: &Batch) -> Tensor<2> {
        // A mean over a story varies about a third as much as one sentence does.
        let found = batch.shares.clone().matmul(gelu(self.sentence.forward(batch.sentences.clone()))) * 3.0;
        let summary = Tensor::cat(vec![found, batch.lengths.clone()], 1);
        self.direct.forward(summary.clone()) + self.output.forward(gelu(self.hidden.forward(summary)))
    }
}

/// The tasters. They are small, so they run on the CPU whatever the encoder runs on.
#[derive(Debug, Clone, Default)]
pub struct Taste {
    /// The scales of a sentence vector.
    pub scales: Scales,
    /// The networks.
    pub tasters: Vec<Taster>,
}

impl Taste {
    /// The tasters' mean opinions of one story.
    pub fn opinions(&self, serving: Serving) -> Vec<[f32; OUTPUTS]> {
        let batch = Batch::new(&[serving], &self.scales, &Device::flex());
        let sum = self.tasters.iter().map(|taster| taster.forward(&batch)).reduce(|a, b| a + b);
        let mean = sum.expect("there is a taster") / self.tasters.len() as f32;
        mean.into_data().try_into_vec().expect("they are f32").as_chunks().0.to_vec()
    }

    pub(super) fn load(file: &ModelFile) -> Result<Self> {
        let taster = |index| file.module(&format!("taster{index}"), Taster::new(&Device::flex()));
        Ok(Self {
            scales: Scales(file.floats_of_length("scales", 2 * WIDTH)?.as_chunks().0.to_vec()),
            tasters: (0..TASTERS).map(taster).collect::<Result<_>>()?,
        })
    }

    pub(super) fn save(&self, file: &mut ModelWriter) {
        file.floats("scales", self.scales.0.as_flattened());
        for (index, taster) in self.tasters.iter().enumerate() {
            file.module(&format!("taster{index}"), taster);
        }
    }
}
