//! Where to look first.
//!
//! The model says which passages matter but not why, and the marks say what is there but not whether
//! it matters. A note is made only where the two meet, and it claims no cause.

mod findings;

use serde::Serialize;

use super::marks;
use crate::quality::PassageEffect;
use crate::text::Document;
use findings::{Passage, STRENGTHS, WEAKNESSES};

const MOST_NOTES: usize = 3;
/// A passage's effect shrinks as the story grows, so it is judged times the number of passages.
const LEAST_WEIGHT: f32 = 0.15;

/// A passage that moves the score, with something measured that sets it apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Note {
    /// Where the passage starts, in UTF-16 units of the text as given.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// What was measured: a kind of mark, `openings` or `abstract`.
    pub kind: &'static str,
    /// What to tell the writer.
    pub text: String,
}

/// Up to three notes, no two of a kind: on the passages that cost most, and then on one that helps.
pub fn notes(doc: &Document, effects: &[PassageEffect]) -> Vec<Note> {
    if effects.len() < 2 {
        return Vec::new();
    }
    let marks = marks::find(doc);
    // Length itself earns a little, so most passages help. One is weak if it helps less than is usual.
    let usual = (effects.iter().map(|passage| passage.effect).sum::<f32>() / effects.len() as f32).max(0.0);
    let beyond = |passage: &PassageEffect| passage.effect - usual;
    let mut telling = effects.to_vec();
    telling.retain(|passage| beyond(passage).abs() * effects.len() as f32 >= LEAST_WEIGHT);
    telling.sort_by(|a, b| {
        (a.effect > usual).cmp(&(b.effect > usual)).then(beyond(b).abs().total_cmp(&beyond(a).abs()))
    });

    let mut notes: Vec<Note> = Vec::new();
    for PassageEffect { start, end, effect } in telling {
        let passage = Passage::new(doc, &marks, start..end);
        let (lead, findings) = if effect < 0.0 {
            ("The story scores higher without this passage.", WEAKNESSES)
        } else if effect < usual {
            ("This passage adds little to the score.", WEAKNESSES)
        } else {
            ("This passage lifts the score.", STRENGTHS)
        };
        let mut unsaid = findings.iter().filter(|(kind, _)| notes.iter().all(|note| note.kind != *kind));
        if let Some((kind, finding)) = unsaid.find_map(|(kind, find)| Some((kind, find(&passage)?))) {
            notes.push(Note { start, end, kind, text: format!("{lead} {finding}") });
        }
        if notes.len() == MOST_NOTES {
            break;
        }
    }
    notes
}
