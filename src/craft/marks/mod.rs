//! The six craft marks, one a file. All keep to the narration: people speak as they speak.

mod adverb;
mod imagery;
mod long_sentence;
mod passive;
mod repeat;

use std::ops::Range;

use serde::Serialize;

use crate::features::mistakes;
use crate::features::scan::Scan;
use crate::text::Document;

/// What a mark points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MarkKind {
    /// A sentence with more than 30 words of narration.
    LongSentence,
    /// A word used again within 25 words.
    Repeat,
    /// An adverb in -ly.
    Adverb,
    /// A verb in the passive voice.
    Passive,
    /// A likely mistake.
    Mistake,
    /// Something that a reader can picture.
    Imagery,
}

/// A mark, placed in [`Document::text`].
pub struct Found {
    pub kind: MarkKind,
    pub range: Range<usize>,
    pub note: String,
}

/// Every mark, in order of their starts.
pub fn find(doc: &Document) -> Vec<Found> {
    let scan = Scan::new(doc);
    let finders = [long_sentence::find, repeat::find, adverb::find, passive::find, imagery::find];
    let mut marks: Vec<Found> = finders.iter().flat_map(|find| find(&scan)).collect();
    let mistakes = mistakes::find(doc).into_iter();
    marks.extend(mistakes.map(|found| Found {
        kind: MarkKind::Mistake,
        range: found.range,
        note: found.note,
    }));
    marks.sort_by_key(|mark| mark.range.start);
    marks
}
