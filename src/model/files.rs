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

    /// The shipped models, with those that `firstreader train` wrote to `trained` in their place.
    /// `trained` is a folder of `.frm` files, or one of them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn builtin_with(trained: Option<&std::path::Path>) -> Result<Self> {
        let mut files = Self::builtin();
        let Some(trained) = trained else { return Ok(files) };
        let fault = |cause: std::io::Error| bad_model(&trained.to_string_lossy(), cause);
        let mut paths = vec![trained.to_owned()];
        if trained.is_dir() {
            paths = trained.read_dir().map_err(fault)?.flatten().map(|entry| entry.path()).collect();
            paths.retain(|path| path.extension().is_some_and(|ending| ending == "frm"));
        }
        if paths.is_empty() {
            return Err(bad_model(&trained.to_string_lossy(), "the folder holds no .frm file"));
        }
        let name =
            |path: &std::path::Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !paths.iter().any(|path| files.0.contains_key(&name(path))) {
            let cause = "no model goes by that name, so keep the name that training gave it";
            return Err(bad_model(&name(&paths[0]), cause));
        }
        for path in paths {
            files.insert(name(&path), std::fs::read(&path).map_err(fault)?);
        }
        Ok(files)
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
