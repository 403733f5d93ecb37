//! A story with what is known of its reception.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::rows::{Row, read_with};

/// One row of a story corpus. Only `story` is required.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// The row's name; its file and line if it has none.
    #[serde(default)]
    pub id: String,
    /// The collection that it came from, or empty.
    #[serde(default)]
    pub source: String,
    /// The forum that it was posted in, or empty.
    #[serde(default)]
    pub community: String,
    /// Shared by the answers to one question. If the file has none, it is made from the question,
    /// or failing that from the story.
    #[serde(default)]
    pub question_id: String,
    /// The question, prompt or title that it was posted under, or empty.
    #[serde(default, alias = "prompt")]
    pub question: String,
    /// The text.
    #[serde(alias = "text")]
    pub story: String,
    /// Net votes, which can be negative.
    pub upvotes: Option<i64>,
    /// How often it was seen.
    pub views: Option<u64>,
    /// How many pictures it has.
    pub images: Option<u32>,
    /// Seconds from the question to this answer.
    pub delay_s: Option<i64>,
    /// The question's own votes.
    pub question_upvotes: Option<i64>,
    /// Its ratings, if it has any.
    #[serde(skip_deserializing)]
    pub labels: Option<QualityLabels>,
    /// Whether those are from a second rater, whose stories may be of another mix.
    #[serde(skip)]
    pub is_rated_second: bool,
}

/// A reader's ratings of one text. Any of them may be missing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QualityLabels {
    /// Whether it is mainly a sequence of events.
    pub is_story: Option<bool>,
    /// Its kind, in lower case.
    pub genre: Option<String>,
    /// 1 to 10.
    pub overall: Option<f32>,
    /// Makes one want to read on: 1 to 5.
    pub engagement: Option<f32>,
    /// Holds together: 1 to 5.
    pub coherence: Option<f32>,
    /// Makes one feel something: 1 to 5.
    pub emotion: Option<f32>,
    /// Sentences, voice and mechanics: 1 to 5.
    pub prose: Option<f32>,
    /// Pays off: 1 to 5.
    pub ending: Option<f32>,
}

impl QualityLabels {
    /// Engagement, coherence, emotion, prose and ending.
    pub fn aspects(&self) -> [Option<f32>; 5] {
        [self.engagement, self.coherence, self.emotion, self.prose, self.ending]
    }

    /// `overall`, then the aspects.
    pub fn ratings(&self) -> [Option<f32>; 6] {
        std::array::from_fn(|rating| {
            rating.checked_sub(1).map_or(self.overall, |aspect| self.aspects()[aspect])
        })
    }
}

impl Story {
    /// ln(1 + max(upvotes, 0)).
    pub fn log_upvotes(&self) -> Option<f64> {
        self.upvotes.map(|upvotes| (upvotes.max(0) as f64).ln_1p())
    }
}

/// Reads a story corpus. Ratings are nested under `model_labels` or `labels`, or are columns.
pub fn read_stories(path: impl AsRef<Path>) -> Result<Vec<Story>> {
    let path = path.as_ref();
    read_with(path, |row| {
        let mut story: Story = row.parse()?;
        story.labels = labels_of(row)?;
        if story.id.is_empty() {
            story.id = row.place(path);
        }
        if story.question_id.is_empty() {
            let text = if story.question.is_empty() { &story.story } else { &story.question };
            let letters = text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
            story.question_id = format!("{:08x}", super::splits::hash(&letters.to_lowercase()));
        }
        Ok(story)
    })
}

/// A row's labels, each on its scale.
pub(super) fn labels_of(row: &Row) -> Result<Option<QualityLabels>> {
    let Some(mut labels) = row.labels::<QualityLabels>()? else { return Ok(None) };
    labels.genre = labels.genre.as_deref().map(str::to_lowercase);
    check_scale(&["overall"], &[labels.overall], 10.0)?;
    check_scale(&["engagement", "coherence", "emotion", "prose", "ending"], &labels.aspects(), 5.0)?;
    Ok(Some(labels))
}

/// Refuses a rating outside 1 to `top`, which is a slip or another scale.
pub(crate) fn check_scale(names: &[&str], ratings: &[Option<f32>], top: f32) -> Result<()> {
    for (name, rating) in names.iter().zip(ratings) {
        if let Some(rating) = rating {
            ensure!((1.0..=top).contains(rating), "`{name}` is {rating}, but its scale is 1 to {top}");
        }
    }
    Ok(())
}
