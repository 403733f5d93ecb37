//! A perceptron's weights, addressed by hashed feature.

use super::Tag;
use crate::Result;
use crate::model::ModelFile;

/// A table in which a feature's hash gives the place of its weight for class 0, and those for the
/// other classes follow. Few features have a weight for many classes, so they can overlap.
#[derive(Debug, Clone)]
pub struct Weights<T>(pub Vec<T>);

impl<T: Copy + Into<i32>> Weights<T> {
    /// The place of a feature's weight for class 0.
    pub fn place(&self, feature: u32) -> usize {
        ((u64::from(feature) * (self.0.len() - Tag::ALL.len()) as u64) >> 32) as usize
    }

    /// Each class's summed weight over `features`.
    pub fn scores<const CLASSES: usize>(&self, features: &[u32]) -> [i32; CLASSES] {
        let mut scores = [0; CLASSES];
        for &feature in features {
            let weights = &self.0[self.place(feature)..][..CLASSES];
            for (score, &weight) in scores.iter_mut().zip(weights) {
                *score += weight.into();
            }
        }
        scores
    }
}

impl Weights<i8> {
    pub(super) fn load(file: &ModelFile, name: &str) -> Result<Self> {
        match file.bytes(name)? {
            bytes if bytes.len() > Tag::ALL.len() => Ok(Self(bytemuck::cast_slice(bytes).into())),
            _ => Err(file.fault(format!("{name} is too short"))),
        }
    }
}
