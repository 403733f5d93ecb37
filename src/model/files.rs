//! A set of model files by name, wherever they came from.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{ModelFile, file::bad_model};
use crate::Result;

/// Model files by name.
#[derive(Clone, Default)]
pub struct ModelFiles(BTreeMap<String, Cow<'static, [u8]>>);

impl ModelFiles {
    /// The shipped models, which native programs carry within them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn builtin() -> Self {
        let shipped: &[(&str, &'static [u8])] = &include!(concat!(env!("OUT_DIR"), "/models.rs"));
        Self(shipped.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect())
    }

    /// Adds a file, in place of any of that name.
    pub fn insert(&mut self, name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(name.into(), bytes.into());
    }

    /// Opens the file called `name`, which must hold a model of the given kind.
    pub fn open(&self, name: &str, kind: &str) -> Result<ModelFile<'_>> {
        let bytes = self.0.get(name).ok_or_else(|| bad_model(name, "it is missing"))?;
        ModelFile::open(name, bytes, kind)
    }
}
