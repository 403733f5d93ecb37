//! Corpus files that the lab writes.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

/// Never replaces a file, which may hold hours of labelling, or the ids that labels refer to.
pub fn create(path: &Path) -> Result<BufWriter<File>> {
    Ok(BufWriter::new(File::create_new(path).with_context(|| format!("cannot create {}", path.display()))?))
}

/// Writes a new file of JSON Lines.
pub fn write_rows(path: &Path, rows: impl IntoIterator<Item = impl Serialize>) -> Result<()> {
    let mut file = create(path)?;
    for row in rows {
        writeln!(file, "{}", serde_json::to_string(&row)?)?;
    }
    Ok(file.flush()?)
}
