//! Equations 6 and 7: `s_t = σ(Rᵀ w_t + Hᵀ u_t + b) ⊗ h_t`, where the rows of `R` are all the regions
//! and those of `H` all the states.

use burn::module::{Module, Param};
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::tensor::{Device, Tensor, activation::sigmoid};

/// Weakens each region by the whole story.
#[derive(Module, Debug)]
pub struct HolisticGate {
    /// Column `t` is `w_t` above `u_t`: one weight for each region and each state.
    weights: Linear,
    bias: Param<Tensor<1>>,
}

impl HolisticGate {
    pub fn new(regions: usize, width: usize, device: &Device) -> Self {
        Self {
            weights: LinearConfig::new(2 * regions, regions).with_bias(false).init(device),
            bias: Initializer::Zeros.init([width], device),
        }
    }

    /// Regions, states and the result are all `[batch, regions, width]`.
    pub fn forward(&self, regions: Tensor<3>, states: Tensor<3>) -> Tensor<3> {
        let story = Tensor::cat(vec![regions, states.clone()], 1).swap_dims(1, 2);
        sigmoid(self.weights.forward(story).swap_dims(1, 2) + self.bias.val().unsqueeze()) * states
    }
}
