//! The stories as the upvote models see them.

use std::array::from_fn;

use firstreader::features::categories::Lexicon;
use firstreader::quality::question;
use firstreader::readers::cnn::{Counts, Exposure, Scaler};
use firstreader::text::Document;

use crate::corpus::Story;
use crate::stats::{deviation, mean};
use crate::wang::rows::exposure;
use crate::wang::terms::Terms;

/// One story, parsed and counted.
pub struct Example {
    /// The question's terms.
    pub question: Vec<u32>,
    /// The story's terms.
    pub story: Vec<u32>,
    /// What is counted in the story.
    pub counts: Counts,
    /// Its chance of being voted on.
    pub exposure: Exposure,
    /// ln(1 + upvotes).
    pub target: f32,
}

/// Every story of a study, whichever way it is then split.
pub struct Dataset {
    /// The words behind the examples' terms.
    pub terms: Terms,
    /// The stories, in the order given.
    pub examples: Vec<Example>,
}

impl Dataset {
    /// Parses and counts stories that have upvotes.
    pub fn new(stories: &[Story], lexicon: &Lexicon) -> Self {
        let mut terms = Terms::default();
        let example = |story: &Story| {
            let document = Document::parse(&story.story);
            // As the engine reads it. One past the engine's limit counts as no question.
            let question = question::parse(&story.question).ok().flatten().unwrap_or_default();
            Example {
                question: terms.number(&question),
                story: terms.number(&document),
                counts: Counts { images: story.images.unwrap_or(0), ..Counts::of(&document, lexicon) },
                exposure: exposure(story),
                target: story.log_upvotes().unwrap_or(0.0) as f32,
            }
        };
        let examples = stories.iter().map(example).collect();
        Self { terms, examples }
    }
}

/// Something in three parts.
#[derive(Clone, Debug, Hash)]
pub struct Parts<T> {
    /// To fit on.
    pub train: Vec<T>,
    /// To choose and calibrate on.
    pub valid: Vec<T>,
    /// To report on.
    pub test: Vec<T>,
}

impl Parts<usize> {
    /// Deals out `rows` in order: `train` of them, `valid` of them, and the rest.
    pub fn deal(rows: &[usize], train: usize, valid: usize) -> Self {
        let (train, rest) = rows.split_at(train);
        let (valid, test) = rest.split_at(valid);
        Self { train: train.into(), valid: valid.into(), test: test.into() }
    }
}

impl<T> Parts<T> {
    /// The same parts with each item converted.
    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> Parts<U> {
        let [train, valid, test] =
            [&self.train, &self.valid, &self.test].map(|part| part.iter().map(&convert).collect());
        Parts { train, valid, test }
    }
}

impl Parts<&Example> {
    /// The scale of the training examples' inputs.
    pub fn scaler(&self) -> Scaler {
        let inputs: Vec<_> =
            self.train.iter().map(|example| example.counts.inputs(&example.exposure)).collect();
        let moments = from_fn(|index| {
            let column: Vec<f32> = inputs.iter().map(|row| row[index]).collect();
            (mean(&column) as f32, deviation(&column) as f32)
        });
        Scaler { moments }
    }

    /// The training examples' mean target.
    pub fn mean(&self) -> f32 {
        mean(&self.train.iter().map(|example| example.target).collect::<Vec<_>>()) as f32
    }
}
