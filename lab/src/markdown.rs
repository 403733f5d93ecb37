//! Tables for the terminal and the manual.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// A Markdown table. A cell stays text, on one line, whatever it holds.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let plain = |cell: &str| cell.replace(['\n', '\r'], " ").replace('|', "\\|").replace('<', "&lt;");
    let head = [header.iter().map(|cell| plain(cell)).collect(), vec!["---".into(); header.len()]];
    let body = rows.into_iter().map(|row| row.iter().map(|cell| plain(cell)).collect());
    head.into_iter().chain(body).map(line).collect()
}

/// Replaces what stands between the lines `<!-- NAME -->` and `<!-- end -->` in a page.
pub fn replace_section(page: &Path, name: &str, content: &str) -> Result<()> {
    let text = fs::read_to_string(page).with_context(|| format!("cannot read {}", page.display()))?;
    let (open, close) = (format!("<!-- {name} -->"), "<!-- end -->");
    let parts = text.split_once(&open).and_then(|(before, rest)| Some((before, rest.split_once(close)?.1)));
    let (before, after) = parts.with_context(|| format!("{} has no {open} ... {close}", page.display()))?;
    fs::write(page, format!("{before}{open}\n{content}{close}{after}"))
        .with_context(|| format!("cannot write {}", page.display()))
}
