//! A BERT or RoBERTa model as Hugging Face stores it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use burn::tensor::{Device, Tensor};
use firstreader::encoder::{Norm, POSITIONS};
use safetensors::SafeTensors;
use serde::Deserialize;

/// The attention heads in both models that are used.
pub const HEADS: usize = firstreader::encoder::HEADS;

/// A model's tensors and its tokenizer's tables.
pub struct Checkpoint {
    tensors: HashMap<String, Vec<f32>>,
    /// RoBERTa's positions start at 2.
    first_position: usize,
    pub tokenizer: Tables,
}

#[derive(Deserialize)]
pub struct Tables {
    pub vocab: HashMap<String, u32>,
    #[serde(default)]
    pub merges: Vec<String>,
}

/// A linear layer at full precision.
pub struct Weights {
    /// A row an output.
    pub rows: Vec<f32>,
    pub bias: Vec<f32>,
}

impl Checkpoint {
    pub fn open(folder: &Path) -> Result<Self> {
        let read =
            |name| fs::read(folder.join(name)).with_context(|| format!("{} has no {name}", folder.display()));
        let bytes = read("model.safetensors")?;
        let stored = SafeTensors::deserialize(&bytes)?.tensors();
        let is_roberta = stored.iter().any(|(name, _)| name.starts_with("roberta."));
        let tensors = stored.iter().map(|(name, tensor)| {
            (name.trim_start_matches("roberta.").to_owned(), bytemuck::pod_collect_to_vec(tensor.data()))
        });
        let tokenizer =
            serde_json::from_slice::<serde_json::Value>(&read("tokenizer.json")?)?["model"].take();
        Ok(Self {
            tensors: tensors.collect(),
            first_position: if is_roberta { 2 } else { 0 },
            tokenizer: serde_json::from_value(tokenizer)?,
        })
    }

    fn tensor(&self, name: &str) -> Result<&[f32]> {
        Ok(self.tensors.get(name).with_context(|| format!("the checkpoint has no {name}"))?)
    }

    pub fn width(&self) -> Result<usize> {
        Ok(self.tensor("embeddings.LayerNorm.bias")?.len())
    }

    /// A row a token.
    pub fn tokens(&self) -> Result<&[f32]> {
        self.tensor("embeddings.word_embeddings.weight")
    }

    /// A row a position, with the first segment's embedding added.
    pub fn positions(&self) -> Result<Vec<f32>> {
        let width = self.width()?;
        let rows = &self.tensor("embeddings.position_embeddings.weight")?[self.first_position * width..];
        let segment = self.tensor("embeddings.token_type_embeddings.weight")?[..width].iter().cycle();
        Ok(rows[..POSITIONS * width]
            .iter()
            .zip(segment)
            .map(|(position, segment)| position + segment)
            .collect())
    }

    pub fn norm(&self, name: &str) -> Result<Norm> {
        let part = |part| {
            anyhow::Ok(Tensor::from_floats(
                self.tensor(&format!("{name}.LayerNorm.{part}"))?,
                &Device::flex(),
            ))
        };
        Ok(Norm { gain: part("weight")?, bias: part("bias")? })
    }

    /// A layer's linear parts and norms, as [`firstreader::encoder::Layer`] arranges them.
    pub fn layer(&self, index: usize) -> Result<([Weights; 4], [Norm; 2])> {
        let name = |part: &str| format!("encoder.layer.{index}.{part}");
        let linear = |part: &str| {
            let values = |kind| self.tensor(&format!("{}.{kind}", name(part))).map(<[f32]>::to_vec);
            anyhow::Ok(Weights { rows: values("weight")?, bias: values("bias")? })
        };
        let mut attend = linear("attention.self.query")?;
        let root = ((self.width()? / HEADS) as f32).sqrt();
        attend.rows.iter_mut().chain(&mut attend.bias).for_each(|value| *value /= root);
        for part in [linear("attention.self.key")?, linear("attention.self.value")?] {
            attend.rows.extend(part.rows);
            attend.bias.extend(part.bias);
        }
        Ok((
            [
                attend,
                linear("attention.output.dense")?,
                linear("intermediate.dense")?,
                linear("output.dense")?,
            ],
            [self.norm(&name("attention.output"))?, self.norm(&name("output"))?],
        ))
    }
}
