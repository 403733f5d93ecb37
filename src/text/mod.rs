//! A text parsed once into paragraphs, sentences and words.
//!
//! Typography is normalised here and nowhere else. Every range is a byte range into
//! [`Document::text`], and [`Document::locate`] leads back to what the writer typed.
//!
//! ```
//! use firstreader::text::Document;
//!
//! let doc = Document::parse("“Stop!” cried Dr. Oke. *Nobody* did.");
//! assert_eq!(&doc.text[doc.sentences[1].range.clone()], "Nobody did.");
//! assert!(doc.words[0].spoken);
//! ```

mod glyphs;
mod language;
mod limits;
mod markdown;
mod paragraphs;
mod passages;
mod punctuation;
mod sentences;
mod words;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use language::{Language, is_function_word};
pub use limits::Limits;

/// A stretch of the original text, in UTF-16 code units as JavaScript counts them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The first unit.
    pub start: u32,
    /// One past the last unit.
    pub end: u32,
}

/// A paragraph.
#[derive(Debug, Clone, PartialEq)]
pub struct Paragraph {
    /// Its place in [`Document::text`].
    pub range: Range<usize>,
    /// Its indices in [`Document::sentences`].
    pub sentences: Range<usize>,
}

/// A sentence. It has at least one word.
#[derive(Debug, Clone, PartialEq)]
pub struct Sentence {
    /// Its place in [`Document::text`].
    pub range: Range<usize>,
    /// Its indices in [`Document::words`].
    pub words: Range<usize>,
}

/// A word. "Nell's" and "well-known" are one each.
#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    /// Its place in [`Document::text`].
    pub range: Range<usize>,
    /// Whether it stands inside quotation marks.
    pub spoken: bool,
}

/// A parsed text.
#[derive(Debug, Clone, Default)]
pub struct Document {
    /// The normalised text: straight quotes, single spaces, unspaced em dashes, no Markdown marks,
    /// and one line a paragraph. Paragraphs without a word, such as scene breaks, are left out.
    pub text: String,
    /// The paragraphs, in order.
    pub paragraphs: Vec<Paragraph>,
    /// The sentences, in order.
    pub sentences: Vec<Sentence>,
    /// The words, in order.
    pub words: Vec<Word>,
    /// For each byte of `text`, where its character came from.
    origins: Vec<Span>,
}

impl Document {
    /// Parses any text. Use [`Limits::parse`] for input that may be of any size.
    pub fn parse(original: &str) -> Self {
        let mut doc = Self::default();
        for paragraph in paragraphs::split(&glyphs::read(original)) {
            doc.push(&punctuation::settle(&markdown::strip(&paragraph)));
        }
        doc
    }

    fn push(&mut self, glyphs: &[glyphs::Glyph]) {
        let line: String = glyphs.iter().map(|glyph| glyph.ch).collect();
        let words = words::find(&line);
        if words.is_empty() {
            return;
        }
        if let Some(&Span { end, .. }) = self.origins.last() {
            self.text.push('\n');
            self.origins.push(Span { start: end, end });
        }
        let (byte, word, sentence) = (self.text.len(), self.words.len(), self.sentences.len());
        let shift = |range: Range<usize>, by: usize| range.start + by..range.end + by;
        self.sentences.extend(
            sentences::split(&line, &words)
                .into_iter()
                .map(|found| Sentence { range: shift(found.range, byte), words: shift(found.words, word) }),
        );
        self.words.extend(words.into_iter().map(|found| Word { range: shift(found.range, byte), ..found }));
        self.paragraphs
            .push(Paragraph { range: byte..byte + line.len(), sentences: sentence..self.sentences.len() });
        self.text.push_str(&line);
        for glyph in glyphs {
            self.origins.extend(std::iter::repeat_n(glyph.origin, glyph.ch.len_utf8()));
        }
    }

    /// The text of the word at `index`.
    pub fn word(&self, index: usize) -> &str {
        &self.text[self.words[index].range.clone()]
    }

    /// Where a range of [`Document::text`] stands in the original.
    pub fn locate(&self, range: Range<usize>) -> Span {
        let end_of_text = self.origins.last().map_or(0, |origin| origin.end);
        let start = self.origins.get(range.start).map_or(end_of_text, |origin| origin.start);
        let end = self.origins[range].last().map_or(start, |origin| origin.end);
        Span { start, end }
    }

    /// Whether the text is English, and if not, whether its words can be told apart.
    pub fn language(&self) -> Language {
        language::detect(self)
    }

    /// The runs of sentences that are read together, with an overlong sentence split at words.
    pub fn passages(&self) -> Vec<Vec<Sentence>> {
        passages::split(self)
    }
}

/// Whether `word` is in a list of words parted by spaces.
pub(crate) fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}
