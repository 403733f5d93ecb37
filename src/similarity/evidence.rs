//! What two narratives share, in their own words.

use serde::Serialize;

/// The grounds for a comparison. Each list has its strongest entry first, as the first text words it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Evidence {
    /// The nouns and names that act in both.
    pub characters: Vec<String>,
    /// The subjects and verbs that both tell, such as "wolf ate".
    pub events: Vec<String>,
    /// The other telling words that both use.
    pub themes: Vec<String>,
    /// The longest stretches of wording that both have.
    pub phrases: Vec<String>,
    /// How each is written.
    pub style: Vec<Contrast>,
}

/// One figure for each of the two texts.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Contrast {
    /// What is counted, for a user.
    pub name: &'static str,
    /// The first text's.
    pub a: f32,
    /// The second's.
    pub b: f32,
}
