//! Chooses the rows to learn from, makes their edited copies, and encodes them all.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use firstreader::Audience;
use firstreader::encoder::{Reading, WIDTH};
use firstreader::math::add_scaled;
use firstreader::quality::taste::TASTERS;
use firstreader::quality::upvotes::Chance;
use firstreader::quality::{Text, question};
use firstreader::text::{Document, Span};
use rayon::prelude::*;

use super::labels::Labels;
use super::lessons::{LESSONS, Lesson, REVISION};
use super::posting::{audience, counts_upvotes, votes};
use crate::corpus::{Story, hash};
use crate::edits::{self, Edit};
use crate::encoded::Store;
use crate::progress::bar;

/// Copies are made of stories of this many words: enough to damage, and cheap to encode.
const EDITABLE: std::ops::Range<usize> = 80..650;
/// However small the corpus, each edit is tried on this many stories.
const LEAST_COPIES: usize = 12;
/// Stories beyond this many add no copies, since the lessons are learned by then.
const MOST_COPIED: usize = 5_500;

/// The number that the answers to one question share.
pub fn group(question_id: &str) -> usize {
    hash(question_id) as usize
}

/// The fold in which a group is held out.
pub fn fold(group: usize) -> usize {
    group % TASTERS
}

/// A document with its reading.
pub struct Encoded {
    pub doc: Document,
    pub reading: Reading,
}

impl Encoded {
    pub fn new(doc: Document, store: &Store) -> Result<Self> {
        Ok(Self { reading: store.read(&doc)?, doc })
    }

    pub fn text(&self) -> Text<'_> {
        Text { doc: &self.doc, reading: &self.reading }
    }

    /// The mean vector of some pieces, weighted by their tokens.
    pub fn mean_of(&self, pieces: std::ops::Range<usize>) -> Vec<f32> {
        let tokens = |piece: usize| self.reading.pieces[piece].tokens as f32;
        let (total, mut mean) = (pieces.clone().map(tokens).sum::<f32>(), vec![0.0; WIDTH]);
        pieces.for_each(|piece| add_scaled(&mut mean, tokens(piece) / total, self.reading.vector(piece)));
        mean
    }

    pub fn mean(&self) -> Vec<f32> {
        self.mean_of(0..self.reading.pieces.len())
    }

    /// The pieces of each passage.
    pub fn passages(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let passages = self.reading.pieces.chunk_by(|a, b| a.passage == b.passage);
        passages.scan(0, |start, passage| Some(std::mem::replace(start, *start + passage.len())..*start))
    }
}

/// A text to learn from.
pub struct Sample {
    pub story: Encoded,
    /// Its index in [`Material::questions`].
    pub question: Option<usize>,
    pub labels: Labels,
    /// See [`Story::is_rated_second`].
    pub is_rated_second: bool,
    pub audience: Audience,
    /// Its log upvotes and its exposure, if its source has the full range of them.
    pub votes: Option<(f32, Chance)>,
    /// Samples that share this number, as those under one question do, are held out together.
    pub group: usize,
}

impl Sample {
    fn new(row: &Story, question: Option<usize>, store: &Store) -> Result<Self> {
        Ok(Self {
            story: Encoded::new(Document::parse(&row.story), store)?,
            question,
            labels: Labels::of(row)?,
            is_rated_second: row.is_rated_second,
            audience: audience(row),
            votes: votes(row),
            group: group(&row.question_id),
        })
    }
}

/// A changed copy of a sample, or the draft of a revised one.
pub struct Copy {
    /// Its index in [`Material::samples`].
    pub original: usize,
    pub story: Encoded,
    pub edit: Option<Edit>,
    pub lesson: Lesson,
    pub inserted: Option<Span>,
}

/// One split, encoded.
pub struct Material {
    pub samples: Vec<Sample>,
    pub questions: Vec<Encoded>,
    pub copies: Vec<Copy>,
}

impl Material {
    /// Takes every labelled row, and for each audience `extra_words` of the others that have fair upvotes.
    pub fn new(name: &str, rows: &[Story], extra_words: usize, store: &Store) -> Result<Self> {
        let mut rows: Vec<&Story> =
            rows.iter().filter(|row| row.story.contains(char::is_alphanumeric)).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut rows);
        let mut taken = [0; Audience::ALL.len()];
        rows.retain(|row| {
            let words = &mut taken[audience(row) as usize];
            let is_extra = row.labels.is_none() && counts_upvotes(row) && *words < extra_words;
            *words += if is_extra { row.story.split_whitespace().count() } else { 0 };
            is_extra || row.labels.is_some()
        });
        ensure!(
            rows.len() >= 4,
            "the {name} split needs at least 4 stories with `overall` or `upvotes`, and has {}",
            rows.len()
        );

