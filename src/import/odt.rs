//! OpenDocument's content part. Headers and footers are in another part, which is never opened.

use rustc_hash::FxHashSet;

use super::FileProblem;
use super::prose::Prose;
use super::xml::{Node, attribute, walk};

/// Deleted text, comments, footnotes, text boxes, contents pages and pronunciation guides.
const SKIPPED: [&str; 7] =
    ["tracked-changes", "annotation", "note", "frame", "custom-shape", "table-of-content", "ruby-text"];

pub(super) fn read(xml: &str) -> Result<Prose, FileProblem> {
    let mut prose = Prose::default();
    let mut is_text_document = false;
    // A title with any formatting of its own gets a style derived from Title.
    let mut title_styles = FxHashSet::from_iter(["Title".to_owned()]);
    walk(xml, &SKIPPED, |node| match node {
        Node::Open("style", style) if attribute(style, "parent-style-name") == "Title" => {
            title_styles.insert(attribute(style, "name"));
        }
        Node::Open("text", _) => is_text_document = true,
        _ if !is_text_document => {}
        Node::Open("h", _) => prose.mark_heading(),
        Node::Open("p", paragraph) if title_styles.contains(&attribute(paragraph, "style-name")) => {
            prose.mark_heading();
        }
        Node::Close("p" | "h") => prose.end_paragraph(),
        Node::Open("s" | "tab", _) => prose.push(" "),
        Node::Open("line-break", _) => prose.end_line(),
        Node::Text(text) => prose.push(text),
        _ => {}
    })?;
    if is_text_document { Ok(prose) } else { Err(FileProblem::NotText) }
}
