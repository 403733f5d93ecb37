//! Asks a sentence model, such as all-MiniLM-L6-v2, for the vectors that our small maps learn to imitate.

use std::path::Path;

use anyhow::Result;
use firstreader::block_on;
use firstreader::encoder::Passage;
use firstreader::math::unit;
use rayon::prelude::*;

use super::checkpoint::Checkpoint;
use super::{compress, wordpiece};
use crate::progress::bar;

/// Each sentence's vector, of length one, by the model in the folder `teacher`.
pub fn embed(teacher: &Path, sentences: &[String]) -> Result<Vec<Vec<f32>>> {
    let teacher = Checkpoint::open(teacher)?;
    let vocabulary = &teacher.tokenizer.vocab;
    let passages: Vec<Passage> = sentences.iter().map(|text| wordpiece::passage(vocabulary, text)).collect();
    let rows: Vec<u32> = (0..vocabulary.len() as u32).collect();
    let sample = fastrand::Rng::with_seed(1).choose_multiple(passages.iter().cloned(), 1_000);
    let teacher = compress::transformer(&teacher, &rows, &sample)?;
    let progress = bar("Asking the teacher", passages.len());
    let vectors = passages.par_chunks(50).map(|some| {
        progress.inc(some.len() as u64);
        block_on(teacher.read(some))
    });
    Ok(vectors.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().map(unit).collect())
}
