//! Section 3.1: separating stories from other texts.

mod commands;
mod committee;
mod learners;
mod svm;
mod table;

use std::fmt;

use anyhow::{Result, ensure};
use firstreader::text::Document;

pub use commands::{Filter, Pick};
pub use table::{LEAST_LABELS, Sizes, table3};

use super::terms::Terms;
use crate::corpus::Story;
use crate::stats::f1;

/// A text's terms, and whether it is a story.
type Labelled<'a> = (&'a [u32], bool);

/// Each story's terms.
fn number<'a>(terms: &mut Terms, stories: impl IntoIterator<Item = &'a Story>) -> Vec<Vec<u32>> {
    stories.into_iter().map(|story| terms.number(&Document::parse(&story.story))).collect()
}

fn label(story: &Story) -> Option<bool> {
    story.labels.as_ref()?.is_story
}

/// The terms of each text that has a label, and the labels, which must be of both kinds.
fn labelled(terms: &mut Terms, stories: &[Story]) -> Result<(Vec<Vec<u32>>, Vec<bool>)> {
    let labels: Vec<bool> = stories.iter().filter_map(label).collect();
    let yes = labels.iter().filter(|&&label| label).count();
    let no = labels.len() - yes;
    ensure!(
        yes.min(no) >= 2,
        "the `is_story` column says yes for {yes} texts and no for {no}; label at least two of each"
    );
    Ok((number(terms, stories.iter().filter(|story| label(story).is_some())), labels))
}

fn pair<'a>(texts: &'a [Vec<u32>], labels: &[bool]) -> Vec<Labelled<'a>> {
    texts.iter().map(Vec::as_slice).zip(labels.iter().copied()).collect()
}

/// Precision, recall and F1. Prints as three cells of a table.
pub struct Scores([f64; 3]);

impl Scores {
    /// The scores for the true class.
    pub fn of(predicted: &[bool], actual: &[bool]) -> Self {
        let hits = predicted.iter().zip(actual).filter(|&(&predicted, &actual)| predicted && actual).count();
        let share_of =
            |labels: &[bool]| hits as f64 / labels.iter().filter(|&&label| label).count().max(1) as f64;
        Self([share_of(predicted), share_of(actual), f1(predicted, actual)])
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self([precision, recall, f1]), digits) = (self, f.precision().unwrap_or(3));
        write!(f, "{precision:.digits$} | {recall:.digits$} | {f1:.digits$}")
    }
}
