//! The cache's files. Each run appends to a file of its own, so a record cut short spoils nothing.
//!
//! A record is a passage's 64-bit hash, a 64-bit count of bytes, and its vectors at full precision.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use firstreader::encoder::Passage;

const HEADER: u64 = 16;

pub struct Log {
    folder: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    files: Vec<File>,
    /// Which of the files this run writes to, once it has written.
    own: Option<usize>,
    /// For each hash: the file, the offset and the count of bytes.
    places: HashMap<u64, (usize, u64, u64)>,
}

fn key(passage: &Passage) -> u64 {
    let mut hasher = DefaultHasher::new();
    passage.hash(&mut hasher);
    hasher.finish()
}

impl Log {
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the cache {}", folder.display()))?;
        let mut state = State::default();
        for entry in fs::read_dir(folder)? {
            let mut file = BufReader::with_capacity(HEADER as usize, File::open(entry?.path())?);
            let (size, mut offset) = (file.get_ref().metadata()?.len(), HEADER);
            let mut header = [0u64; 2];
            while file.read_exact(bytemuck::bytes_of_mut(&mut header)).is_ok()
                && header[1] <= size.saturating_sub(offset)
            {
                let [key, length] = header;
                state.places.insert(key, (state.files.len(), offset, length));
                file.seek_relative(length as i64)?;
                offset += length + HEADER;
            }
            state.files.push(file.into_inner());
        }
        Ok(Self { folder: folder.into(), state: Mutex::new(state) })
    }

    pub fn get(&self, passage: &Passage) -> Result<Option<Vec<f32>>> {
        let state = self.state.lock().expect("no holder panics");
        let Some(&(file, offset, length)) = state.places.get(&key(passage)) else {
            return Ok(None);
        };
        let (mut file, mut vectors) = (&state.files[file], vec![0.0; length as usize / size_of::<f32>()]);
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(bytemuck::cast_slice_mut(&mut vectors))?;
        Ok(Some(vectors))
    }

    pub fn put(&self, passage: &Passage, vectors: &[f32]) -> Result<()> {
        let mut state = self.state.lock().expect("no holder panics");
        let own = match state.own {
            Some(own) => own,
            None => {
                state
                    .files
                    .push(tempfile::Builder::new().prefix("run-").tempfile_in(&self.folder)?.keep()?.0);
                state.files.len() - 1
            }
        };
        state.own = Some(own);
        let (key, bytes) = (key(passage), bytemuck::cast_slice::<f32, u8>(vectors));
        let offset = state.files[own].seek(SeekFrom::End(0))? + HEADER;
        state.files[own].write_all(&[bytemuck::bytes_of(&[key, bytes.len() as u64]), bytes].concat())?;
        state.places.insert(key, (own, offset, bytes.len() as u64));
        Ok(())
    }
}
