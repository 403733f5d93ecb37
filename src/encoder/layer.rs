//! One transformer layer, as in BERT: attention, then a feed-forward block, each added to its input
//! and normalised.

use burn::tensor::{Device, Tensor, module::layer_norm};

use super::WIDTH;
use super::linear::{Activation, Linear, Packed};
use super::softmax::softmax;
use crate::Result;
use crate::model::ModelFile;

/// A linear layer: the seam at which a backend supplies its fastest product.
pub trait Project {
    /// From `[rows, inputs]` to `[rows, outputs]`.
    fn project(&self, rows: Tensor<2>, then: Activation) -> Tensor<2>;
}

/// Layer normalisation.
#[derive(Clone)]
pub struct Norm {
    /// The gain for each dimension.
    pub gain: Tensor<1>,
    /// The bias for each dimension.
    pub bias: Tensor<1>,
}

impl Norm {
    pub(super) fn load(file: &ModelFile, name: &str, device: &Device) -> Result<Self> {
        let values = file.floats_of_length(name, 2 * WIDTH)?;
        let (gain, bias) = values.split_at(WIDTH);
        Ok(Self { gain: Tensor::from_floats(gain, device), bias: Tensor::from_floats(bias, device) })
    }

    pub(super) fn forward(&self, rows: Tensor<2>) -> Tensor<2> {
        layer_norm(rows, self.gain.clone(), Some(self.bias.clone()), 1e-5)
    }
}

/// A layer whose linear parts are of type `L`.
pub struct Layer<L> {
    /// In order: queries, keys and values together, with the queries already divided by the root of a
    /// head's width; the attention's output; the widening; the narrowing.
    pub linears: [L; 4],
    /// After the attention, and after the feed-forward block.
    pub norms: [Norm; 2],
}

impl Layer<Linear> {
    pub(super) fn load(file: &ModelFile, name: &str, device: &Device) -> Result<Self> {
        let linear = |index: usize, inputs: usize, outputs: usize| {
            let packed =
                Packed::load(file, &format!("{name}.linear.{index}"), inputs * WIDTH, outputs * WIDTH)?;
            Ok(Linear::new(packed, device))
        };
        let norm = |index: usize| Norm::load(file, &format!("{name}.norm.{index}"), device);
        Ok(Self {
            linears: [linear(0, 1, 3)?, linear(1, 1, 1)?, linear(2, 1, 4)?, linear(3, 4, 1)?],
            norms: [norm(0)?, norm(1)?],
        })
    }
}

impl<L: Project> Layer<L> {
    /// `rows` is `[passages * length, width]`; `padding` is added to the attention's scores.
    pub(super) fn forward(
        &self,
        rows: Tensor<2>,
        [passages, length, heads]: [usize; 3],
        padding: Option<&Tensor<4>>,
    ) -> Tensor<2> {
        let [attend, output, widen, narrow] = &self.linears;
        let [count, width] = rows.dims();
        let parts = attend.project(rows.clone(), Activation::None);
        let parts = parts.reshape([passages, length, 3 * heads, width / heads]).swap_dims(1, 2);
        let [queries, keys, values] = [0, 1, 2].map(|part| parts.clone().narrow(1, part * heads, heads));
        let mut scores = queries.matmul(keys.swap_dims(2, 3));
        if let Some(padding) = padding {
            scores = scores + padding.clone();
        }
        let attended = softmax(scores).matmul(values).swap_dims(1, 2).reshape([count, width]);
        let rows = self.norms[0].forward(output.project(attended, Activation::None) + rows);
        let wide = widen.project(rows.clone(), Activation::Gelu);
        self.norms[1].forward(narrow.project(wide, Activation::None) + rows)
    }
}
