//! Where the lab's commands find their models and keep their cache.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use firstreader::model::ModelFiles;

use super::Store;

/// The options that every command that encodes has.
#[derive(clap::Args, Clone)]
pub struct Workplace {
    /// A folder of model files to use in place of the built-in ones of the same names
    #[arg(long, value_name = "FOLDER")]
    pub model: Option<PathBuf>,
    /// Where finished work is kept, so that an interrupted run resumes
    #[arg(long, value_name = "FOLDER", default_value = ".cache")]
    pub cache: PathBuf,
}

impl Workplace {
    /// The encoder and its cache.
    pub fn store(&self) -> Result<Store> {
        Store::open(ModelFiles::builtin_with(self.model.as_deref())?, &self.cache)
    }
}

/// Writes a model file whole or not at all.
pub fn save(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let (path, partial) = (folder.join(name), folder.join(format!("{name}.partial")));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&partial, bytes));
    written
        .and_then(|()| fs::rename(&partial, &path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    eprintln!("Wrote {}", path.display());
    Ok(())
}
