//! Equation 2, `h_t = tanh(W r_t + U h_{t-1} + b)`, or an LSTM in its place.

use burn::module::Module;
use burn::nn::{Linear, LinearConfig};
use burn::tensor::{Device, Tensor, activation::sigmoid};

/// The hidden states over a story's regions. An LSTM's weights hold its input, forget and output
/// gates and its candidate side by side, so that a step is one product.
#[derive(Module, Debug)]
pub struct Recurrence {
    input: Linear,
    state: Linear,
}

impl Recurrence {
    pub fn rnn(width: usize, device: &Device) -> Self {
        Self::new(width, width, device)
    }

    pub fn lstm(width: usize, device: &Device) -> Self {
        Self::new(width, 4 * width, device)
    }

    fn new(width: usize, outputs: usize, device: &Device) -> Self {
        let config = LinearConfig::new(width, outputs);
        Self { input: config.init(device), state: config.with_bias(false).init(device) }
    }

    /// From regions to states, both `[batch, regions, width]`.
    pub fn forward(&self, regions: Tensor<3>) -> Tensor<3> {
        let [batch, count, width] = regions.dims();
        let mut state = Tensor::<2>::zeros([batch, width], &regions.device());
        let mut cell = state.clone();
        let inputs = self.input.forward(regions.reshape([batch * count, width]));
        let outputs = inputs.dims()[1];
        let inputs = inputs.reshape([batch, count * outputs]);
        let mut states = Vec::with_capacity(count);
        for step in 0..count {
            let sums = inputs.clone().narrow(1, step * outputs, outputs) + self.state.forward(state);
            state = if outputs == width {
                sums.tanh()
            } else {
                let gates = sigmoid(sums.clone().narrow(1, 0, 3 * width));
                let [input, forget, output] =
                    [0, 1, 2].map(|gate| gates.clone().narrow(1, gate * width, width));
                cell = forget * cell + input * sums.narrow(1, 3 * width, width).tanh();
                output * cell.clone().tanh()
            };
            states.push(state.clone());
        }
        Tensor::stack(states, 1)
    }
}
