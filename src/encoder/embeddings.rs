//! Token and position embeddings. The tokens' stay at four bits in memory, and only the rows that a
//! passage uses are widened.

use super::linear::GROUP;
use super::{POSITIONS, WIDTH};
use crate::Result;
use crate::model::{ModelFile, ModelWriter};

/// The embedding tables.
pub struct Embeddings {
    /// The numbers in a row.
    pub width: usize,
    /// Two levels a byte, low half first, each 8 more than its value.
    pub levels: Vec<u8>,
    /// One for each [`GROUP`] levels.
    pub scales: Vec<f32>,
    /// A row a position, with what all tokens have in common added in.
    pub positions: Vec<f32>,
}

impl Embeddings {
    pub(super) fn load(file: &ModelFile, tokens: usize) -> Result<Self> {
        Ok(Self {
            width: WIDTH,
            levels: file.of_length("levels", file.bytes("levels")?.to_vec(), tokens * WIDTH / 2)?,
            scales: file.floats_of_length("scales", tokens * WIDTH / GROUP)?,
            positions: file.floats_of_length("positions", POSITIONS * WIDTH)?,
        })
    }

    /// Adds the tables to a model file.
    pub fn save(&self, file: &mut ModelWriter) {
        file.bytes("levels", &self.levels);
        file.halves("scales", &self.scales);
        file.halves("positions", &self.positions);
    }

    /// Adds a token's embedding, less the mean of all tokens', to `sum`.
    pub fn add_token(&self, token: u32, sum: &mut [f32]) {
        let start = token as usize * self.width;
        let groups = self.levels[start / 2..].chunks(GROUP / 2).zip(&self.scales[start / GROUP..]);
        for (sum, (levels, scale)) in sum[..self.width].chunks_mut(GROUP).zip(groups) {
            for ([even, odd], pair) in sum.as_chunks_mut().0.iter_mut().zip(levels) {
                *even += scale * (f32::from(pair & 15) - 8.0);
                *odd += scale * (f32::from(pair >> 4) - 8.0);
            }
        }
    }

    /// Writes a row for each token into `rows`.
    pub(super) fn look_up(&self, tokens: &[u32], rows: &mut [f32]) {
        let length = tokens.len() * self.width;
        rows[..length].copy_from_slice(&self.positions[..length]);
        rows.chunks_mut(self.width).zip(tokens).for_each(|(row, &token)| self.add_token(token, row));
    }
}
