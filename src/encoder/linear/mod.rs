//! The linear layers, where nearly all the time goes.
//!
//! On Burn's CPU backend a backend extension multiplies the four-bit weights by eight-bit activations
//! as they are. On any other device the weights are widened once and Burn's own product is used.

mod kernel;
mod lanes;
mod packed;
mod rows;

use std::sync::Arc;

use burn::backend::{Backend, Dispatch, Flex, backend_extension, tensor::FloatTensor};
use burn::tensor::{Device, Tensor, TensorData, activation::gelu};

use super::Project;
pub use packed::Packed;

/// How many weights, and how many activations, share a scale.
pub const GROUP: usize = 64;

/// What follows the product.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activation {
    /// Nothing.
    None,
    /// The Gaussian error linear unit.
    Gelu,
}

/// A linear layer in the form that its device multiplies fastest.
#[allow(clippy::large_enum_variant, reason = "an encoder has only two dozen")]
pub enum Linear {
    /// For the CPU's kernel.
    Packed(Arc<Packed>),
    /// For Burn's plain product.
    Plain {
        /// `[inputs, outputs]`.
        weights: Tensor<2>,
        /// `[1, outputs]`.
        bias: Tensor<2>,
    },
}

impl Linear {
    /// Puts packed weights on a device.
    pub fn new(packed: Packed, device: &Device) -> Self {
        if *device == Device::flex() {
            Self::Packed(Arc::new(packed))
        } else {
            Self::widened(&packed, device)
        }
    }

    /// The same layer for the plain product.
    pub fn widened(packed: &Packed, device: &Device) -> Self {
        let (weights, bias) = packed.widen();
        let outputs = bias.len();
        Self::Plain {
            weights: Tensor::from_data(TensorData::new(weights, [packed.inputs(), outputs]), device),
            bias: Tensor::from_data(TensorData::new(bias, [1, outputs]), device),
        }
    }
}

impl Project for Linear {
    fn project(&self, rows: Tensor<2>, then: Activation) -> Tensor<2> {
        match self {
            Self::Packed(layer) => {
                Tensor::from_dispatch(Dispatch::packed_linear(rows.into_dispatch(), layer.clone(), then))
            }
            Self::Plain { weights, bias } => {
                let sums = rows.matmul(weights.clone()) + bias.clone();
                if then == Activation::Gelu { gelu(sums) } else { sums }
            }
        }
    }
}

#[backend_extension(Flex)]
trait PackedProduct: Backend {
    fn packed_linear(rows: FloatTensor<Self>, layer: Arc<Packed>, then: Activation) -> FloatTensor<Self>;
}

impl PackedProduct for Flex {
    fn packed_linear(rows: FloatTensor<Self>, layer: Arc<Packed>, then: Activation) -> FloatTensor<Self> {
        let count = rows.layout().shape()[0];
        let rows = rows.to_contiguous();
        let sums = lanes::product(&rows.storage()[..count * layer.inputs()], &layer, then);
        FloatTensor::<Self>::from_data(TensorData::new(sums, [count, layer.outputs()]))
    }
}
