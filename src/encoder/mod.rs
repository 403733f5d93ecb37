//! The transformer that turns passages into sentence vectors: the first six layers of RoBERTa
//! (Liu et al. 2019), with weights of four bits.
//!
//! ```text
//! document -> passages of tokens -> embeddings -> layers -> one mean vector a sentence
//! ```

mod batch;
mod embeddings;
mod layer;
pub mod linear;
mod meaning;
mod reading;
mod softmax;
mod tokenizer;
mod transformer;

use burn::tensor::Device;

pub use embeddings::Embeddings;
pub use layer::{Layer, Norm, Project};
pub use meaning::Meaning;
pub use reading::{Passage, Piece, Plan, Reading};
pub use tokenizer::{Tokenizer, Vocabulary};
pub use transformer::Transformer;

use crate::Result;
use crate::model::ModelFiles;
use crate::text::Document;
use linear::Linear;

/// The numbers in a sentence vector.
pub const WIDTH: usize = 768;
/// The attention heads in a layer.
pub const HEADS: usize = 12;
/// The layers in each of the layer files.
pub const LAYERS_A_SHARD: usize = 3;
/// The most tokens read at once, with the two that mark the start and the end.
pub const POSITIONS: usize = 192;

/// The tokenizer and the transformer.
pub struct Encoder {
    tokenizer: Tokenizer,
    transformer: Transformer<Linear>,
    fingerprint: u32,
}

impl Encoder {
    /// The files that [`Encoder::new`] opens: the vocabulary, then the layers.
    pub const FILES: &[&str] = &["encoder-vocabulary.frm", "encoder-layers-1.frm", "encoder-layers-2.frm"];
    /// The kind of the vocabulary file.
    pub const VOCABULARY: &str = "encoder vocabulary";
    /// The kind of each layer file.
    pub const LAYERS: &str = "encoder layers";

    /// Loads the encoder onto a device.
    pub fn new(files: &ModelFiles, device: &Device) -> Result<Self> {
        let vocabulary = files.open(Self::FILES[0], Self::VOCABULARY)?;
        let tokenizer = Tokenizer::load(&vocabulary)?;
        let mut fingerprint = vocabulary.checksum();
        let mut layers = Vec::new();
        for name in &Self::FILES[1..] {
            let shard = files.open(name, Self::LAYERS)?;
            fingerprint = fingerprint.rotate_left(1) ^ shard.checksum();
            for index in 0..LAYERS_A_SHARD {
                layers.push(Layer::load(&shard, &index.to_string(), device)?);
            }
        }
        let transformer = Transformer {
            embeddings: Embeddings::load(&vocabulary, tokenizer.size())?,
            norm: Norm::load(&vocabulary, "norm", device)?,
            layers,
            heads: HEADS,
            device: device.clone(),
        };
        Ok(Self { tokenizer, transformer, fingerprint })
    }

    /// Tells one encoder from another, so that caches and trained heads are never used with the wrong one.
    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// The tokenizer.
    pub fn tokenizer(&self) -> &Tokenizer {
        &self.tokenizer
    }

    /// The token embeddings.
    pub fn embeddings(&self) -> &Embeddings {
        &self.transformer.embeddings
    }

    /// Divides a document into the passages that [`Encoder::read`] takes.
    pub fn plan(&self, doc: &Document) -> Plan {
        Plan::new(doc, &self.tokenizer)
    }

    /// Two short passages of unequal length, whose vectors a trained model records for checking a device.
    pub fn known_passages(&self) -> Vec<Passage> {
        ["The lamp went out.", "Nobody in the house moved."]
            .map(|text| self.plan(&Document::parse(text)).passages)
            .concat()
    }

    /// For each passage, the vectors of its pieces, one after another.
    pub async fn read(&self, passages: &[Passage]) -> Result<Vec<Vec<f32>>> {
        self.transformer.read(passages).await
    }
}
