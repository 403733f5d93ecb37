//! Train, valid and test.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::story::{Story, read_stories};

/// A story corpus in three parts: fit on `train`, choose on `valid`, report on `test`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Splits {
    /// The stories to fit on.
    pub train: Vec<Story>,
    /// The stories to choose and calibrate on.
    pub valid: Vec<Story>,
    /// The stories to report on.
    pub test: Vec<Story>,
}

impl Splits {
    /// Reads a folder with files called `train`, `valid` and `test`, or splits one file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if path.is_dir() {
            let read = |name| read_stories(split_file(path, name)?);
            return Ok(Self { train: read("train")?, valid: read("valid")?, test: read("test")? });
        }
        let splits = Self::by_question(read_stories(path)?);
        ensure!(
            [&splits.train, &splits.valid, &splits.test].iter().all(|part| !part.is_empty()),
            "{} has too few questions to split; add more, or give a folder with train, valid and test files",
            path.display()
        );
        Ok(splits)
    }

    /// Deals out about 70%, 15% and 15% of the questions, each with all its answers. A question's
    /// part depends on its `question_id` alone, so a growing corpus never moves a test story.
    pub fn by_question(stories: Vec<Story>) -> Self {
        let mut splits = Self::default();
        for story in stories {
            match hash(&story.question_id) % 100 {
                0..70 => splits.train.push(story),
                70..85 => splits.valid.push(story),
                _ => splits.test.push(story),
            }
        }
        splits
    }
}

/// The one file in `folder` called `name`, with any extensions: `train.csv`, `train.jsonl.gz`.
pub fn split_file(folder: &Path, name: &str) -> Result<PathBuf> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files: Vec<_> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.retain(|file| file.is_file() && file.file_prefix().is_some_and(|p| p.eq_ignore_ascii_case(name)));
    match files.as_slice() {
        [file] => Ok(file.clone()),
        [] => bail!("{} has no {name} file, such as {name}.csv or {name}.jsonl", folder.display()),
        _ => bail!("{} has more than one {name} file; keep one", folder.display()),
    }
}

/// CRC-32, because it is the same on every machine and in every release.
pub(crate) fn hash(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
