//! Runs of whole sentences, about 100 tokens long, whose boundaries stay put under an edit.
//!
//! Each place between two sentences has a rank that depends on nothing but its neighbours. A run that
//! is too long is cut at its best-ranked place, so an edit moves only the cuts beside it. Sizes and
//! ranks count words, so that changing one word for another moves nothing.

use std::cmp::Reverse;

use super::{Document, Sentence};

const MOST_WORDS: usize = 100;
const LEAST_WORDS: usize = 30;
/// The lengths of a whole text that is halved.
const HALVED: std::ops::RangeInclusive<usize> = 2 * LEAST_WORDS..=MOST_WORDS;

/// Splits a document into passages.
pub fn split(doc: &Document) -> Vec<Vec<Sentence>> {
    let pieces: Vec<Sentence> = doc.sentences.iter().flat_map(|sentence| pieces(doc, sentence)).collect();
    if let Some(at) = middle(&pieces) {
        return vec![pieces[..at].to_vec(), pieces[at..].to_vec()];
    }
    let mut passages = Vec::new();
    let mut pending = vec![&pieces[..]];
    while let Some(run) = pending.pop() {
        match cut(doc, run) {
            Some(at) => pending.extend([&run[at..], &run[..at]]),
            None if run.is_empty() => {}
            None => passages.push(run.to_vec()),
        }
    }
    passages
}

/// Where to halve a short story, so that it too has parts to set against each other, and two workers can read it.
fn middle(story: &[Sentence]) -> Option<usize> {
    let words = story.last()?.words.end;
    let cuts = (1..story.len()).filter(|_| HALVED.contains(&words));
    cuts.min_by_key(|&at| (2 * story[at].words.start).abs_diff(words))
}

/// The index at which to cut a run, if it is too long.
fn cut(doc: &Document, run: &[Sentence]) -> Option<usize> {
    let (first, end) = (run.first()?.words.start, run.last()?.words.end);
    if end - first <= MOST_WORDS {
        return None;
    }
    (1..run.len()).max_by_key(|&at| {
        let (before, after) = (&run[at - 1], &run[at]);
        let (left, right) = (after.words.start - first, end - after.words.start);
        let new_paragraph = doc.text[before.range.end..].starts_with('\n');
        let rank = (after.words.len() as u32).wrapping_mul(0x9e37_79b9);
        (
            left.min(right).min(LEAST_WORDS),
            new_paragraph,
            rank,
            before.words.len(),
            Reverse(left.abs_diff(right)),
        )
    })
}

/// A sentence whole, or in even parts if it is longer than a passage.
fn pieces<'a>(doc: &'a Document, sentence: &'a Sentence) -> impl Iterator<Item = Sentence> + 'a {
    let count = sentence.words.len().div_ceil(MOST_WORDS);
    let word = move |part: usize| sentence.words.start + sentence.words.len() * part / count;
    let byte = move |part: usize| match part {
        0 => sentence.range.start,
        _ if part == count => sentence.range.end,
        _ => doc.words[word(part)].range.start,
    };
    (0..count).map(move |part| Sentence {
        range: byte(part)..doc.text[..byte(part + 1)].trim_end().len(),
        words: word(part)..word(part + 1),
    })
}
