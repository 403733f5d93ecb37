//! Splits a sentence as the treebank does: clitics, hyphens and marks stand apart from words.

use std::ops::Range;

use crate::text::{Document, Sentence};

const CLITICS: [&str; 7] = ["n't", "'s", "'d", "'ll", "'re", "'ve", "'m"];

/// The place of each of a sentence's tokens in the document's text.
pub fn split(doc: &Document, sentence: &Sentence) -> Vec<Range<usize>> {
    let mut tokens = Vec::new();
    let mut end = sentence.range.start;
    for word in &doc.words[sentence.words.clone()] {
        let mut start = word.range.start;
        for part in doc.text[word.range.clone()].split('-') {
            push_marks(doc, end..start, &mut tokens);
            end = start + part.len();
            let host_end = end - clitic_length(part);
            tokens.extend([start..host_end, host_end..end].into_iter().filter(|range| !range.is_empty()));
            start = end + 1;
        }
    }
    push_marks(doc, end..sentence.range.end, &mut tokens);
    tokens
}

fn clitic_length(word: &str) -> usize {
    let ends_with = |clitic: &&str| {
        let tail = word.get(word.len().saturating_sub(clitic.len())..);
        tail.is_some_and(|tail| tail.eq_ignore_ascii_case(clitic))
    };
    CLITICS.into_iter().find(ends_with).map_or(0, str::len)
}

/// Adds the marks between two words. A run of one mark, such as "...", is one token.
fn push_marks(doc: &Document, gap: Range<usize>, tokens: &mut Vec<Range<usize>>) {
    let mut previous = ' ';
    for (offset, mark) in doc.text[gap.clone()].char_indices() {
        let range = gap.start + offset..gap.start + offset + mark.len_utf8();
        match tokens.last_mut() {
            _ if mark == ' ' => {}
            Some(run) if mark == previous => run.end = range.end,
            _ => tokens.push(range),
        }
        previous = mark;
    }
}
