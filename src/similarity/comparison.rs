//! What a comparison returns.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Evidence, Views};
use crate::text::Span;

/// How alike two narratives are, and why.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparison {
    /// The figures.
    #[serde(flatten)]
    pub rating: Rating,
    /// The sentences that tell the same thing, in the first text's order.
    pub alignment: Vec<Link>,
    /// What the two share.
    pub evidence: Evidence,
    /// The value of each of the paper's measures that applies.
    pub measures: BTreeMap<&'static str, f32>,
    /// The dimensions as two kinds of judge weigh them.
    pub views: Views,
}

/// How alike two narratives are, from 1 (no similarity) to 5 (the same).
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Rating {
    /// As wholes.
    pub similarity: f32,
    /// The lower end of an 80% range for a reader's rating.
    pub low: f32,
    /// Its upper end.
    pub high: f32,
    /// What the rating goes by.
    pub basis: Basis,
    /// In each respect, where that can be judged.
    pub dimensions: Dimensions<Option<f32>>,
}

/// What a rating goes by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// Meaning, wording and style: both texts are English.
    Full,
    /// Wording and style alone.
    Wording,
}

/// One value for each respect in which narratives can be alike.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Dimensions<T> {
    /// The sequence of events and the outcome.
    pub plot: T,
    /// The kinds of character and important object, and their roles.
    pub characters: T,
    /// The central idea or moral.
    pub theme: T,
    /// Place, time and world.
    pub setting: T,
    /// The kind of story.
    pub genre: T,
    /// Voice, register, sentence shape and amount of detail.
    pub style: T,
}

/// The dimensions' names, in the order of [`Dimensions::values`].
pub const DIMENSIONS: [&str; 6] = ["plot", "characters", "theme", "setting", "genre", "style"];

impl<T> Dimensions<T> {
    /// The values, in the order of [`DIMENSIONS`].
    pub fn values(self) -> [T; 6] {
        [self.plot, self.characters, self.theme, self.setting, self.genre, self.style]
    }
}

impl<T> From<[T; 6]> for Dimensions<T> {
    fn from([plot, characters, theme, setting, genre, style]: [T; 6]) -> Self {
        Self { plot, characters, theme, setting, genre, style }
    }
}

/// A sentence of each text, which tell the same thing.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Link {
    /// Its place in the first text.
    pub a: Span,
    /// Its place in the second.
    pub b: Span,
    /// How alike the two are, from 0 to 1.
    pub strength: f32,
}
