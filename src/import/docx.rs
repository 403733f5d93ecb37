//! Word's main part. Comments, headers and footnotes are other parts, which are never opened.

use super::FileProblem;
use super::prose::Prose;
use super::xml::{Node, attribute, walk};

/// Deleted and moved-away text, superseded formatting, text boxes and pronunciation guides.
/// `Choice` repeats what its `Fallback` holds.
const SKIPPED: [&str; 9] =
    ["del", "moveFrom", "pPrChange", "rPrChange", "drawing", "pict", "object", "Choice", "rt"];

pub(super) fn read(xml: &str) -> Result<Prose, FileProblem> {
    let mut prose = Prose::default();
    let (mut in_text, mut in_properties, mut hidden, mut joins_next) = (false, false, false, false);
    walk(xml, &SKIPPED, |node| match node {
        Node::Open("pPr", _) => in_properties = true,
        Node::Close("pPr") => in_properties = false,
        Node::Open("pStyle", style) => {
            let style = attribute(style, "val");
            if style == "Title" || style.starts_with("Heading") {
                prose.mark_heading();
            }
        }
        // Among a paragraph's properties, this deletes the break at its end.
        Node::Open("del" | "moveFrom", _) => joins_next |= in_properties,
        Node::Close("p") if joins_next => joins_next = false,
        Node::Close("p") => prose.end_paragraph(),
        _ if in_properties => {}
        Node::Open("vanish", flag) => hidden = !matches!(&*attribute(flag, "val"), "0" | "false" | "off"),
        Node::Close("r") => hidden = false,
        _ if hidden => {}
        Node::Open("t", _) => in_text = true,
        Node::Close("t") => in_text = false,
        Node::Text(text) if in_text => prose.push(text),
        Node::Open("tab", _) => prose.push(" "),
        Node::Open("noBreakHyphen", _) => prose.push("-"),
        Node::Open("br" | "cr", _) => prose.end_line(),
        _ => {}
    })?;
    Ok(prose)
}
