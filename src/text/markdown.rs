//! Removes the Markdown marks that writers type into plain text, and keeps their words.
//!
//! A CommonMark parser would also read indented paragraphs as code and `<Nell>` as a tag, which
//! prose does not mean.

use super::glyphs::{Glyph, at, run};

/// The longest link target that is looked for.
const LONGEST_TARGET: usize = 500;

/// Strips emphasis, escapes, link targets and a leading heading or bullet mark from a paragraph.
pub fn strip(paragraph: &[Glyph]) -> Vec<Glyph> {
    let opening = run(paragraph, |ch| "#•".contains(ch));
    let mut index = if at(paragraph, opening) == ' ' { opening } else { 0 };
    let mut kept: Vec<Glyph> = Vec::with_capacity(paragraph.len());
    let mut bracket = None;
    while let Some(&glyph) = paragraph.get(index) {
        let rest = &paragraph[index..];
        let before = at(paragraph, index.wrapping_sub(1));
        index += 1;
        match glyph.ch {
            '*' | '`' => {}
            '\\' if at(rest, 1).is_ascii_punctuation() || rest.len() == 1 => {}
            '~' if before == '~' || at(rest, 1) == '~' => {}
            '_' if !(before.is_alphanumeric() && at(rest, 1).is_alphanumeric()) => {}
            ']' if let (Some(opened), Some(length)) = (bracket.take(), target(&rest[1..])) => {
                kept.remove(opened);
                index += length;
            }
            ch => {
                if ch == '[' {
                    bracket = Some(kept.len());
                }
                kept.push(glyph);
            }
        }
    }
    kept
}

/// The length of a link's `(target)` at the start of `glyphs`.
fn target(glyphs: &[Glyph]) -> Option<usize> {
    let near = &glyphs[..glyphs.len().min(LONGEST_TARGET)];
    let length = run(near, |ch| ch != ')' && ch != ' ');
    (at(near, 0) == '(' && at(near, length) == ')').then_some(length + 1)
}