        let (mut numbers, mut asked) = (HashMap::new(), Vec::new());
        for row in &rows {
            numbers.entry(&row.question).or_insert_with(|| {
                asked.push(question::parse(&row.question).ok().flatten()?);
                Some(asked.len() - 1)
            });
        }
        let questions =
            encode_all(&format!("Encoding {name} questions"), asked, |doc| Encoded::new(doc, store))?;
        let samples = encode_all(&format!("Encoding {name} stories"), rows, |row| {
            Sample::new(row, numbers[&row.question], store)
        })?;
        Ok(Self { samples, questions, copies: Vec::new() })
    }

    /// Which groups to fit on while a fold is held out: all, if no label would be left otherwise.
    pub fn outside(&self, held_out: usize) -> impl Fn(usize) -> bool + Sync + use<> {
        let is_left = |sample: &Sample| fold(sample.group) != held_out && sample.labels.score().is_some();
        let can_spare = self.samples.iter().any(is_left);
        move |group| fold(group) != held_out || !can_spare
    }

    /// Adds the edited copies of the scored stories.
    pub fn add_copies(&mut self, store: &Store) -> Result<()> {
        let stories: Vec<usize> =
            (0..self.samples.len()).filter(|&index| self.samples[index].labels.is_scored_story()).collect();
        let doc = |index: usize| &self.samples[index].story.doc;
        let mut editable: Vec<usize> =
            stories.iter().copied().filter(|&index| EDITABLE.contains(&doc(index).words.len())).collect();
        if editable.len() < LEAST_COPIES {
            editable = stories.clone();
        }
        let kinds: Vec<(Audience, &Document)> =
            editable.iter().map(|&index| (self.samples[index].audience, doc(index))).collect();
        let mut wanted = Vec::new();
        for (number, (edit, share, lesson)) in LESSONS.into_iter().enumerate() {
            let count = ((share * stories.len().min(MOST_COPIED) as f32) as usize).max(LEAST_COPIES);
            // Each edit starts at another place in the list, so that they fall on different stories.
            let places =
                (0..kinds.len()).map(|step| (step + number * kinds.len() / LESSONS.len()) % kinds.len());
            let made = places.filter_map(|place| {
                Some((place, edit.apply(kinds[place].1, edits::partner(&kinds, place))?))
            });
            wanted.extend(made.take(count).map(|(place, edited)| (editable[place], edit, lesson, edited)));
        }
        self.copies = encode_all("Encoding edited copies", wanted, |(original, edit, lesson, edited)| {
            let story = Encoded::new(Document::parse(&edited.text), store)?;
            Ok(Copy { original, story, edit: Some(edit), lesson, inserted: edited.inserted })
        })?;
        Ok(())
    }

    /// Adds labelled stories that answer no question.
    pub fn add_stories(&mut self, task: &str, rows: Vec<Story>, store: &Store) -> Result<()> {
        self.samples.extend(encode_all(task, rows, |row| Sample::new(&row, None, store))?);
        Ok(())
    }

    /// Adds revisions as unlabelled samples, with their drafts as worse copies.
    pub fn add_revisions(&mut self, revisions: Vec<super::Revision>, store: &Store) -> Result<()> {
        let encode = |text: &str| Encoded::new(Document::parse(text), store);
        for (story, draft) in encode_all("Encoding revisions", revisions, |one| {
            Ok((encode(&one.revision)?, encode(&one.draft)?))
        })? {
            let original = self.samples.len();
            let (labels, audience) = (Labels::default(), Audience::Prompts);
            self.samples.push(Sample {
                story,
                question: None,
                labels,
                is_rated_second: false,
                audience,
                votes: None,
                group: original,
            });
            self.copies.push(Copy {
                original,
                story: draft,
                edit: None,
                lesson: Lesson::Worse(REVISION),
                inserted: None,
            });
        }
        Ok(())
    }
}

fn encode_all<T: Send, U: Send>(
    task: &str,
    items: Vec<T>,
    encode: impl Fn(T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    eprintln!("{task}: {}", items.len());
    let progress = bar(task, items.len());
    items.into_par_iter().map(&encode).inspect(|_| progress.inc(1)).collect()
}
