//! Removes the Markdown marks that writers type into plain text, and keeps their words.
//!
//! A CommonMark parser would also read indented paragraphs as code and `<Nell>` as a tag, which
//! prose does not mean.

use super::glyphs::{Glyph, at, run};

/// What Reddit's editor leaves in a post's source, and what each stands for.
const ENTITIES: [(&str, Option<char>); 3] = [("&#x200B;", None), ("&nbsp;", Some(' ')), ("&amp;", Some('&'))];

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
            '`' if before.is_alphabetic() && at(rest, 1).is_alphabetic() => {
                kept.push(Glyph { ch: '\'', ..glyph })
            }
            '*' | '`' => {}
            '&' if let Some((name, ch)) = ENTITIES.into_iter().find(|(name, _)| spells(rest, name)) => {
                kept.extend(ch.map(|ch| Glyph { ch, ..glyph }));
                index += name.len() - 1;
            }
            '\\' if at(rest, 1).is_ascii_punctuation() || rest.len() == 1 => {}
            '~' if before == '~' || at(rest, 1) == '~' => {}
            '_' if !(before.is_alphanumeric() && at(rest, 1).is_alphanumeric()) => {}
            ']' if let Some(opened) = bracket.take()
                && let Some(length) = target(&rest[1..]) =>
            {
                kept.remove(opened);
                // A picture's mark stands alone before its bracket.
                if opened > 0 && kept[opened - 1].ch == '!' && at(&kept, opened.wrapping_sub(2)) == ' ' {
                    kept.remove(opened - 1);
                }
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

fn spells(glyphs: &[Glyph], word: &str) -> bool {
    word.chars().enumerate().all(|(index, ch)| at(glyphs, index) == ch)
}

/// The length of a link's `(target)` at the start of `glyphs`. Stopping at the next link keeps the search linear.
fn target(glyphs: &[Glyph]) -> Option<usize> {
    let length = run(glyphs, |ch| !") [".contains(ch));
    (at(glyphs, 0) == '(' && at(glyphs, length) == ')').then_some(length + 1)
}
