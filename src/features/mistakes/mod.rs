//! Likely mistakes, one rule a file.
//!
//! A false flag costs a writer more than a missed one, so every rule is narrow, and all of them
//! leave dialogue, dialect and invented names alone.

mod article;
mod capitals;
mod confusion;
mod doubled;
mod punctuation;
mod spelling;

use std::ops::Range;

use super::scan::{Scan, quoted};
use crate::text::Document;

/// Something that a copy editor would query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place in [`Document::text`].
    pub range: Range<usize>,
    /// The rule that found it.
    pub rule: &'static str,
    /// What to tell the writer.
    pub note: String,
}

/// Looks at the word with this index, and gives the place of what is wrong and a note on it.
type Rule = fn(&Scan, usize) -> Option<(Range<usize>, String)>;

const RULES: [(&str, Rule); 6] = [
    ("doubled", doubled::check),
    ("confusion", confusion::check),
    ("article", article::check),
    ("spelling", spelling::check),
    ("capitals", capitals::check),
    ("punctuation", punctuation::check),
];

/// The likely mistakes in a text, in order and without overlaps.
///
/// ```
/// use firstreader::{features::mistakes, text::Document};
///
/// let doc = Document::parse("Qirrith could of left. \"Ain't no no way,\" he said.");
/// let found = mistakes::find(&doc);
/// assert_eq!(found.len(), 1);
/// assert_eq!(&doc.text[found[0].range.clone()], "could of");
/// ```
pub fn find(doc: &Document) -> Vec<Mistake> {
    let scan = Scan::new(doc);
    let mut found: Vec<Mistake> = Vec::new();
    for index in scan.narration() {
        for (rule, check) in RULES {
            if let Some((range, note)) = check(&scan, index)
                && found.last().is_none_or(|last| last.range.end <= range.start)
            {
                found.push(Mistake { range, rule, note });
            }
        }
    }
    spelling::spare_coinages(&scan, &mut found);
    found
}

fn suggest(wording: &str) -> String {
    format!("Did you mean {}?", quoted(wording))
}
