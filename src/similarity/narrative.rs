//! What is compared.

use serde::{Deserialize, Serialize};

/// A text, with whatever an archive records of it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Narrative {
    /// The text.
    pub text: String,
    /// Its type in a catalogue, such as "ATU 333".
    pub story_type: Option<String>,
    /// Its keywords.
    #[serde(default)]
    pub keywords: Vec<String>,
    /// Such as "legend".
    pub genre: Option<String>,
    /// The people and places that it names.
    #[serde(default)]
    pub entities: Vec<String>,
}

impl From<&str> for Narrative {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}
