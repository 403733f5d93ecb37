//! Keeps the results of long runs, so that a rerun repeats none of them.

use std::fs;
use std::hash::{BuildHasher, Hash};
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use rustc_hash::FxBuildHasher;
use serde::{Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;

/// A folder of results, each named for what it is and for everything that it depends on.
#[derive(Clone, Debug, clap::Args)]
pub struct Cache {
    /// Where finished runs are kept; delete it to repeat them
    #[arg(long = "cache", value_name = "FOLDER", default_value = ".cache/wang")]
    pub folder: PathBuf,
}

/// A number that changes whenever `value` does.
pub fn fingerprint(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Cache {
    /// What `run` gave before for this `name` and these `inputs`, or what it gives now.
    pub fn get<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        inputs: impl Hash,
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let path = self
            .folder
            .join(format!("{name}-{:016x}.json", fingerprint((env!("CARGO_PKG_VERSION"), inputs))));
        if path.exists() {
            return serde_json::from_slice(&fs::read(&path)?)
                .with_context(|| format!("{} is damaged; delete it", path.display()));
        }
        fs::create_dir_all(&self.folder).with_context(|| format!("cannot make {}", self.folder.display()))?;
        let start = Instant::now();
        let result = run()?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(&serde_json::to_vec(&result)?)?;
        file.persist(path)?;
        eprintln!("{name}: done in {:.0?}", start.elapsed());
        Ok(result)
    }
}
