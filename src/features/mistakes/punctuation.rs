//! A mark that is doubled, or has its space on the wrong side.

use std::ops::Range;

use crate::features::lists::SPELLING;
use crate::features::scan::Scan;

const SPACE_AFTER: &str = "A space is missing after this mark.";

pub fn check(scan: &Scan, index: usize) -> Option<(Range<usize>, String)> {
    if let Some(point) = joined_sentences(scan, index) {
        return Some((point..point + 1, SPACE_AFTER.into()));
    }
    let gap = scan.gap(index);
    let end = scan.range(index).end;
    let between_letters = || scan.doc.text[end + gap.len()..].starts_with(|c: char| c.is_ascii_alphabetic());
    let (length, note) = match gap.as_bytes() {
        [b',' | b';' | b'!'] if between_letters() && scan.word(index) != "tl" => (1, SPACE_AFTER),
        [b' ', b',' | b';' | b'.' | b'!' | b'?', b' ' | b'\n', ..] => (2, "No space goes before this mark."),
        [b' ', b',' | b'.' | b'!' | b'?'] if index + 1 == scan.doc.words.len() => {
            (2, "No space goes before this mark.")
        }
        [b' ', b','] if between_letters() => (2, "The space goes after this mark."),
        [b'.', b'.'] | [b'.', b'.', b' ' | b'\n', ..] => {
            (2, "Use one point to end a sentence, or three to trail off.")
        }
        [b',', b',' | b';', ..] | [b';', b';' | b',', ..] | [b',', b'.', b' ' | b'\n', ..] => {
            (2, "One of these marks is enough.")
        }
        _ => return None,
    };
    Some((end..end + length, note.into()))
}

/// The point in "home.Then", which reads as one word as "example.org" does.
fn joined_sentences(scan: &Scan, index: usize) -> Option<usize> {
    let (last, first) = scan.word(index).split_once('.')?;
    let common = |word| SPELLING.get(word).is_some_and(|&common| common > 0);
    let capital = scan.doc.word(index)[last.len() + 1..].starts_with(char::is_uppercase);
    (capital && last.len() > 1 && common(last) && (common(first) || first == "i"))
        .then(|| scan.range(index).start + last.len())
}
