//! The five readers on the paper's own CNN over word vectors, as upvote estimators.
//!
//! ```text
//! words -> vectors -> regions -> CNN -> reader -> calibration -> log upvotes
//!   `----> counts and exposure ---------^
//! ```

mod inputs;
mod kernel;
mod layer;
mod network;
mod regions;
mod vectors;

use burn::tensor::Device;
use serde::{Deserialize, Serialize};

pub use inputs::{Counts, Exposure, INPUTS, Scaler};
pub use kernel::{Kernel, Trace};
pub use layer::Layer;
pub use network::{CnnEncoder, CnnReader, RegionCnn};
pub use regions::{REGION_WORDS, STORY_REGIONS, regions};
pub use vectors::WordVectors;

use super::ReaderKind;
use crate::features::categories::Lexicon;
use crate::model::{ModelFiles, ModelWriter};
use crate::text::Document;
use crate::{Audience, Error, Result};

const KIND: &str = "cnn-readers";

/// An estimate of ln(1 + upvotes).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LogUpvotes {
    /// Its expectation.
    pub mean: f32,
    /// The 10th, 50th and 90th percentiles of real stories' values less their expectations.
    pub errors: [f32; 3],
}

/// The line from a network's output to an audience's log upvotes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// The estimate for an output of 0.
    pub intercept: f32,
    /// Its rise for each unit of output.
    pub slope: f32,
    /// See [`LogUpvotes::errors`].
    pub errors: [f32; 3],
}

/// All that training learns besides the networks' weights.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The word categories, if not the built-in ones.
    pub lexicon: Option<Lexicon>,
    /// The inputs' scale.
    pub scaler: Scaler,
    /// Each audience's typical exposure, which a story not yet posted is taken to have.
    pub exposures: [Exposure; Audience::ALL.len()],
    /// By reader, by audience, and without then with a question.
    pub calibrations: [[[Calibration; 2]; Audience::ALL.len()]; ReaderKind::ALL.len()],
    /// Each reader's [`CnnReader::known_answer`] on the CPU.
    pub known_answers: [f32; ReaderKind::ALL.len()],
}

/// The five trained readers.
pub struct CnnReaders {
    /// The word vectors that they share.
    pub vectors: WordVectors,
    /// One for each of [`ReaderKind::ALL`].
    pub readers: Vec<CnnReader>,
    /// Their inputs' scale and their calibration.
    pub settings: Settings,
}

impl CnnReaders {
    /// The model files that they are loaded from.
    pub const FILES: &[&str] = &["cnn-vectors.frm", "cnn-readers.frm"];

    /// Loads the readers onto a device.
    pub fn load(files: &ModelFiles, device: &Device) -> Result<Self> {
        let vectors = WordVectors::read(&files.open(Self::FILES[0], WordVectors::KIND)?)?;
        let file = files.open(Self::FILES[1], KIND)?;
        if file.json::<u32>("vectors")? != vectors.checksum() {
            return Err(file.fault(format!("it was trained with another {}", Self::FILES[0])));
        }
        let load = |kind: ReaderKind| file.module(kind.name(), CnnReader::new(kind, vectors.width(), device));
        let readers = ReaderKind::ALL.into_iter().map(load).collect::<Result<_>>()?;
        Ok(Self { vectors, readers, settings: file.json("settings")? })
    }

    /// The contents of [`CnnReaders::FILES`].
    pub fn to_files(&self) -> [Vec<u8>; 2] {
        let mut writer = ModelWriter::new(KIND);
        writer.json("vectors", &self.vectors.checksum());
        writer.json("settings", &self.settings);
        for (kind, reader) in ReaderKind::ALL.iter().zip(&self.readers) {
            writer.module(kind.name(), reader);
        }
        [self.vectors.to_bytes(), writer.finish()]
    }

    /// Fails unless a reader gives its recorded answer. A GPU's failed shader can leave believable numbers.
    pub async fn check(&self, kind: ReaderKind) -> Result<()> {
        let found = self.readers[kind as usize].known_answer(&self.vectors).await?;
        match (found - self.settings.known_answers[kind as usize]).abs() < 1e-3 {
            true => Ok(()),
            false => Err(Error::Backend(format!("the {kind} reader failed its known-answer check"))),
        }
    }

    /// One reader's estimate for a story posted to `audience` with that audience's typical exposure.
    pub async fn expected_log(
        &self,
        kind: ReaderKind,
        story: &Document,
        question: Option<&Document>,
        audience: Audience,
    ) -> Result<LogUpvotes> {
        let Settings { lexicon, scaler, exposures, calibrations, .. } = &self.settings;
        let counts = Counts::of(story, lexicon.as_ref().unwrap_or_else(|| Lexicon::builtin()));
        let inputs = scaler.apply(&counts.inputs(&exposures[audience as usize]));
        let rows = |text: &Document| -> Vec<u32> {
            let row = |index| self.vectors.row(&text.word(index).to_lowercase());
            (0..text.words.len()).map(row).collect()
        };
        let (question, story) = (question.map(rows).unwrap_or_default(), rows(story));
        let reader = &self.readers[kind as usize];
        let output = reader.predict(&self.vectors, &regions(&question, &story), inputs).await?;
        let line = calibrations[kind as usize][audience as usize][usize::from(!question.is_empty())];
        Ok(LogUpvotes { mean: (line.intercept + line.slope * output).max(0.0), errors: line.errors })
    }
}
