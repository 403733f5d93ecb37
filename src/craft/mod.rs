//! What an editor would point at: marks in the text, notes on passages, and what changed between
//! drafts. None of it needs a model file.

mod diff;
mod marks;
mod notes;

use serde::Serialize;

pub use diff::{Change, ChangeKind, diff};
pub use marks::MarkKind;
pub use notes::{Note, notes};

use crate::Result;
use crate::features::stats::{Stats, dialogue_share};
use crate::features::tone;
use crate::text::{Limits, Span};

/// A text's figures, marks and shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Inspection {
    /// Its counts and readability.
    pub stats: Stats,
    /// In order of their starts. Marks of different kinds may overlap.
    pub marks: Vec<Mark>,
    /// Every sentence, in order.
    pub sentences: Vec<SentenceShape>,
}

/// A stretch of the text worth a second look.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// What was found.
    pub kind: MarkKind,
    /// Where it starts, in UTF-16 units of the text as given.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// What to tell the writer.
    pub note: String,
}

/// One sentence's point on the chart of a story.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SentenceShape {
    /// Where it starts, in UTF-16 units of the text as given.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// How many words it has.
    pub words: usize,
    /// From dark, -1, to bright, 1.
    pub tone: f32,
    /// The share of its words that are spoken.
    pub dialogue: f32,
}

/// Marks up a text of up to 20,000 words.
///
/// ```
/// use firstreader::craft::{MarkKind, inspect};
///
/// let found = inspect("She was followed. \"Slowly,\" he said.")?;
/// let kinds: Vec<_> = found.marks.iter().map(|mark| mark.kind).collect();
/// assert_eq!(kinds, [MarkKind::Passive]);
/// # Ok::<(), firstreader::Error>(())
/// ```
pub fn inspect(text: &str) -> Result<Inspection> {
    let doc = Limits::INSPECT.parse(text)?;
    let marks = marks::find(&doc);
    let stats =
        Stats::with_mistakes(&doc, marks.iter().filter(|mark| mark.kind == MarkKind::Mistake).count());
    let marks = marks.into_iter().map(|found| {
        let Span { start, end } = doc.locate(found.range);
        Mark { kind: found.kind, start, end, note: found.note }
    });
    let sentences = doc.sentences.iter().zip(tone::of_sentences(&doc)).map(|(sentence, tone)| {
        let Span { start, end } = doc.locate(sentence.range.clone());
        let words = &doc.words[sentence.words.clone()];
        SentenceShape { start, end, words: words.len(), tone, dialogue: dialogue_share(words) }
    });
    Ok(Inspection { stats, marks: marks.collect(), sentences: sentences.collect() })
}
