//! A row's labels in the order of the judge's outputs.

use anyhow::{Context, Result};
use firstreader::quality::Genre;
use firstreader::quality::judge::{GENRES, OUTPUTS, RATINGS, STORY, TOPS, Verdict};

use crate::corpus::Story;

/// The ratings on their own scales, then 0 or 1 for story and for each genre; `None` where not given.
#[derive(Debug, Clone, Copy, Default)]
pub struct Labels(pub [Option<f32>; OUTPUTS]);

impl Labels {
    pub fn of(row: &Story) -> Result<Self> {
        let mut labels = Self::default();
        let Some(given) = &row.labels else { return Ok(labels) };
        labels.0[RATINGS].copy_from_slice(&given.ratings());
        labels.0[STORY] = given.is_story.map(f32::from);
        if let Some(genre) = genre(row)? {
            labels.set_genre(genre);
        }
        Ok(labels)
    }

    /// The labels of a text that is as bad in every way as its score says.
    pub fn nonsense(score: f32) -> Self {
        let mut labels = Self::default();
        RATINGS.for_each(|rating| {
            labels.0[rating] = Some(1.0 + (score - 1.0) * (TOPS[rating] - 1.0) / (TOPS[0] - 1.0))
        });
        labels.0[STORY] = Some(0.0);
        labels
    }

    /// What a model thinks, as labels.
    pub fn from_verdict(verdict: &Verdict) -> Self {
        let mut labels = Self::default();
        labels.0[RATINGS].copy_from_slice(&verdict.ratings().map(Some));
        labels.0[STORY] = Some(verdict.story().probability);
        labels.set_genre(verdict.story().genre);
        labels
    }

    fn set_genre(&mut self, genre: Genre) {
        self.0[GENRES].copy_from_slice(&Genre::ALL.map(|one| Some(f32::from(one == genre))));
    }

    pub fn score(&self) -> Option<f32> {
        self.0[0]
    }

    /// Whether it has a score and is not known to be something other than a story.
    pub fn is_scored_story(&self) -> bool {
        self.score().is_some() && self.0[STORY].is_none_or(|story| story >= 0.5)
    }
}

/// The genre that a row is labelled with.
pub fn genre(row: &Story) -> Result<Option<Genre>> {
    let name = row.labels.as_ref().and_then(|labels| labels.genre.as_ref());
    let genre = name.map(|name| serde_json::from_value(name.to_lowercase().into()));
    genre.transpose().with_context(|| format!("the genre of story {} is not known", row.id))
}
