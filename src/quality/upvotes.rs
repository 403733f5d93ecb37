//! Expected log upvotes (equation 10 of Wang et al.): what a post's exposure brings, plus what its text adds.

use serde::{Deserialize, Serialize};

use super::judge::{Case, Verdict};
use super::lens::{DRAW, UPVOTES};
use super::{Affine, Phrases, UpvoteEstimate};
use crate::Audience;
use crate::text::Document;

/// How many of the [`text_terms`], the first ones, the lens has fitted to upvotes.
const LENS_TERMS: usize = 3;

/// How much chance a post had to be seen. Each is ln(1 + the count), or 0 where it is not known.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Chance {
    /// Seconds from the question to the answer.
    pub delay: f32,
    /// The question's own upvotes.
    pub thread: f32,
    /// Views of the post.
    pub views: f32,
}

impl Chance {
    /// The inputs of [`UpvoteModel::exposure`]. Being early pays in proportion to how busy the thread
    /// gets, so the delay comes in steps, each alone and times the thread's size.
    pub fn terms(&self) -> Vec<f32> {
        let Self { delay, thread, views } = *self;
        let early = [6.0, 7.0, 8.0, 9.0, 10.0].map(|step| (step - delay).clamp(0.0, 1.0));
        let busy = [3.0, 6.0].map(|step| (thread - step).max(0.0));
        let both = early.iter().flat_map(|early| [*early, early * busy[0] / 3.0, early * busy[1] / 3.0]);
        [delay, thread, views].into_iter().chain(busy).chain(both).collect()
    }
}

/// One audience's upvotes.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct UpvoteModel {
    /// Log upvotes from [`Chance::terms`].
    pub exposure: Affine,
    /// What is left, from [`text_terms`].
    pub text: Affine,
    /// The least and the most that any post got beyond its exposure. No odd text is believed to add more.
    pub bounds: [f32; 2],
    /// The median exposure, at which a draft is taken to be posted.
    pub typical: Chance,
    /// The 10th, 50th and 90th percentiles of the actual log upvotes less the expected, at typical exposure.
    pub errors: [f32; 3],
}

/// The inputs of [`UpvoteModel::text`].
pub fn text_terms(doc: &Document, phrases: &Phrases, (story, question): Case, verdict: &Verdict) -> Vec<f32> {
    let draw = question.map_or(0.0, |view| view[DRAW]);
    let of_lens: [f32; LENS_TERMS] = [story.features[UPVOTES], draw, phrases.appeal(doc)];
    let shape = [story.length(), (doc.paragraphs.len() as f32).ln_1p().min(4.5), verdict.story().probability];
    [&of_lens[..], &shape, &verdict.ratings(), story.signals()].concat()
}

impl UpvoteModel {
    /// The model without its terms from the lens, for use with another lens.
    pub fn without_lens(&self) -> Self {
        let mut model = self.clone();
        model.text.weights.iter_mut().take(LENS_TERMS).for_each(|weight| *weight = 0.0);
        model
    }

    /// E[ln(1 + upvotes)], which a smooth floor keeps above zero without making ties.
    pub fn expected_log(&self, text_terms: &[f32], chance: Chance) -> f32 {
        let text = self.text.at(text_terms).max(self.bounds[0]).min(self.bounds[1]);
        let sum = self.exposure.at(&chance.terms()) + text;
        (sum + sum.hypot(0.2)) / 2.0
    }
}

impl UpvoteEstimate {
    /// The counts for an expected log and the 10th, 50th and 90th percentiles of its errors.
    pub fn new(audience: Audience, expected_log: f32, errors: [f32; 3]) -> Self {
        let [low, median, high] = errors.map(|error| (expected_log + error).exp_m1().max(0.0));
        Self { audience, expected_log, median, low, high }
    }
}
