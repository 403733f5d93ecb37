//! Which rows upvotes are predicted for, and the exposure that every model is told of.

use firstreader::Audience;
use firstreader::readers::cnn::Exposure;

use crate::corpus::{Splits, Story};

/// The rows whose upvotes are a fair sample: they have a count, and their source was not cut by it.
pub fn select(corpus: &Splits) -> Splits {
    let fair = |part: &[Story]| {
        part.iter().filter(|story| story.upvotes.is_some() && is_full_range(story)).cloned().collect()
    };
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

fn is_full_range(story: &Story) -> bool {
    !story.source.contains("-top-") && story.source != "askreddit-2023"
}

fn audience(story: &Story) -> Audience {
    match story.source.split('-').next() {
        Some("askreddit") => Audience::Answers,
        Some("writingprompts") => Audience::Prompts,
        _ => story.source.parse().unwrap_or(Audience::Forum),
    }
}
