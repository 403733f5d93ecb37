//! What changed between two drafts, word by word.

use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::Result;
use crate::text::Limits;

/// A stretch of one draft or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    /// Which drafts have it.
    pub kind: ChangeKind,
    /// The text, as typed.
    pub text: String,
}

/// Which drafts have a stretch of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    /// Both.
    Same,
    /// Only the second.
    Added,
    /// Only the first.
    Removed,
}

/// The changes from draft `a` to draft `b`. Without the added stretches they spell `a`, and without
/// the removed ones `b`.
pub fn diff(a: &str, b: &str) -> Result<Vec<Change>> {
    Limits::INSPECT.parse(a)?;
    Limits::INSPECT.parse(b)?;
    let (old, new) = (pieces(a), pieces(b));
    let mut changes = Vec::new();
    let (mut removed, mut added) = (String::new(), String::new());
    let steps = capture_diff_slices(Algorithm::Myers, &old, &new);
    for (index, step) in steps.iter().enumerate() {
        let (before, after) = (old[step.old_range()].concat(), new[step.new_range()].concat());
        // A rewritten phrase reads better whole than word by word around its unchanged spaces.
        let within_a_change = before == " " && index > 0 && index + 1 < steps.len();
        if step.tag() == DiffTag::Equal && !within_a_change {
            flush(&mut changes, &mut removed, &mut added);
            changes.push(Change { kind: ChangeKind::Same, text: before });
        } else {
            removed += &before;
            added += &after;
        }
    }
    flush(&mut changes, &mut removed, &mut added);
    Ok(changes)
}

fn flush(changes: &mut Vec<Change>, removed: &mut String, added: &mut String) {
    for (kind, text) in [(ChangeKind::Removed, removed), (ChangeKind::Added, added)] {
        if !text.is_empty() {
            changes.push(Change { kind, text: std::mem::take(text) });
        }
    }
}

/// Words and what lies between them, in turn.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let (mut start, mut in_word) = (0, false);
    for (index, c) in text.char_indices() {
        let joins =
            || "'\u{2019}".contains(c) && text[index + c.len_utf8()..].starts_with(char::is_alphanumeric);
        let is_word = c.is_alphanumeric() || in_word && joins();
        if is_word != in_word && index > start {
            pieces.push(&text[start..index]);
            start = index;
        }
        in_word = is_word;
    }
    pieces.extend((start < text.len()).then_some(&text[start..]));
    pieces
}
