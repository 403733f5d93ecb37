//! Equations 3 and 4: `s_t = σ(W r_t + U h_{t-1} + b) ⊗ h_t`.

use burn::module::Module;
use burn::nn::{Linear, LinearConfig};
use burn::tensor::{Device, Tensor, activation::sigmoid};

/// Weakens each region by what came before it.
#[derive(Module, Debug)]
pub struct SequentialGate {
    /// `W` above `U`.
    weights: Linear,
}

impl SequentialGate {
    pub fn new(width: usize, device: &Device) -> Self {
        Self { weights: LinearConfig::new(2 * width, width).init(device) }
    }

    /// Regions, states and the result are all `[batch, regions, width]`.
    pub fn forward(&self, regions: Tensor<3>, states: Tensor<3>) -> Tensor<3> {
        let [batch, count, width] = states.dims();
        let start = Tensor::zeros([batch, 1, width], &states.device());
        let previous = Tensor::cat(vec![start, states.clone()], 1).narrow(1, 0, count);
        sigmoid(self.weights.forward(Tensor::cat(vec![regions, previous], 2))) * states
    }
}
