//! Runs a checkpoint over sample passages, and rounds each linear layer by the inputs that it saw.

use std::sync::Mutex;

use anyhow::Result;
use burn::tensor::{Device, Tensor, TensorData};
use firstreader::block_on;
use firstreader::encoder::linear::{Activation, Linear};
use firstreader::encoder::{
    Encoder, LAYERS_A_SHARD, Layer, Norm, Passage, Plan, Project, Tokenizer, Transformer,
};
use firstreader::model::ModelWriter;
use firstreader::text::Document;
use rayon::prelude::*;

use super::checkpoint::{Checkpoint, HEADS, Weights};
use super::{rounding, vocabulary};
use crate::corpus::Story;
use crate::progress::bar;

const LAYERS: usize = 6;
/// As many tokens as the download allows.
const TOKENS: usize = 20_000;
/// The passages to calibrate on, one from each of as many stories.
const SAMPLE: usize = 280;

/// A full-precision layer that keeps its inputs.
struct Recorder {
    weights: Weights,
    plain: Linear,
    seen: Mutex<Vec<f32>>,
}

impl Recorder {
    fn new(weights: Weights) -> Self {
        let outputs = weights.bias.len();
        let matrix = |values: &[f32]| {
            let data = TensorData::new(values.to_vec(), [outputs, values.len() / outputs]);
            Tensor::<2>::from_data(data, &Device::flex()).transpose()
        };
        let plain = Linear::Plain { weights: matrix(&weights.rows), bias: matrix(&weights.bias) };
        Self { weights, plain, seen: Mutex::default() }
    }
}

impl Project for Recorder {
    fn project(&self, rows: Tensor<2>, then: Activation) -> Tensor<2> {
        self.seen.lock().expect("no holder panics").extend(rows.to_data().iter::<f32>());
        self.plain.project(rows, then)
    }
}

/// The checkpoint's first six layers at four bits, with the embeddings at the given rows.
pub fn transformer(checkpoint: &Checkpoint, rows: &[u32], sample: &[Passage]) -> Result<Transformer<Linear>> {
    let (tokens, width, device) = (checkpoint.tokens()?, checkpoint.width()?, Device::flex());
    let tokens: Vec<&[f32]> = rows.iter().map(|&row| &tokens[row as usize * width..][..width]).collect();
    let layers = (0..LAYERS).map(|index| {
        checkpoint.layer(index).map(|(linears, norms)| Layer { linears: linears.map(Recorder::new), norms })
    });
    let original = Transformer {
        embeddings: rounding::embeddings(&tokens, checkpoint.positions()?),
        norm: checkpoint.norm("embeddings")?,
        layers: layers.collect::<Result<_>>()?,
        heads: HEADS,
        device: device.clone(),
    };
    for passage in bar("Calibrating", sample.len()).wrap_iter(sample.chunks(1)) {
        block_on(original.read(passage))?;
    }
    let round = |recorder: Recorder| {
        anyhow::Ok(Linear::new(rounding::linear(&recorder.weights, recorder.seen.into_inner()?)?, &device))
    };
    let layers = original.layers.into_par_iter().map(|Layer { linears, norms }| {
        let [a, b, c, d] = linears.map(round);
        Ok(Layer { linears: [a?, b?, c?, d?], norms })
    });
    let layers = layers.collect::<Result<_>>()?;
    Ok(Transformer { embeddings: original.embeddings, norm: original.norm, layers, heads: HEADS, device })
}

/// The encoder's files, by name.
pub fn encoder(checkpoint: &Checkpoint, stories: &[Story]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let docs: Vec<Document> = stories.par_iter().map(|row| Document::parse(&row.story)).collect();
    let (vocabulary, rows) = vocabulary::prune(&checkpoint.tokenizer, &docs, TOKENS)?;
    let tokenizer = Tokenizer::new(&vocabulary);
    let mut random = fastrand::Rng::with_seed(1);
    let sample = docs.iter().filter_map(|doc| random.choice(Plan::new(doc, &tokenizer).passages));
    let transformer = transformer(checkpoint, &rows, &sample.take(SAMPLE).collect::<Vec<_>>())?;

    let mut file = ModelWriter::new(Encoder::VOCABULARY);
    vocabulary.save(&mut file);
    transformer.embeddings.save(&mut file);
    save_norm(&mut file, "norm", &transformer.norm);
    let shards = transformer.layers.chunks(LAYERS_A_SHARD).map(shard);
    Ok(Encoder::FILES.iter().copied().zip([file.finish()].into_iter().chain(shards)).collect())
}

fn shard(layers: &[Layer<Linear>]) -> Vec<u8> {
    let mut file = ModelWriter::new(Encoder::LAYERS);
    for (layer, Layer { linears, norms }) in layers.iter().enumerate() {
        for (index, linear) in linears.iter().enumerate() {
            let Linear::Packed(packed) = linear else { unreachable!("the CPU's layers stay packed") };
            packed.save(&mut file, &format!("{layer}.linear.{index}"));
        }
        for (index, norm) in norms.iter().enumerate() {
            save_norm(&mut file, &format!("{layer}.norm.{index}"), norm);
        }
    }
    file.finish()
}

fn save_norm(file: &mut ModelWriter, name: &str, norm: &Norm) {
    let both = Tensor::cat(vec![norm.gain.clone(), norm.bias.clone()], 0);
    file.floats(name, &both.into_data().iter().collect::<Vec<f32>>());
}
