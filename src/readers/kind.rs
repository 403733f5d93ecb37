//! The five readers by name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Error, error::by_name};

/// Which of the paper's readers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReaderKind {
    /// Regions side by side (section 4.1).
    Regional,
    /// A singly gated RNN over the regions (section 4.2).
    SequentialRnn,
    /// An LSTM over the regions (section 4.2).
    SequentialLstm,
    /// An RNN whose gates see the whole story (section 4.3).
    HolisticRnn,
    /// An LSTM whose gates see the whole story (section 4.3).
    HolisticLstm,
}

impl ReaderKind {
    /// All five, in the paper's order.
    pub const ALL: [Self; 5] =
        [Self::Regional, Self::SequentialRnn, Self::SequentialLstm, Self::HolisticRnn, Self::HolisticLstm];

    /// The name that users give.
    pub fn name(self) -> &'static str {
        match self {
            Self::Regional => "regional",
            Self::SequentialRnn => "sequential-rnn",
            Self::SequentialLstm => "sequential-lstm",
            Self::HolisticRnn => "holistic-rnn",
            Self::HolisticLstm => "holistic-lstm",
        }
    }
}

impl FromStr for ReaderKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name("reader", name, &Self::ALL, Self::name)
    }
}

impl fmt::Display for ReaderKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
