//! The similarity paper's parts, and the default model's trainer, each on a small corpus.

mod models;
mod study;

use std::fs;
use std::path::{Path, PathBuf};

use firstreader_lab::corpus::Pair;
use firstreader_lab::nguyen::study::sampling;

/// Twelve model-written tales: three story types, each told in two genres.
const TALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/nguyen/tales.tsv");

fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    fs::write(folder.join(name), text).unwrap();
    folder.join(name)
}

fn sample(count: usize, most_words: usize) -> anyhow::Result<Vec<Pair>> {
    sampling::Args { collection: TALES.into(), out: PathBuf::new(), count, most_words, seed: 0 }.sample()
}
