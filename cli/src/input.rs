//! Stories from files, folders and standard input.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use firstreader::import::{self, EXTENSIONS, MAX_FILE_BYTES};
use firstreader_lab::progress;
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use crate::failure::Unreadable;
use crate::output::printable;

/// Formats that are not read, but are named when a folder holds them, since they may be stories.
const REFUSED_EXTENSIONS: [&str; 3] = ["pdf", "doc", "pages"];

/// A story read from a file.
pub struct Story {
    pub file: String,
    pub title: Option<String>,
    pub text: String,
    /// The UTF-16 units above the text in a plain text file. Offsets in JSON count them too.
    pub offset: u32,
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| unreadable(path))?))
}

pub fn unreadable(path: &Path) -> Unreadable {
    Unreadable(path.display().to_string())
}

impl Story {
    pub fn read(path: &Path) -> Result<Self> {
        let file = path.display().to_string();
        let mut bytes = Vec::new();
        open(path)?
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .with_context(|| unreadable(path))?;
        let import::Imported { text, title } = import::read(&file, &bytes)?;
        let offset =
            import::decode(&bytes).strip_suffix(&text).map_or(0, |above| above.encode_utf16().count());
        Ok(Self { file, title, text, offset: offset as u32 })
    }
}

/// The files named, and the story files anywhere under the folders named, each once.
pub fn story_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    // Word leaves a lock file called ~$name beside an open document.
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '~']);
    let is_story = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS.iter().chain(&REFUSED_EXTENSIONS).any(|known| extension.eq_ignore_ascii_case(known))
    };
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in paths {
        // Standard input and pipes are in no folder, and have no canonical name.
        if path == "-" || path.metadata().is_ok_and(|kind| !kind.is_dir() && !kind.is_file()) {
            files.push(path.clone());
            continue;
        }
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry = entry.with_context(|| unreadable(path))?;
            if entry.path().is_file()
                && (entry.depth() == 0 || is_story(entry.path()))
                && seen.insert(entry.path().canonicalize().with_context(|| unreadable(path))?)
            {
                files.push(entry.into_path());
            }
        }
    }
    Ok(files)
}

/// Does `work` on each story, on all cores. One that fails is named and left out, unless all do.
pub fn each_story<T: Send>(
    task: &str,
    files: &[PathBuf],
    work: impl Fn(Story) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let bar = progress::bar(task, files.len());
    let attempt = |path: &PathBuf| {
        let story = Story::read(path)?;
        work(story).with_context(|| path.display().to_string())
    };
    let results: Vec<_> = files.par_iter().map(attempt).inspect(|_| bar.inc(1)).collect();
    drop(bar);

    let (mut done, mut failures) = (Vec::new(), Vec::new());
    for result in results {
        result.map_or_else(|error| failures.push(error), |value| done.push(value));
    }
    let fatal = done.is_empty().then(|| {
        let none = || {
            anyhow!("it holds no file ending in {}", EXTENSIONS.join(", "))
                .context(Unreadable("The folder".into()))
        };
        failures.pop().unwrap_or_else(none)
    });
    for error in failures {
        eprintln!("skipped: {}", printable(&format!("{error:#}")));
    }
    fatal.map_or(Ok(done), Err)
}
