//! The encoder behind a cache on disk, so that no passage is read twice and interrupted work resumes.

mod log;
mod workplace;

use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;
use burn::tensor::Device;
use firstreader::encoder::{Encoder, Meaning, Passage, Piece, Reading};
use firstreader::model::ModelFiles;
use firstreader::text::Document;
use firstreader::{Engine, block_on};

pub use workplace::{Workplace, save};

/// Reads documents through the cache. Threads and processes may share one cache.
pub struct Store {
    encoder: Encoder,
    /// Loaded when first needed, since the cache also serves to fit it.
    meaning: OnceLock<firstreader::Result<Meaning>>,
    files: ModelFiles,
    log: log::Log,
}

impl Store {
    /// Opens the cache under `cache` that belongs to the encoder among `files`.
    pub fn open(files: ModelFiles, cache: &Path) -> Result<Self> {
        let encoder = Encoder::new(&files, &Device::flex())?;
        let log = log::Log::open(&cache.join(format!("encoded/{:08x}", encoder.fingerprint())))?;
        Ok(Self { encoder, meaning: OnceLock::new(), files, log })
    }

    /// The encoder.
    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    /// The model files that it was opened with.
    pub fn files(&self) -> &ModelFiles {
        &self.files
    }

    /// The vectors of a passage's pieces.
    pub fn passage(&self, passage: &Passage) -> Result<Vec<f32>> {
        if let Some(vectors) = self.log.get(passage)? {
            return Ok(vectors);
        }
        let vectors = block_on(self.encoder.read(std::slice::from_ref(passage)))?.concat();
        self.log.put(passage, &vectors)?;
        Ok(vectors)
    }

    /// Gives an engine the vectors of passages that it has not read.
    pub fn prime(&self, engine: &Engine, unread: Vec<Passage>) -> Result<()> {
        for passage in &unread {
            engine.remember(passage, self.passage(passage)?);
        }
        Ok(())
    }

    /// A document's pieces and their vectors, one after another.
    pub fn vectors(&self, doc: &Document) -> Result<(Vec<Piece>, Vec<f32>)> {
        let plan = self.encoder.plan(doc);
        let vectors = plan.passages.iter().map(|passage| self.passage(passage));
        Ok((plan.pieces, vectors.collect::<Result<Vec<_>>>()?.concat()))
    }

    /// A document's reading.
    pub fn read(&self, doc: &Document) -> Result<Reading> {
        let meaning =
            self.meaning.get_or_init(|| Meaning::load(&self.files)).as_ref().map_err(Clone::clone)?;
        let (pieces, vectors) = self.vectors(doc)?;
        Ok(Reading::new(pieces, vectors, meaning))
    }
}
