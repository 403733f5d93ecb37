//! Fits the map from the encoder's sentence vectors to a teacher's.

use std::path::Path;

use anyhow::Result;
use firstreader::encoder::{Meaning, WIDTH};
use firstreader::math::cosine;
use firstreader::text::Document;

use super::embed;
use crate::encoded::Store;
use crate::ridge::Ridge;
use crate::stats::mean;

/// The sentences to fit on, and how many of a story's may be among them.
const SENTENCES: usize = 50_000;
const A_STORY: usize = 16;
const HELD_OUT: usize = 2_000;

/// The meaning file, by name, fitted on the first of `texts`.
pub fn meaning(teacher: &Path, texts: &[&str], store: &Store) -> Result<(&'static str, Vec<u8>)> {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut vectors, mut sentences): (Vec<Vec<f32>>, Vec<String>) = Default::default();
    for text in texts {
        if vectors.len() >= SENTENCES {
            break;
        }
        let doc = Document::parse(text);
        let (pieces, all) = store.vectors(&doc)?;
        for (piece, vector) in random.choose_multiple(pieces.iter().zip(all.chunks(WIDTH)), A_STORY) {
            vectors.push(vector.to_vec());
            sentences.push(doc.text[piece.range.clone()].into());
        }
    }

    let targets = embed(teacher, &sentences)?;
    let fitted = vectors.len() - HELD_OUT.min(vectors.len() / 10);
    let map = Ridge::new(&vectors[..fitted], &targets[..fitted]).standardised().solve(100.0);
    let held_out = vectors[fitted..].iter().zip(&targets[fitted..]);
    let cosines: Vec<f32> = held_out.map(|(vector, target)| cosine(&map.predict(vector), target)).collect();
    eprintln!("Mean cosine with the teacher on {} held-out sentences: {:.3}", cosines.len(), mean(&cosines));
    let by_input = (0..WIDTH).flat_map(|input| map.weights[input..].iter().step_by(WIDTH).copied());
    Ok((Meaning::FILE, Meaning::save(&by_input.collect::<Vec<f32>>(), &map.bias)))
}
