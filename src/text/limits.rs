//! How short and how long a text may be.

use super::Document;
use crate::{Error, Result};

/// The sizes accepted for one purpose.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    what: &'static str,
    /// The fewest words.
    pub least: usize,
    /// The most words.
    pub most: usize,
}

impl Limits {
    /// A story to be scored.
    pub const SCORE: Self = Self { what: "text", least: 50, most: 20_000 };
    /// A narrative to be compared.
    pub const COMPARE: Self = Self { least: 10, ..Self::SCORE };
    /// A text to be marked up, which may be empty.
    pub const INSPECT: Self = Self { least: 0, ..Self::SCORE };
    /// A question, prompt or title.
    pub const QUESTION: Self = Self { what: "question", least: 0, most: 500 };

    /// Prose has about five characters a word, spaces apart. This bounds the work on what is not prose.
    const CHARACTERS_A_WORD: usize = 12;
    /// Beyond this many characters for each word allowed, a text is refused unparsed.
    const RAW_CHARACTERS_A_WORD: usize = 100;

    /// Parses a text, or names the limit that it breaks.
    pub fn parse(self, text: &str) -> Result<Document> {
        self.at_most("characters", text.chars().count(), self.most * Self::RAW_CHARACTERS_A_WORD)?;
        let doc = Document::parse(text);
        self.at_most("words", doc.words.len(), self.most)?;
        self.at_most("characters", doc.text.chars().count(), self.most * Self::CHARACTERS_A_WORD)?;
        match doc.words.len() {
            words if words >= self.least => Ok(doc),
            0 => Err(Error::Empty { least: self.least }),
            words => Err(Error::TooShort { words, least: self.least }),
        }
    }

    fn at_most(self, unit: &'static str, found: usize, most: usize) -> Result<()> {
        if found > most {
            return Err(Error::TooLong { what: self.what, unit, found, most });
        }
        Ok(())
    }
}
