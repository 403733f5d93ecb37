//! A BERT-like stack of layers, from tokens to one vector a piece.

use burn::tensor::{Device, Tensor};

use super::batch::Batch;
use super::{Embeddings, Layer, Norm, Passage, Project};
use crate::Result;
use crate::math::read_back;

/// A transformer whose linear layers are of type `L`.
pub struct Transformer<L> {
    /// The token and position embeddings.
    pub embeddings: Embeddings,
    /// The normalisation of their sum.
    pub norm: Norm,
    /// The layers.
    pub layers: Vec<Layer<L>>,
    /// The attention heads in each.
    pub heads: usize,
    /// Where the layers' tensors are.
    pub device: Device,
}

impl<L: Project> Transformer<L> {
    /// For each passage, the vectors of its pieces, one after another.
    pub async fn read(&self, passages: &[Passage]) -> Result<Vec<Vec<f32>>> {
        if passages.is_empty() {
            return Ok(Vec::new());
        }
        // A CPU pays for every padded token; a GPU pays for every dispatch, new shape and read-back.
        let (together, step) = if self.device == Device::flex() { (1, 1) } else { (16, 16) };
        let mut order: Vec<usize> = (0..passages.len()).collect();
        order.sort_by_key(|&index| passages[index].tokens.len());
        let sorted: Vec<&Passage> = order.iter().map(|&index| &passages[index]).collect();
        let pooled = sorted.chunks(together).map(|group| self.forward(group, step)).collect();
        let mut values = read_back(Tensor::cat(pooled, 0)).await?.into_iter();
        let mut vectors = vec![Vec::new(); passages.len()];
        for index in order {
            vectors[index].extend(values.by_ref().take(passages[index].pieces.len() * self.embeddings.width));
        }
        Ok(vectors)
    }

    fn forward(&self, passages: &[&Passage], step: usize) -> Tensor<2> {
        let Batch { length, rows, padding, pooling } =
            Batch::new(passages, step, &self.embeddings, &self.device);
        let shape = [passages.len(), length, self.heads];
        let through = |rows, layer: &Layer<L>| layer.forward(rows, shape, padding.as_ref());
        pooling.matmul(self.layers.iter().fold(self.norm.forward(rows), through))
    }
}
