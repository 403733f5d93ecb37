//! CSV and TSV as spreadsheets save them: any common separator, titles above the header, empty rows.

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use super::cell::same_name;
use super::rows::Row;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How far down the header may be.
const HEADER_LINES: usize = 30;

/// The rows under the header, which is the line that names the most of `fields`.
pub(super) fn rows(text: &str, fields: &[&str]) -> Result<Vec<Row>> {
    let (skipped, separator) = find_header(text, fields)
        .with_context(|| format!("no header names any of the columns {}", fields.join(", ")))?;
    let start: usize = text.split_inclusive('\n').take(skipped).map(str::len).sum();
    let text = &text[start..];

    let mut records = records(text, separator, true)?;
    if let Some(record) = badly_quoted(&records, separator) {
        // Many programs write TSV without quoting, and a story may well open with speech.
        ensure!(
            separator == b'\t',
            "line {}: a cell opens with a quotation mark that does not close it; \
             put the whole cell in quotes and double those inside it",
            skipped + record.line
        );
        records = self::records(text, separator, false)?;
    }

    records.retain(|record| record.cells.iter().any(|cell| !cell.is_empty()));
    let (header, body) = records.split_first().context("it has no rows")?;
    let names = &header.cells;
    for field in fields {
        let count = names.iter().filter(|name| same_name(name, field)).count();
        ensure!(count < 2, "line {}: two columns are called `{field}`", skipped + 1);
    }
    let width = |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let columns = width(names);
    body.iter()
        .filter(|record| record.cells != *names)
        .map(|record| {
            let line = skipped + record.line;
            if record.cells.len() < columns || width(&record.cells) > columns {
                bail!(
                    "line {line}: the header has {columns} cells and this row {}; a cell that holds a line \
                     break or {:?} needs quotes around it",
                    record.cells.len(),
                    char::from(separator)
                );
            }
            let cells = names.iter().zip(&record.cells);
            let cells = cells.map(|(name, cell)| (name.clone(), cell.as_str().into())).collect();
            Ok(Row { line, cells })
        })
        .collect()
}

/// The count of lines above the header, and the separator. With no fields to look for, the header
/// is the first line.
fn find_header(text: &str, fields: &[&str]) -> Option<(usize, u8)> {
    let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let candidates = lines.take(if fields.is_empty() { 1 } else { HEADER_LINES });
    let known = |name: &&str| fields.is_empty() || fields.iter().any(|field| same_name(name, field));
    candidates
        .flat_map(|(index, line)| {
            SEPARATORS
                .map(|separator| (line.split(char::from(separator)).filter(known).count(), index, separator))
        })
        .filter(|&(named, ..)| named > 0)
        .min_by_key(|&(named, ..)| std::cmp::Reverse(named))
        .map(|(_, index, separator)| (index, separator))
}

struct Record<'a> {
    line: usize,
    source: &'a str,
    cells: Vec<String>,
}

fn records(text: &str, separator: u8, quoting: bool) -> Result<Vec<Record<'_>>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .quoting(quoting)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut records = Vec::new();
    let mut cells = csv::StringRecord::new();
    loop {
        let start = reader.position().clone();
        if !reader.read_record(&mut cells)? {
            return Ok(records);
        }
        let source = &text[start.byte() as usize..reader.position().byte() as usize];
        let blank_lines = source.bytes().take_while(|&byte| byte == b'\n').count();
        records.push(Record {
            line: start.line() as usize + blank_lines,
            source: source.trim_matches('\n'),
            cells: cells.iter().map(|cell| cell.trim().to_owned()).collect(),
        });
    }
}

/// The first record that breaks RFC 4180's quoting. The `csv` crate reads on regardless, dropping
/// quotation marks or swallowing the rows that follow.
fn badly_quoted<'a>(records: &'a [Record<'a>], separator: u8) -> Option<&'a Record<'a>> {
    let separator = format!(r"\x{separator:02x}");
    let cell = format!(r#"(?:"(?:[^"]|"")*" *|[^"{separator}][^{separator}]*|)"#);
    let sound = Regex::new(&format!("^{cell}(?:{separator}{cell})*$")).expect("a valid pattern");
    records.iter().find(|record| !sound.is_match(record.source))
}
