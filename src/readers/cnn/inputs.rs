//! Section 4.4's 26 features, and what stands in for views where a corpus has none.

use serde::{Deserialize, Serialize};

use crate::Audience;
use crate::features::categories::{Category, Lexicon};
use crate::features::mistakes;
use crate::text::Document;

/// The paper's 26 features, then the delay, the question's upvotes and the three audiences.
pub const INPUTS: usize = 26 + 5;

/// What is counted in a story.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Counts {
    /// Its words in each of [`Category::ALL`].
    pub categories: [u32; Category::ALL.len()],
    /// Its pictures, which plain text does not show.
    pub images: u32,
    /// Its words.
    pub words: u32,
    /// Its mistakes of grammar and spelling.
    pub mistakes: u32,
}

/// How much chance a story had to be voted on. What is not known is 0.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Exposure {
    /// Where it was posted.
    pub audience: Audience,
    /// How often it was seen.
    pub views: f32,
    /// Seconds from the question to this answer.
    pub delay_s: f32,
    /// The question's own votes.
    pub question_upvotes: f32,
}

impl Counts {
    /// Counts a story without pictures.
    pub fn of(story: &Document, lexicon: &Lexicon) -> Self {
        Self {
            categories: lexicon.count(story),
            images: 0,
            words: story.words.len() as u32,
            mistakes: mistakes::find(story).len() as u32,
        }
    }

    /// All [`INPUTS`]. Counts have long tails, so each but the plain views enters as ln(1 + count).
    pub fn inputs(&self, exposure: &Exposure) -> Vec<f32> {
        let log = |count: u32| (count as f32).ln_1p();
        [
            &self.categories.map(log)[..],
            &[exposure.views, exposure.views.ln_1p()],
            &[self.images, self.words, self.mistakes].map(log),
            &[exposure.delay_s, exposure.question_upvotes].map(f32::ln_1p),
            &Audience::ALL.map(|audience| f32::from(audience == exposure.audience)),
        ]
        .concat()
    }
}

/// Puts inputs in deviations from their training means.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scaler {
    /// Each input's mean and deviation.
    pub moments: [(f32, f32); INPUTS],
}

impl Scaler {
    /// A network says nothing sound about inputs far beyond those that it has seen.
    const MOST_DEVIATIONS: f32 = 5.0;

    /// The scaled inputs. One that never varied in training is 0.
    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let scale = |(value, &(mean, deviation)): (&f32, &(f32, f32))| match deviation > 1e-6 {
            true => ((value - mean) / deviation).clamp(-Self::MOST_DEVIATIONS, Self::MOST_DEVIATIONS),
            false => 0.0,
        };
        inputs.iter().zip(&self.moments).map(scale).collect()
    }
}
