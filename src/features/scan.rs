//! A document's words as the mistake rules and craft marks look at them.

use std::ops::Range;

use crate::text::Document;

/// Words by index, in lower case, with their neighbours.
pub(crate) struct Scan<'a> {
    pub doc: &'a Document,
    /// Only ASCII is lowered, so the document's ranges hold for it.
    lower: String,
}

impl<'a> Scan<'a> {
    pub fn new(doc: &'a Document) -> Self {
        Self { doc, lower: doc.text.to_ascii_lowercase() }
    }

    /// The indices of the words outside dialogue.
    pub fn narration(&self) -> impl Iterator<Item = usize> {
        (0..self.doc.words.len()).filter(|&index| !self.doc.words[index].spoken)
    }

    pub fn range(&self, index: usize) -> Range<usize> {
        self.doc.words[index].range.clone()
    }

    /// From the start of one word to the end of another.
    pub fn through(&self, first: usize, last: usize) -> Range<usize> {
        self.range(first).start..self.range(last).end
    }

    pub fn word(&self, index: usize) -> &str {
        &self.lower[self.range(index)]
    }

    /// What stands between a word and the next, or the end of the text.
    pub fn gap(&self, index: usize) -> &str {
        let end = self.doc.words.get(index + 1).map_or(self.lower.len(), |next| next.range.start);
        &self.lower[self.range(index).end..end]
    }

    /// The word `steps` after this one if only spaces part them all, or else nothing.
    pub fn ahead(&self, index: usize, steps: usize) -> &str {
        let joined =
            index + steps < self.doc.words.len() && (index..index + steps).all(|at| self.gap(at) == " ");
        if joined { self.word(index + steps) } else { "" }
    }

    /// The word `steps` before this one if only spaces part them all, or else nothing.
    pub fn behind(&self, index: usize, steps: usize) -> &str {
        let joined = index >= steps && (index - steps..index).all(|at| self.gap(at) == " ");
        if joined { self.word(index - steps) } else { "" }
    }

    /// Whether the writer gave the word no capital.
    pub fn is_lower_case(&self, index: usize) -> bool {
        self.word(index) == self.doc.word(index)
    }

    /// Whether the word has a capital that the start of a sentence does not explain.
    pub fn is_name(&self, index: usize) -> bool {
        !self.is_lower_case(index) && !self.opens_sentence(index)
    }

    pub fn opens_sentence(&self, index: usize) -> bool {
        self.doc.sentences.binary_search_by_key(&index, |sentence| sentence.words.start).is_ok()
    }
}

/// The writer's own words, as a note shows them.
pub(crate) fn quoted(text: &str) -> String {
    format!("\u{201c}{text}\u{201d}")
}
