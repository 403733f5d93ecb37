//! From a file to rows of named cells.

use std::{fs, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::read::MultiGzDecoder;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::cell::{Cell, field_names, same_name};
use super::table;

/// One record of a file.
pub(crate) struct Row {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub cells: Map<String, Value>,
}

impl Row {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(T::deserialize(Cell(&Value::Object(self.cells.clone())))?)
    }

    /// The row's labels, nested under `model_labels` or `labels`, or in columns of their own.
    pub fn labels<T: DeserializeOwned + Default + PartialEq>(&self) -> Result<Option<T>> {
        self.group(&["model_labels", "labels"], "")
    }

    /// A part of the row that JSON nests under one of `names` and a spreadsheet spreads over
    /// columns called `name.field` or `prefix` + `field`. `None` when all of it is blank.
    pub fn group<T>(&self, names: &[&str], prefix: &str) -> Result<Option<T>>
    where
        T: DeserializeOwned + Default + PartialEq,
    {
        let is_group = |key: &str| names.iter().any(|name| same_name(key, name));
        let nested = self.cells.iter().find(|(key, value)| value.is_object() && is_group(key));
        let group = match nested {
            Some((_, value)) => T::deserialize(Cell(value))?,
            None => {
                let columns = self.cells.iter().filter_map(|(key, value)| {
                    let field = match key.split_once('.') {
                        Some((name, field)) if is_group(name) => field.to_owned(),
                        _ => key.to_lowercase().strip_prefix(prefix)?.to_owned(),
                    };
                    Some((field, value.clone()))
                });
                T::deserialize(Cell(&Value::Object(columns.collect())))?
            }
        };
        Ok((group != T::default()).then_some(group))
    }

    /// Stands in for an `id` that the file does not give.
    pub fn place(&self, path: &Path) -> String {
        format!("{}:{}", path.file_name().unwrap_or_default().display(), self.line)
    }
}

/// Reads each row of a CSV, TSV or JSON Lines file, gzipped or not, as a `T`.
///
/// Columns match fields whatever their case and separators (`Question ID` is `question_id`), a
/// blank cell counts as absent, and numbers and yes-or-no cells may be spelled as people type them.
/// `#[serde(flatten)]` and untagged enums get cells as they are, without that leniency.
pub fn read_rows<T: DeserializeOwned>(path: impl AsRef<Path>) -> Result<Vec<T>> {
    read_with(path.as_ref(), Row::parse)
}

/// Like [`read_rows`], with `convert` making each `T`.
pub(crate) fn read_with<T: DeserializeOwned>(
    path: &Path,
    convert: impl Fn(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    let read = || {
        let text = text_of(path)?;
        ensure!(!text.trim().is_empty(), "it is empty");
        let is_object = |line: &str| line.trim_start().starts_with('{') && line.contains("\":");
        let rows = if text.trim_start().lines().take(2).any(is_object) {
            json_lines(&text)?
        } else {
            table::rows(&text, field_names::<T>())?
        };
        ensure!(!rows.is_empty(), "it has no rows");
        let convert = |row| convert(row).with_context(|| format!("line {}", row.line));
        rows.iter().map(convert).collect::<Result<_>>()
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn text_of(path: &Path) -> Result<String> {
    let mut bytes = fs::read(path)?;
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let mut unzipped = Vec::new();
        let mut gzip = MultiGzDecoder::new(bytes.as_slice());
        gzip.read_to_end(&mut unzipped).context("the gzip data is damaged or cut short")?;
        bytes = unzipped;
    }
    let text = firstreader::import::decode(&bytes);
    ensure!(!text.chars().take(64).any(|c| c == '\0'), "it is not text; save a spreadsheet as \"CSV UTF-8\"");
    ensure!(
        !text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')),
        "it is one JSON array; write one object a line, as `jq -c '.[]'` does"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn json_lines(text: &str) -> Result<Vec<Row>> {
    let lines = (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty());
    lines
        .map(|(line, json)| match serde_json::from_str(json) {
            Ok(cells) => Ok(Row { line, cells }),
            Err(error) => Err(anyhow!(
                "line {line}: not one whole JSON object (NaN is not JSON); see column {}",
                error.column()
            )),
        })
        .collect()
}
