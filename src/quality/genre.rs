//! The kinds of story that the model tells apart.

use serde::{Deserialize, Serialize};

use crate::Audience;

/// A kind of story.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Genre {
    /// A personal anecdote.
    #[serde(alias = "personal")]
    Anecdote,
    /// General fiction.
    Fiction,
    /// Science fiction or fantasy.
    Speculative,
    /// Horror or the uncanny.
    Horror,
    /// A joke or comic sketch.
    Joke,
    /// A traditional tale or fable.
    Tale,
    /// Not a story.
    None,
}

impl Genre {
    /// All of them, in the order of their discriminants.
    pub const ALL: [Self; 7] =
        [Self::Anecdote, Self::Fiction, Self::Speculative, Self::Horror, Self::Joke, Self::Tale, Self::None];

    /// Where such a story is most often posted.
    pub fn audience(self) -> Audience {
        match self {
            Self::Anecdote | Self::None => Audience::Answers,
            Self::Fiction | Self::Speculative | Self::Tale => Audience::Prompts,
            Self::Horror | Self::Joke => Audience::Forum,
        }
    }
}
