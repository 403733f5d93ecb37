//! The corpora that `train` and `evaluate` are pointed at.

use std::path::PathBuf;

use anyhow::Result;

use crate::corpus::Splits;
use crate::similarity::RatedPairs;

/// Stories, rated pairs, or both.
#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct Data {
    /// Stories: one file, a folder with train, valid and test files, or a folder that holds stories/ and pairs/
    #[arg(value_name = "CORPUS")]
    corpus: Option<PathBuf>,
    /// Rated pairs: one file, or a folder with train and test files
    #[arg(long)]
    pairs: Option<PathBuf>,
}

impl Data {
    /// The folder that holds `stories/`, and perhaps `pairs/`, `human-rated/` and `retellings/`.
    pub fn root(&self) -> Option<&std::path::Path> {
        self.corpus.as_deref().filter(|folder| folder.join("stories").is_dir())
    }

    /// Reads both corpora, so that a bad row in either is named before any long work starts.
    pub fn open(&self) -> Result<(Option<Splits>, Option<RatedPairs>)> {
        let within = |name| self.root().map(|root| root.join(name)).filter(|folder| folder.is_dir());
        let stories = within("stories").or(self.corpus.clone()).map(Splits::open).transpose()?;
        let pairs = self.pairs.clone().or(within("pairs")).map(|path| RatedPairs::open(&path)).transpose()?;
        Ok((stories, pairs))
    }
}
