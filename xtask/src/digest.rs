//! Content hashes: they name and verify the site's files, and tell when a slow step can be skipped.

use std::path::{Path, PathBuf};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest as _, Sha256};
use walkdir::WalkDir;
use xshell::Shell;

pub struct Digest([u8; 32]);

impl Digest {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// Of the contents of every file at or beneath `paths`.
    pub fn of_files(sh: &Shell, paths: &[&str]) -> Result<Self> {
        let mut digests = Vec::new();
        for file in files(sh, paths)? {
            digests.extend(Self::of(sh.read_binary_file(file)?).0);
        }
        Ok(Self::of(digests))
    }

    /// Short enough for a file's name.
    pub fn id(&self) -> String {
        self.0[..6].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// As Subresource Integrity spells it.
    pub fn integrity(&self) -> String {
        format!("sha256-{}", BASE64_STANDARD.encode(self.0))
    }

    /// Does `work` unless `stamp` records that it last succeeded on this same input.
    pub fn unless_done(
        &self,
        sh: &Shell,
        stamp: impl AsRef<Path>,
        work: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if sh.read_file(&stamp).is_ok_and(|done| done == self.id()) {
            return Ok(());
        }
        sh.remove_path(&stamp)?;
        work()?;
        Ok(sh.write_file(stamp, self.id())?)
    }
}

/// Every file at or beneath `paths`, relative to the repository, in a stable order.
pub fn files(sh: &Shell, paths: &[&str]) -> Result<Vec<PathBuf>> {
    let root = sh.current_dir();
    let mut files = Vec::new();
    for entry in paths.iter().flat_map(|path| WalkDir::new(root.join(path)).sort_by_file_name()) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(&root)?.to_owned());
        }
    }
    Ok(files)
}
