//! Passages laid out as tensors of one length.

use burn::tensor::{Device, Tensor, TensorData};

use super::{Embeddings, Passage};

/// A score so low that attention to it is nothing.
const IGNORED: f32 = -1e4;

/// Passages that go through the layers together.
pub struct Batch {
    pub length: usize,
    /// `[passages * length, width]`.
    pub rows: Tensor<2>,
    /// `[passages, 1, 1, length]`, if any passage is padded.
    pub padding: Option<Tensor<4>>,
    /// `[pieces, passages * length]`: each row averages one piece's tokens.
    pub pooling: Tensor<2>,
}

impl Batch {
    /// Pads the passages to a common multiple of `step` tokens.
    pub fn new(passages: &[&Passage], step: usize, embeddings: &Embeddings, device: &Device) -> Self {
        let longest = passages.iter().map(|passage| passage.tokens.len()).max().unwrap_or(0);
        let length = longest.next_multiple_of(step);
        let (count, width) = (passages.len() * length, embeddings.width);
        let mut rows = vec![0.0; count * width];
        let mut padding = vec![IGNORED; count];
        let mut pooling = Vec::new();
        for (index, passage) in passages.iter().enumerate() {
            embeddings.look_up(&passage.tokens, &mut rows[index * length * width..]);
            padding[index * length..][..passage.tokens.len()].fill(0.0);
            let mut start = index * length + 1;
            for &tokens in &passage.pieces {
                let row = pooling.len();
                pooling.resize(row + count, 0.0);
                pooling[row + start..][..tokens as usize].fill(1.0 / tokens as f32);
                start += tokens as usize;
            }
        }
        let pieces = pooling.len() / count;
        Self {
            length,
            rows: Tensor::from_data(TensorData::new(rows, [count, width]), device),
            padding: padding
                .contains(&IGNORED)
                .then(|| Tensor::from_data(TensorData::new(padding, [passages.len(), 1, 1, length]), device)),
            pooling: Tensor::from_data(TensorData::new(pooling, [pieces, count]), device),
        }
    }
}
