//! "A" before a vowel sound, and "an" before any other.

use crate::text::among;
use std::ops::Range;

use super::suggest;
use crate::features::lists::SPELLING;
use crate::features::scan::Scan;

/// After these, or before those, "a" is the letter or a label: "option a is".
const LABELLED: &str = "the letter option plan part point type vitamin exhibit person grade";
const NOT_NOUN_PHRASES: &str = "and or is in on of at as if it are into unless until";

pub fn check(scan: &Scan, index: usize) -> Option<(Range<usize>, String)> {
    let article = scan.word(index);
    if !matches!(article, "a" | "an") || scan.is_name(index) || among(LABELLED, scan.behind(index, 1)) {
        return None;
    }
    // The sound of a letter, an initialism or an unknown word cannot be told from its spelling.
    let next = scan.ahead(index, 1).split('-').next()?;
    let sayable =
        next.len() > 2 && next.contains(['a', 'e', 'i', 'o', 'u', 'y']) && SPELLING.contains_key(next);
    if !sayable
        || among(NOT_NOUN_PHRASES, next)
        || scan.doc.word(index + 1).chars().skip(1).any(char::is_uppercase)
    {
        return None;
    }
    let wanted = if opens_with_vowel(next)? { "an" } else { "a" };
    (article != wanted)
        .then(|| (scan.through(index, index + 1), suggest(&format!("{wanted} {}", scan.doc.word(index + 1)))))
}

/// `None` where speakers differ.
fn opens_with_vowel(word: &str) -> Option<bool> {
    let opens = |starts: &str| starts.split(' ').any(|start| word.starts_with(start));
    match () {
        _ if opens("herb histor hotel homage heroic horrif hyster habitu humbl") => None,
        _ if opens("hour honest honor honour heir unin unim unid oner") => Some(true),
        _ if opens("uni unan use usa usi usu ute uti uto ura ure uri uro uk ubi uv eu ew one once ouija") => {
            Some(false)
        }
        _ => Some(opens("a e i o u")),
    }
}
