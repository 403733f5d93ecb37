//! Which rows upvotes are predicted for, and the exposure that every model is told of.

use anyhow::{Result, ensure};
use firstreader::readers::cnn::Exposure;

use crate::corpus::{Splits, Story};
use crate::quality::posting::{audience, counts_upvotes};

/// The rows whose upvotes are a fair sample, if there are enough of them to study.
pub fn select(corpus: &Splits) -> Result<Splits> {
    let fair = |name: &str, part: &[Story], least: usize| {
        let rows: Vec<Story> = part.iter().filter(|story| counts_upvotes(story)).cloned().collect();
        ensure!(
            rows.len() >= least,
            "the {name} part has {} stories with `upvotes`; it needs {least} or more, outside sources named `-top-`",
            rows.len()
        );
        Ok(rows)
    };
    Ok(Splits {
        train: fair("train", &corpus.train, 10)?,
        valid: fair("valid", &corpus.valid, 2)?,
        test: fair("test", &corpus.test, 2)?,
    })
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
