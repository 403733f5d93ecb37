//! The known-answer check. A shader that fails validation is only logged, and its output can hold
//! stale, believable numbers, so a GPU is trusted only once it has given answers known to be right.

use super::Engine;
use crate::{Error, Result};

/// The largest root-mean-square error in a sentence vector. The CPU's eight-bit activations make about a third of it.
const VECTOR_TOLERANCE: f32 = 0.02;
const LOGIT_TOLERANCE: f32 = 0.005;

impl Engine {
    /// Fails unless the encoder gives its recorded vectors, and the judge its recorded outputs.
    pub async fn check(&self) -> Result<()> {
        let model = &self.quality;
        let vectors = self.encoder.read(&self.encoder.known_passages()).await?.concat();
        agree("encoder", &vectors, &model.fitted.known_vectors, VECTOR_TOLERANCE)?;

        let case = model.fitted.judge.known_case();
        let verdicts = model.verdicts(&[(&case, None); 2]).await?;
        agree("reader", &verdicts[1].0, &model.fitted.known_outputs, LOGIT_TOLERANCE)
    }
}

fn agree(part: &str, found: &[f32], expected: &[f32], tolerance: f32) -> Result<()> {
    let squares: f32 = found.iter().zip(expected).map(|(a, b)| (a - b).powi(2)).sum();
    match found.len() == expected.len() && (squares / found.len() as f32).sqrt() <= tolerance {
        true => Ok(()),
        false => Err(Error::Backend(format!("the {part} failed its known-answer check"))),
    }
}
