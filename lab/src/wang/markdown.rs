//! Markdown tables whose rows are written as format strings.

/// A table from a header and rows whose cells are separated by ` | `.
pub fn table(header: &str, rows: impl IntoIterator<Item = String>) -> String {
    let cells = |row: String| row.split(" | ").map(String::from).collect();
    crate::markdown::table(&header.split(" | ").collect::<Vec<_>>(), rows.into_iter().map(cells))
}
