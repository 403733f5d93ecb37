//! A linear map from the encoder's vectors to a space where the cosine measures likeness of meaning.
//! It is fitted to imitate all-MiniLM-L6-v2, which is not shipped.

use burn::tensor::{Device, Tensor};

use super::WIDTH;
use crate::Result;
use crate::math::{matrix, normalise};
use crate::model::{ModelFiles, ModelWriter};

/// The map. It is small, so it runs on the CPU whatever the encoder runs on.
pub struct Meaning {
    weights: Tensor<2>,
    bias: Tensor<2>,
}

impl Meaning {
    /// The numbers in a meaning.
    pub const WIDTH: usize = 384;
    /// The file that [`Meaning::load`] opens.
    pub const FILE: &str = "meaning.frm";
    const KIND: &str = "meaning";

    /// Loads the map.
    pub fn load(files: &ModelFiles) -> Result<Self> {
        let file = files.open(Self::FILE, Self::KIND)?;
        let entry = |name, rows| {
            Ok(matrix(file.floats_of_length(name, rows * Self::WIDTH)?, Self::WIDTH, &Device::flex()))
        };
        Ok(Self { weights: entry("weights", WIDTH)?, bias: entry("bias", 1)? })
    }

    /// The file for weights with one row for each of the encoder's dimensions.
    pub fn save(weights: &[f32], bias: &[f32]) -> Vec<u8> {
        let mut file = ModelWriter::new(Self::KIND);
        file.halves("weights", weights);
        file.floats("bias", bias);
        file.finish()
    }

    /// The meanings of vectors laid one after another.
    pub fn project(&self, vectors: &[f32]) -> Vec<f32> {
        if vectors.is_empty() {
            return Vec::new();
        }
        let product = matrix(vectors.to_vec(), WIDTH, &Device::flex()).matmul(self.weights.clone());
        let mut meanings: Vec<f32> =
            (product + self.bias.clone()).into_data().try_into_vec().expect("they are f32");
        meanings.chunks_mut(Self::WIDTH).for_each(normalise);
        meanings
    }
}
