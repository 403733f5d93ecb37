//! What an audience's votes owe to a story's very words, which the encoder's vectors blur.

use crate::Result;
use crate::features::hash;
use crate::features::scan::Scan;
use crate::model::{ModelFile, ModelWriter};
use crate::text::Document;

/// A linear model of which words, marks and pairs of them a text has.
#[derive(Debug, Clone, Default)]
pub struct Phrases {
    /// The hashes of those that it knows, in rising order.
    pub known: Vec<u32>,
    /// One for each.
    pub weights: Vec<f32>,
}

impl Phrases {
    /// The distinct phrases of a text, and the value that each has as an input.
    pub fn of(doc: &Document) -> (Vec<u32>, f32) {
        let scan = Scan::new(doc);
        let parts = (0..doc.words.len()).flat_map(|word| [scan.word(word), scan.gap(word).trim_matches(' ')]);
        let parts: Vec<u64> = parts.filter(|part| !part.is_empty()).map(hash::of).collect();
        let mut phrases: Vec<u32> = parts.windows(1).chain(parts.windows(2)).map(hash::join).collect();
        phrases.sort_unstable();
        phrases.dedup();
        (phrases, 1.0 / (parts.len().max(1) as f32).sqrt())
    }

    /// The log upvotes that a text's wording adds.
    pub fn appeal(&self, doc: &Document) -> f32 {
        let (phrases, value) = Self::of(doc);
        let known = phrases.iter().filter_map(|phrase| self.known.binary_search(phrase).ok());
        value * known.map(|index| self.weights[index]).sum::<f32>()
    }

    pub(super) fn load(file: &ModelFile, name: &str) -> Result<Self> {
        let known: Vec<u32> = bytemuck::pod_collect_to_vec(file.bytes(&format!("{name}.phrases"))?);
        Ok(Self { weights: file.floats_of_length(&format!("{name}.appeals"), known.len())?, known })
    }

    pub(super) fn save(&self, file: &mut ModelWriter, name: &str) {
        file.bytes(&format!("{name}.phrases"), bytemuck::cast_slice(&self.known));
        file.halves(&format!("{name}.appeals"), &self.weights);
    }
}
