//! What every reader of a marked-up format writes into.

use super::{FileProblem, Imported, title};

/// Deeper nesting than any word processor writes.
pub(super) const MAX_DEPTH: usize = 500;

/// More tags or Markdown marks than a novel has.
const MAX_MARKS: usize = 500_000;

/// Refuses markup so dense that reading it would take seconds, or hundreds of megabytes.
pub(super) fn limit_markup(text: &str, marks: &[u8]) -> Result<(), FileProblem> {
    match text.bytes().filter(|byte| marks.contains(byte)).nth(MAX_MARKS) {
        Some(_) => Err(FileProblem::TooDeep),
        None => Ok(()),
    }
}

/// Paragraphs parted by blank lines, with white space collapsed.
#[derive(Default)]
pub(super) struct Prose {
    text: String,
    /// The widest gap since the last letter. It is written only when another letter follows.
    gap: Gap,
    in_heading: bool,
    opens_with_heading: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    None,
    Space,
    Line,
    Paragraph,
}

impl Prose {
    pub fn push(&mut self, text: &str) {
        text.chars().for_each(|c| self.push_char(c));
    }

    pub fn push_char(&mut self, c: char) {
        if c.is_ascii_whitespace() || c == '\u{a0}' {
            self.gap = self.gap.max(Gap::Space);
            return;
        }
        if c.is_control() {
            return;
        }
        match std::mem::take(&mut self.gap) {
            _ if self.text.is_empty() => self.opens_with_heading = self.in_heading,
            Gap::None => {}
            Gap::Space => self.text.push(' '),
            Gap::Line => self.text.push('\n'),
            Gap::Paragraph => self.text.push_str("\n\n"),
        }
        self.text.push(c);
    }

    /// Adds text whose line breaks count.
    pub fn push_lines(&mut self, text: &str) {
        for c in text.chars() {
            if c == '\n' { self.end_line() } else { self.push_char(c) }
        }
    }

    /// Two line breaks in a row end the paragraph.
    pub fn end_line(&mut self) {
        self.gap = if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line };
    }

    pub fn end_paragraph(&mut self) {
        self.gap = Gap::Paragraph;
        self.in_heading = false;
    }

    pub fn scene_break(&mut self) {
        self.end_paragraph();
        self.push("* * *");
        self.end_paragraph();
    }

    /// Says that the current paragraph is styled as a title or heading.
    pub fn mark_heading(&mut self) {
        self.in_heading = true;
    }

    pub fn finish(self) -> Imported {
        // Pages often rule off their footnotes, which are gone.
        title::split(self.text.trim_end_matches("\n\n* * *"), self.opens_with_heading)
    }
}
