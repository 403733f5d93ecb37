//! The one object behind the page, the package and the command line.

mod assess;
mod check;
mod compare;
mod memory;
mod readers;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use burn::tensor::Device;

use crate::Result;
use crate::encoder::{Encoder, Meaning, Passage, Plan, Reading};
use crate::features::tagger::Tagger;
use crate::features::topics::Topics;
use crate::model::ModelFiles;
use crate::quality::QualityModel;
use crate::similarity::{Axes, Heads, Similarity, WordVectors};
use crate::text::Document;
use memory::Memory;

/// The loaded models, and the passages that they have read lately.
///
/// Its methods are `async` because WebGPU reads results back asynchronously. On the CPU they are ready
/// at once, and [`block_on`](crate::block_on) runs them.
pub struct Engine {
    encoder: Encoder,
    meaning: Meaning,
    quality: QualityModel,
    similarity: Similarity,
    memory: Mutex<Memory>,
    readers: OnceLock<readers::Loaded>,
    device: Device,
}

impl Engine {
    /// The files that [`Engine::new`] opens.
    pub const FILES: &[&str] = &[
        Encoder::FILES[0],
        Encoder::FILES[1],
        Encoder::FILES[2],
        Meaning::FILE,
        QualityModel::FILE,
        Tagger::FILE,
        Topics::FILE,
        WordVectors::FILE,
        Axes::FILE,
        Heads::FILE,
    ];

    /// Loads the models onto a device.
    pub fn new(files: &ModelFiles, device: Device) -> Result<Self> {
        let encoder = Encoder::new(files, &device)?;
        Ok(Self {
            meaning: Meaning::load(files)?,
            quality: QualityModel::load(files, &encoder, &device)?,
            similarity: Similarity::load(files, &encoder)?,
            encoder,
            memory: Mutex::default(),
            readers: OnceLock::new(),
            device,
        })
    }

    /// The shipped models on the CPU, the readers among them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn builtin() -> Result<Self> {
        let files = ModelFiles::builtin();
        let engine = Self::new(&files, Device::flex())?;
        engine.load_readers(&files)?;
        Ok(engine)
    }

    /// The encoder, which reads what [`Engine::unread`] gives.
    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    /// The passages of these documents that have not been read lately, each once. They can be read
    /// elsewhere, as in other workers, and handed back to [`Engine::remember`].
    pub fn unread(&self, docs: &[&Document]) -> Vec<Passage> {
        let passages = docs.iter().flat_map(|doc| self.encoder.plan(doc).passages);
        self.memory().recall(passages).1
    }

    /// Keeps the vectors that an encoder gave for a passage.
    pub fn remember(&self, passage: &Passage, vectors: Vec<f32>) {
        self.memory().put(passage, vectors.into());
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads documents in one pass of the encoder, which sees only the passages that are new to it.
    pub async fn read(&self, docs: &[&Document]) -> Result<Vec<Reading>> {
        let plans: Vec<_> = docs.iter().map(|doc| self.encoder.plan(doc)).collect();
        // What is known is held here, since another thread's reading may push it out of the memory.
        let (mut known, missing) = self.memory().recall(plans.iter().flat_map(|plan| plan.passages.clone()));
        for (passage, vectors) in missing.iter().zip(self.encoder.read(&missing).await?) {
            let vectors: Arc<[f32]> = vectors.into();
            self.memory().put(passage, vectors.clone());
            known.insert(passage.clone(), vectors);
        }
        let reading = |plan: Plan| {
            let vectors: Vec<&[f32]> = plan.passages.iter().map(|passage| &*known[passage]).collect();
            Reading::new(plan.pieces, vectors.concat(), &self.meaning)
        };
        Ok(plans.into_iter().map(reading).collect())
    }
}
