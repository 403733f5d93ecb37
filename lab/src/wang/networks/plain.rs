//! The networks without a CNN: RNN-A, LSTM-A, and the two layers alone.

use burn::module::Module;
use burn::nn::{Linear, LinearConfig};
use burn::tensor::{Device, Tensor, activation::sigmoid};
use firstreader::readers::cnn::{INPUTS, REGION_WORDS, STORY_REGIONS, WordVectors};
use firstreader::readers::{Reader, ReaderConfig, ReaderKind};

use super::{Pass, Sample, rows, stack};

const WORDS: usize = STORY_REGIONS * REGION_WORDS;
const STATE: usize = 100;

/// Two fully connected layers on a document vector of `width` numbers and the other features.
fn head(width: usize, device: &Device) -> Reader {
    ReaderConfig::new(ReaderKind::Regional, 1, width, INPUTS, 1).init(device)
}

/// Holistic+26: without text, the holistic reader is only its two layers.
pub struct FeaturesOnly;

impl Pass for FeaturesOnly {
    type Network = Reader;

    fn init(&self, device: &Device) -> Reader {
        head(1, device)
    }

    fn forward(&mut self, reader: &Reader, batch: &[&Sample], device: &Device) -> Tensor<2> {
        reader.forward(
            Tensor::zeros([batch.len(), 1, 1], device),
            stack(batch, |sample| &sample.inputs, device),
        )
    }
}

/// RNN-A and LSTM-A: the mean hidden state over 360 words, the question's first.
pub struct Recurrent<'a> {
    /// The word vectors.
    pub vectors: &'a WordVectors,
    /// Whether the cell is an LSTM's.
    pub lstm: bool,
}

/// Burn's own recurrent layers copy all the states so far at each step, which is too slow for 360.
#[derive(Module, Debug)]
pub struct RecurrentNetwork {
    /// For each gate, its weights on the word and on the state.
    gates: Vec<(Linear, Linear)>,
    head: Reader,
}

impl Pass for Recurrent<'_> {
    type Network = RecurrentNetwork;

    fn init(&self, device: &Device) -> RecurrentNetwork {
        let on_word = LinearConfig::new(self.vectors.width(), STATE);
        let on_state = LinearConfig::new(STATE, STATE).with_bias(false);
        let gates = (0..if self.lstm { 4 } else { 1 }).map(|_| (on_word.init(device), on_state.init(device)));
        RecurrentNetwork { gates: gates.collect(), head: head(STATE, device) }
    }

    fn forward(&mut self, network: &RecurrentNetwork, batch: &[&Sample], device: &Device) -> Tensor<2> {
        let text = |sample: &&Sample| {
            sample.question.iter().take(REGION_WORDS).chain(&sample.story).take(WORDS).copied().collect()
        };
        let texts: Vec<Vec<u32>> = batch.iter().map(text).collect();
        let mut state = Tensor::<2>::zeros([batch.len(), STATE], device);
        let (mut cell, mut total) = (state.clone(), state.clone());
        for step in 0..WORDS {
            let mut words = vec![0.0; batch.len() * self.vectors.width()];
            for (text, vector) in texts.iter().zip(words.chunks_mut(self.vectors.width())) {
                self.vectors.fill(text.get(step..=step).unwrap_or_default(), vector);
            }
            let words = rows(words, batch.len(), device);
            let gate = |index: usize| {
                network.gates[index].0.forward(words.clone()) + network.gates[index].1.forward(state.clone())
            };
            state = if self.lstm {
                cell = sigmoid(gate(1)) * cell + sigmoid(gate(2)) * gate(0).tanh();
                sigmoid(gate(3)) * cell.clone().tanh()
            } else {
                gate(0).tanh()
            };
            total = total + state.clone();
        }
        network
            .head
            .forward((total / WORDS as f32).unsqueeze_dim(1), stack(batch, |sample| &sample.inputs, device))
    }
}
