//! The thirteen features of Nguyen, Trieschnigg and Theune (2014), section 6.4, one a file.
//!
//! Cosine and Jaccard each come in three variants, which gives Table 13 its seventeen rows.

pub mod characters;
pub mod cosine;
pub mod entities;
pub mod genre;
pub mod jaccard;
pub mod keywords;
pub mod length;
pub mod plot;
pub mod pos_patterns;
pub mod sentence_length;
pub mod story_type;
pub mod theme;
mod traits;
pub mod word_length;

pub use traits::{Analyser, Traits, content_words, is_content, lower_case_words, plain_label, unigrams};

/// The paper's groups of features.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Category {
    /// Shared words and letters.
    Lexical,
    /// Plot, theme and characters.
    StoryElements,
    /// How the texts are written.
    Stylistic,
    /// Amount of detail.
    Other,
    /// What an archive records.
    Metadata,
}

/// One way to measure two narratives against each other.
pub struct Measure {
    /// Its key in [`Comparison::measures`](super::Comparison::measures).
    pub name: &'static str,
    /// What it measures, for a user.
    pub description: &'static str,
    /// Its group.
    pub category: Category,
    /// Its value, or `None` where it needs English or metadata that a narrative lacks.
    pub between: fn(&Traits, &Traits) -> Option<f32>,
}

/// Every measure, in the order of Table 13.
pub const ALL: [Measure; 17] = [
    cosine::UNIGRAMS,
    jaccard::UNIGRAMS,
    cosine::BIGRAMS,
    jaccard::BIGRAMS,
    jaccard::NGRAMS,
    cosine::NGRAMS,
    theme::MEASURE,
    characters::MEASURE,
    plot::MEASURE,
    word_length::MEASURE,
    sentence_length::MEASURE,
    pos_patterns::MEASURE,
    length::MEASURE,
    story_type::MEASURE,
    keywords::MEASURE,
    genre::MEASURE,
    entities::MEASURE,
];
