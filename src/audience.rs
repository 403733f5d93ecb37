//! Who a story is written for.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Error, error::by_name};

/// The readers among whom a story is ranked and its upvotes are estimated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// A question-and-answer thread.
    Answers,
    /// Fiction, with or without a prompt.
    Prompts,
    /// A story under its own title.
    Forum,
}

impl Audience {
    /// All three, in the order of their discriminants.
    pub const ALL: [Self; 3] = [Self::Answers, Self::Prompts, Self::Forum];

    /// The name that users give.
    pub fn name(self) -> &'static str {
        match self {
            Self::Answers => "answers",
            Self::Prompts => "prompts",
            Self::Forum => "forum",
        }
    }
}

impl FromStr for Audience {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name("audience", name, &Self::ALL, Self::name)
    }
}

impl fmt::Display for Audience {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
