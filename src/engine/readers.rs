//! The paper's five readers on the CNN, which are loaded only for a user who asks for one.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Engine;
use crate::model::ModelFiles;
use crate::quality::UpvoteEstimate;
use crate::readers::ReaderKind;
use crate::readers::cnn::CnnReaders;
use crate::text::Document;
use crate::{Audience, Error, Result};

/// The readers, and which of them have passed their known-answer check on the engine's device.
pub(super) struct Loaded {
    readers: CnnReaders,
    checked: [AtomicBool; ReaderKind::ALL.len()],
}

impl Engine {
    /// The files that [`Engine::load_readers`] opens.
    pub const READER_FILES: &[&str] = CnnReaders::FILES;

    /// Loads the readers that a request can name. Once they are loaded, this does nothing.
    pub fn load_readers(&self, files: &ModelFiles) -> Result<()> {
        if self.readers.get().is_none() {
            let readers = CnnReaders::load(files, &self.device)?;
            self.readers.get_or_init(|| Loaded { readers, checked: Default::default() });
        }
        Ok(())
    }

    /// One reader's estimate for a story and its question, if it has one.
    pub(super) async fn reader_upvotes(
        &self,
        kind: ReaderKind,
        docs: &[Document],
        audience: Audience,
    ) -> Result<UpvoteEstimate> {
        let Loaded { readers, checked } = self.readers.get().ok_or_else(|| Error::BadModel {
            name: Self::READER_FILES[1].into(),
            cause: "it has not been loaded".into(),
        })?;
        if !checked[kind as usize].load(Relaxed) {
            readers.check(kind).await?;
            checked[kind as usize].store(true, Relaxed);
        }
        let log = readers.expected_log(kind, &docs[0], docs.get(1), audience).await?;
        Ok(UpvoteEstimate::new(audience, log.mean, log.errors))
    }
}
