//! Two narratives, and how alike a reader found them.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::rows::read_with;
use super::story::check_scale;

/// One row of a corpus of pairs. Only `a` and `b` are required.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    /// The row's name; its file and line if it has none.
    #[serde(default)]
    pub id: String,
    /// How the pair was drawn, or empty.
    #[serde(default)]
    pub condition: String,
    /// The first narrative.
    pub a: String,
    /// The second narrative.
    pub b: String,
    /// In a spreadsheet, the columns `a_story_type`, `a_genre`, `a_keywords` and `a_entities`.
    #[serde(skip_deserializing)]
    pub a_metadata: Option<Metadata>,
    /// The same for `b`.
    #[serde(skip_deserializing)]
    pub b_metadata: Option<Metadata>,
    /// Its ratings, if it has any.
    #[serde(skip_deserializing)]
    pub labels: Option<SimilarityLabels>,
}

/// What an archive records of a narrative.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Metadata {
    /// Its type in a catalogue, such as "ATU 333".
    pub story_type: Option<String>,
    /// Such as "legend".
    pub genre: Option<String>,
    /// Its keywords.
    pub keywords: Vec<String>,
    /// The people and places that it names.
    pub entities: Vec<String>,
}

/// How alike two narratives are, each from 1 to 5. Any of them may be missing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SimilarityLabels {
    /// As wholes.
    #[serde(alias = "similarity")]
    pub overall: Option<f32>,
    /// In their events and outcome.
    pub plot: Option<f32>,
    /// In their characters and important objects.
    pub characters: Option<f32>,
    /// In their central idea.
    pub theme: Option<f32>,
    /// In place, time and world.
    pub setting: Option<f32>,
    /// In their kind.
    pub genre: Option<f32>,
    /// In voice and detail.
    pub style: Option<f32>,
}

impl SimilarityLabels {
    /// Plot, characters, theme, setting, genre and style.
    pub fn dimensions(&self) -> [Option<f32>; 6] {
        [self.plot, self.characters, self.theme, self.setting, self.genre, self.style]
    }
}

/// Reads a corpus of pairs. Ratings are nested under `model_labels` or `labels`, or are columns.
pub fn read_pairs(path: impl AsRef<Path>) -> Result<Vec<Pair>> {
    let path = path.as_ref();
    read_with(path, |row| {
        let mut pair: Pair = row.parse()?;
        pair.a_metadata = row.group(&["a_metadata"], "a")?;
        pair.b_metadata = row.group(&["b_metadata"], "b")?;
        pair.labels = row.labels()?;
        if let Some(labels) = &pair.labels {
            check_scale(&["overall"], &[labels.overall], 5.0)?;
            let names = ["plot", "characters", "theme", "setting", "genre", "style"];
            check_scale(&names, &labels.dimensions(), 5.0)?;
        }
        if pair.id.is_empty() {
            pair.id = row.place(path);
        }
        Ok(pair)
    })
}
