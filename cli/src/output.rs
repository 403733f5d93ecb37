//! Results as text for a terminal, as JSON and as CSV.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::failure::Failure;

const BAR_CELLS: usize = 10;
const EXCERPT_CHARACTERS: usize = 72;

pub fn print(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    print(&serde_json::to_string(value)?)
}

/// Prints a result or its error as JSON, and passes the error on.
pub fn print_json_or_failure(result: Result<impl Serialize>) -> Result<()> {
    match result {
        Ok(value) => print_json(&value),
        Err(error) => print_json(&Failure::from(&error)).and(Err(error)),
    }
}

/// A user's text without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// The opening of the stretch of `text` between two UTF-16 offsets, on one line.
pub fn excerpt(text: &str, start: u32, end: u32) -> String {
    let units: Vec<u16> = text.encode_utf16().take(end as usize).skip(start as usize).collect();
    let line = printable(&String::from_utf16_lossy(&units)).split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(EXCERPT_CHARACTERS) {
        Some((cut, _)) => {
            format!("{}...", line[..cut].rsplit_once(' ').map_or(&line[..cut], |(words, _)| words))
        }
        None => line,
    }
}

/// A line with a figure on the 1-5 scale and its bar.
pub fn rated(name: &str, rating: f32) -> String {
    let filled = ((rating - 1.0) / 4.0 * BAR_CELLS as f32).round() as usize;
    labelled(name, &format!("{rating:.1}  {:\u{b7}<BAR_CELLS$}", "\u{25a0}".repeat(filled)))
}

pub fn labelled(name: &str, value: &str) -> String {
    format!("  {name:<14}{value}")
}

/// Lines under a heading, after a blank line; or nothing if there are none.
pub fn section(heading: &str, lines: impl IntoIterator<Item = String>) -> String {
    let body: String = lines.into_iter().flat_map(|line| ["\n".into(), line]).collect();
    if body.is_empty() { body } else { format!("\n\n{heading}{body}") }
}

/// How a list of results is printed.
#[derive(clap::Args)]
#[group(multiple = false)]
pub struct ListFormat {
    /// Print one JSON array
    #[arg(long)]
    json: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
}

impl ListFormat {
    /// Prints `rows`: in full as JSON, or as the `cells` under `header`.
    pub fn print<T: Serialize, const N: usize>(
        &self,
        rows: &[T],
        header: [&str; N],
        cells: impl Fn(&T) -> [String; N],
    ) -> Result<()> {
        if self.json {
            return print_json(&rows);
        }
        let table: Vec<_> = [header.map(String::from)].into_iter().chain(rows.iter().map(cells)).collect();
        print(&if self.csv { csv(&table)? } else { columns(&table) })
    }
}

fn columns<const N: usize>(table: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| table.iter().map(|row| row[column].width()).fold(0, usize::max));
    let line = |row: &[String; N]| {
        let cells: String = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()))
            .collect();
        printable(cells.trim_end()).replace('\n', " ") + "\n"
    };
    table.iter().map(line).collect()
}

fn csv<const N: usize>(table: &[[String; N]]) -> Result<String> {
    // A spreadsheet runs a cell that opens with one of these, unless an apostrophe comes first.
    let inert = |cell: &String| match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell.clone(),
    };
    // With every text quoted, a spreadsheet that splits at semicolons finds no cell inside one.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for row in table {
        writer.write_record(row.iter().map(inert))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
