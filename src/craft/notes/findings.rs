//! What can set a passage apart from the rest of its story, each with its sentence for the writer.

use std::ops::Range;

use crate::craft::marks::{Found, MarkKind};
use crate::features::scan::quoted;
use crate::text::{Document, Sentence};

type Finding = (&'static str, fn(&Passage) -> Option<String>);

/// The surest first.
pub const WEAKNESSES: &[Finding] = &[
    ("mistake", |passage| passage.crowded(MarkKind::Mistake, 2, "likely mistakes")),
    ("long-sentence", long_sentence),
    ("openings", same_openings),
    ("repeat", repeated_word),
    ("adverb", |passage| passage.crowded(MarkKind::Adverb, 3, "adverbs")),
    ("passive", |passage| passage.crowded(MarkKind::Passive, 3, "passive verbs")),
    ("abstract", nothing_to_picture),
];
pub const STRENGTHS: &[Finding] =
    &[("imagery", |passage| passage.crowded(MarkKind::Imagery, 4, "things to picture"))];

/// How many times the rest of the story's rate a passage's must be to stand out.
const STANDS_OUT: usize = 2;

pub struct Passage<'a> {
    doc: &'a Document,
    marks: &'a [Found],
    /// Its indices in [`Document::words`].
    words: Range<usize>,
}

impl<'a> Passage<'a> {
    /// The passage at `units`, which are UTF-16 offsets into the original.
    pub fn new(doc: &'a Document, marks: &'a [Found], units: Range<u32>) -> Self {
        let word_at = |unit| doc.words.partition_point(|word| doc.locate(word.range.clone()).start < unit);
        Self { doc, marks, words: word_at(units.start)..word_at(units.end) }
    }

    fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.doc.sentences.iter().filter(|sentence| self.words.contains(&sentence.words.start))
    }

    /// The texts of its marks of one kind, and how many the rest of the story has.
    fn marked(&self, kind: MarkKind) -> (Vec<&'a str>, usize) {
        let word_of =
            |mark: &Found| self.doc.words.partition_point(|word| word.range.end <= mark.range.start);
        let (inside, outside): (Vec<&Found>, Vec<_>) = self
            .marks
            .iter()
            .filter(|mark| mark.kind == kind)
            .partition(|mark| self.words.contains(&word_of(mark)));
        (inside.iter().map(|mark| &self.doc.text[mark.range.clone()]).collect(), outside.len())
    }

    fn other_words(&self) -> usize {
        self.doc.words.len() - self.words.len()
    }

    fn crowded(&self, kind: MarkKind, least: usize, name: &str) -> Option<String> {
        let (found, elsewhere) = self.marked(kind);
        if found.len() < least || found.len() * self.other_words() < STANDS_OUT * elsewhere * self.words.len()
        {
            return None;
        }
        let mut examples: Vec<String> = Vec::new();
        for example in found.iter().map(|text| quoted(text.trim())) {
            if examples.len() < 3 && !examples.contains(&example) {
                examples.push(example);
            }
        }
        let (count, words, examples) = (found.len(), self.words.len(), examples.join(", "));
        Some(format!(
            "It has {count} {name} in {words} words (such as {examples}), a far higher rate than the rest."
        ))
    }
}

fn long_sentence(passage: &Passage) -> Option<String> {
    passage.marked(MarkKind::LongSentence).0.first()?;
    let longest = passage.sentences().map(|sentence| sentence.words.len()).max()?;
    let others = passage.doc.sentences.len() - 1;
    let usual = (passage.doc.words.len() - longest + others / 2).checked_div(others)?;
    (longest >= STANDS_OUT * usual)
        .then(|| format!("One of its sentences runs to {longest} words, where your others average {usual}."))
}

fn same_openings(passage: &Passage) -> Option<String> {
    let opening = |sentence: &Sentence| {
        (!passage.doc.words[sentence.words.start].spoken).then(|| passage.doc.word(sentence.words.start))
    };
    let openings: Vec<_> = passage.sentences().map(opening).collect();
    let run = openings.chunk_by(|a, b| a.is_some() && a == b).max_by_key(|run| run.len())?;
    let word = quoted(run[0]?);
    (run.len() >= 4).then(|| format!("In it, {} sentences in a row begin with {word}.", run.len()))
}

fn repeated_word(passage: &Passage) -> Option<String> {
    let echoes = passage.marked(MarkKind::Repeat).0;
    let uses = |word: &str| {
        passage.words.clone().filter(|&index| passage.doc.word(index).eq_ignore_ascii_case(word)).count()
    };
    let (count, word) = echoes.into_iter().map(|word| (uses(word), word)).max()?;
    (count >= 4).then(|| format!("It uses {} {count} times in {} words.", quoted(word), passage.words.len()))
}

fn nothing_to_picture(passage: &Passage) -> Option<String> {
    let (found, elsewhere) = passage.marked(MarkKind::Imagery);
    let narrated = passage.doc.words[passage.words.clone()].iter().filter(|word| !word.spoken).count();
    let expected = (elsewhere * narrated).checked_div(passage.other_words())?;
    (found.is_empty() && expected >= 4).then(|| {
        format!("It names nothing that a reader can picture; elsewhere you name about {expected} such things in as many words.")
    })
}
