//! One fitted linear function.

use serde::{Deserialize, Serialize};

use crate::math::dot;

/// `weights · inputs + bias`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Affine {
    /// One for each input.
    pub weights: Vec<f32>,
    /// The value at zero.
    pub bias: f32,
}

impl Affine {
    /// The function's value.
    pub fn at(&self, inputs: &[f32]) -> f32 {
        dot(&self.weights, inputs) + self.bias
    }
}
