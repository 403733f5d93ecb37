//! What is asked about a story, and what is answered.

use serde::{Deserialize, Serialize};

use super::Genre;
use crate::Audience;
use crate::craft::Note;
use crate::features::stats::Stats;
use crate::readers::ReaderKind;

/// A story to assess.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The story, as typed.
    pub story: String,
    /// The question, prompt or title that it answers.
    pub question: Option<String>,
    /// Who it is for. Without one, the predicted genre decides.
    pub audience: Option<Audience>,
    /// One of the paper's readers, to estimate the upvotes in place of the default model.
    pub reader: Option<ReaderKind>,
}

impl From<&str> for Request {
    fn from(story: &str) -> Self {
        Self { story: story.into(), ..Self::default() }
    }
}

/// How a story is likely to be received.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    /// Its quality as a whole.
    pub quality: QualityEstimate,
    /// Five sides of that quality.
    pub aspects: Aspects,
    /// From 0 to 1, how surely it answers this question rather than another.
    pub question_fit: Option<f32>,
    /// Its upvotes, if posted with typical exposure.
    pub upvotes: UpvoteEstimate,
    /// Whether it is a story, and of what kind.
    pub story: StoryEstimate,
    /// Counts.
    pub stats: Stats,
    /// What each passage does for the score.
    pub passages: Vec<PassageEffect>,
    /// Up to three passages to look at first.
    pub notes: Vec<Note>,
    /// Whether it is longer than nearly all that the model learned from.
    pub extrapolating: bool,
}

/// A score from 1 to 10.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct QualityEstimate {
    /// The expected rating.
    pub score: f32,
    /// The lower end of the range that holds 80% of ratings.
    pub low: f32,
    /// Its upper end.
    pub high: f32,
    /// From 0 to 100, the share of the reference stories that score lower.
    pub percentile: f32,
    /// How far nine in ten edits that keep the meaning move the score at most.
    pub noise: f32,
    /// The stories behind the percentile.
    pub reference: Reference,
}

/// The scores of an audience's real stories.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    /// The audience.
    pub audience: Audience,
    /// How many stories.
    pub count: usize,
    /// Their scores at each percentile from 0 to 100.
    pub quantiles: Vec<f32>,
}

/// Ratings from 1 to 5.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Aspects {
    /// It makes one want to read on.
    pub engagement: f32,
    /// It is clear what happens and why.
    pub coherence: f32,
    /// It makes one feel something.
    pub emotion: f32,
    /// Sentences, word choice, voice and mechanics.
    pub prose: f32,
    /// The ending pays off.
    pub ending: f32,
}

impl Aspects {
    /// The five, in the order of the fields.
    pub fn values(&self) -> [f32; 5] {
        [self.engagement, self.coherence, self.emotion, self.prose, self.ending]
    }
}

/// Likely upvotes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct UpvoteEstimate {
    /// The audience that they are for.
    pub audience: Audience,
    /// The expected value of ln(1 + upvotes).
    pub expected_log: f32,
    /// Half of such posts get fewer.
    pub median: f32,
    /// The lower end of the range that holds 80% of such posts.
    pub low: f32,
    /// Its upper end.
    pub high: f32,
}

/// Whether a text is a story.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct StoryEstimate {
    /// That it is mainly a sequence of related events.
    pub probability: f32,
    /// Its likeliest kind.
    pub genre: Genre,
}

/// A passage, in UTF-16 offsets into the text as given.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct PassageEffect {
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// The score minus the score without this passage, so a positive effect helps.
    pub effect: f32,
}
