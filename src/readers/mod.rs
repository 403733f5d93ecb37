//! The story readers of Wang, Chen and Li, "Predicting the Quality of Short Narratives from Social
//! Media" (IJCAI 2017), written once for any region encoder.
//!
//! A reader turns region vectors into a document vector (equations 1 to 8), joins the other features
//! to it, and passes both through two fully connected layers.

pub mod cnn;
mod holistic;
mod kind;
mod recurrence;
mod sequential;

use burn::module::Module;
use burn::nn::{Dropout, DropoutConfig, Linear, LinearConfig};
use burn::tensor::{Device, Tensor, activation::relu};

use holistic::HolisticGate;
pub use kind::ReaderKind;
use recurrence::Recurrence;
use sequential::SequentialGate;

/// The shape of a [`Reader`].
#[derive(Debug, Clone, Copy)]
pub struct ReaderConfig {
    kind: ReaderKind,
    regions: usize,
    width: usize,
    features: usize,
    outputs: usize,
    /// Units in each fully connected layer: 128 in the paper.
    pub hidden: usize,
    /// The dropout rate: a half in the paper.
    pub dropout: f64,
}

impl ReaderConfig {
    /// The paper's reader for `regions` vectors of `width` numbers, and `features` other inputs.
    pub fn new(kind: ReaderKind, regions: usize, width: usize, features: usize, outputs: usize) -> Self {
        Self { kind, regions, width, features, outputs, hidden: 128, dropout: 0.5 }
    }

    /// An untrained reader.
    pub fn init(&self, device: &Device) -> Reader {
        use ReaderKind::*;
        let Self { kind, regions, width, hidden, .. } = *self;
        let linear = |from, to| LinearConfig::new(from, to).init(device);
        Reader {
            recurrence: match kind {
                Regional => None,
                SequentialRnn | HolisticRnn => Some(Recurrence::rnn(width, device)),
                SequentialLstm | HolisticLstm => Some(Recurrence::lstm(width, device)),
            },
            // Equation 3 is an LSTM's own output gate, so the sequential LSTM reader needs no other.
            sequential: (kind == SequentialRnn).then(|| SequentialGate::new(width, device)),
            holistic: matches!(kind, HolisticRnn | HolisticLstm)
                .then(|| HolisticGate::new(regions, width, device)),
            first: linear(regions * width + self.features, hidden),
            second: linear(hidden, hidden),
            output: linear(hidden, self.outputs),
            dropout: DropoutConfig::new(self.dropout).init(),
        }
    }
}

/// A regional, sequential or holistic reader.
#[derive(Module, Debug)]
pub struct Reader {
    recurrence: Option<Recurrence>,
    sequential: Option<SequentialGate>,
    holistic: Option<HolisticGate>,
    first: Linear,
    second: Linear,
    output: Linear,
    dropout: Dropout,
}

impl Reader {
    /// From `[batch, regions, width]` and `[batch, features]` to `[batch, outputs]`.
    pub fn forward(&self, regions: Tensor<3>, features: Tensor<2>) -> Tensor<2> {
        let document = self.dropout.forward(self.document(regions));
        let hidden = relu(self.first.forward(Tensor::cat(vec![document, features], 1)));
        let hidden = relu(self.second.forward(self.dropout.forward(hidden)));
        self.output.forward(self.dropout.forward(hidden))
    }

    /// The document vector: equation 1, 5 or 8.
    pub fn document(&self, regions: Tensor<3>) -> Tensor<2> {
        let Some(recurrence) = &self.recurrence else {
            return regions.flatten(1, 2);
        };
        let states = recurrence.forward(regions.clone());
        let gated = match (&self.sequential, &self.holistic) {
            (Some(gate), _) => gate.forward(regions, states),
            (_, Some(gate)) => gate.forward(regions, states),
            _ => states,
        };
        gated.flatten(1, 2)
    }
}
