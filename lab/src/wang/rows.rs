//! Which rows upvotes are predicted for, and the exposure that every model is told of.

use firstreader::readers::cnn::Exposure;

use crate::corpus::{Splits, Story};
use crate::quality::posting::{audience, counts_upvotes};

/// The rows whose upvotes are a fair sample.
pub fn select(corpus: &Splits) -> Splits {
    let fair = |part: &[Story]| part.iter().filter(|story| counts_upvotes(story)).cloned().collect();
    Splits { train: fair(&corpus.train), valid: fair(&corpus.valid), test: fair(&corpus.test) }
}

/// How much chance a story had to be voted on.
pub fn exposure(story: &Story) -> Exposure {
    let known = |count: Option<i64>| count.unwrap_or(0).max(0) as f32;
    Exposure {
        audience: audience(story),
        views: story.views.unwrap_or(0) as f32,
        delay_s: known(story.delay_s),
        question_upvotes: known(story.question_upvotes),
    }
}
