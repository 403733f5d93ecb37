//! A missing capital: on "I", on a day or month, or after a full stop.

use std::ops::Range;

use super::suggest;
use crate::features::lists::SPELLING;
use crate::features::scan::Scan;

pub fn check(scan: &Scan, index: usize) -> Option<(Range<usize>, String)> {
    let word = scan.word(index);
    let needs_capital = match word {
        // Not the numeral in "(i)" or "i.", nor the dialect "i' the".
        "i" => !scan.gap(index).starts_with([')', '.', '\'', '/']),
        "i'm" | "i'd" | "i'll" | "i've" => true,
        "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday" => true,
        "january" | "february" | "april" | "june" | "july" | "september" | "october" | "november"
        | "december" => true,
        _ => follows_full_stop(scan, index) && SPELLING.contains_key(word),
    };
    (needs_capital && scan.is_lower_case(index))
        .then(|| (scan.range(index), suggest(&(word[..1].to_uppercase() + &word[1..]))))
}

/// Verse and asides may open a line, or follow "!" and "...", in lower case.
fn follows_full_stop(scan: &Scan, index: usize) -> bool {
    let Some(before) = index.checked_sub(1) else { return false };
    // An unknown or rare word before a point may well be an abbreviation.
    let abbreviated =
        || scan.word(before).len() <= 4 && SPELLING.get(scan.word(before)).is_none_or(|&common| common == 0);
    matches!(scan.gap(before), ". " | ".\n") && scan.opens_sentence(index) && !abbreviated()
}
