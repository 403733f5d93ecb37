//! The figures on the valid split that training prints, by which its settings are chosen.

use anyhow::Result;
use firstreader::encoder::Tokenizer;
use firstreader::quality::QualityModel;
use firstreader::quality::judge::STORY;
use firstreader::{Assessment, Audience, block_on};
use rayon::prelude::*;

use super::evaluate::marks_weakest;
use super::lessons::{LESSONS, Lesson};
use super::material::{Encoded, Material, Sample};
use crate::edits::Edit;
use crate::stats::{macro_f1, mean, mse, share, spearman};

/// Prints agreement with the labels, and how well each lesson was learned.
pub fn print(valid: &Material, model: &QualityModel, tokenizer: &Tokenizer) -> Result<()> {
    let assess = |story: &Encoded, sample: &Sample| {
        let question = sample.question.map(|question| valid.questions[question].text());
        let posting = (Some(sample.audience), sample.votes.map(|(_, chance)| chance));
        Ok(block_on(model.assess(story.text(), question, posting, tokenizer))?)
    };
    let found = valid.samples.par_iter().map(|sample| assess(&sample.story, sample));
    let found = found.collect::<Result<Vec<Assessment>>>()?;
    let both = || valid.samples.iter().zip(&found);

    let stories = both().filter(|(sample, _)| sample.labels.is_scored_story());
    let (labels, scores, lengths): (Vec<f32>, Vec<f32>, Vec<f32>) = stories
        .filter_map(|(sample, found)| {
            Some((sample.labels.score()?, found.quality.score, found.stats.words as f32))
        })
        .collect();
    let (actual, predicted): (Vec<bool>, Vec<bool>) = both()
        .filter_map(|(sample, found)| Some((sample.labels.0[STORY]? >= 0.5, found.story.probability >= 0.5)))
        .unzip();
    eprintln!(
        "On valid: Spearman {:.3}; story or not, macro F1 {:.3}",
        spearman(&scores, &labels),
        macro_f1(&predicted, &actual)
    );
    eprintln!(
        "  With length: the score {:.3}, the labels {:.3}",
        spearman(&scores, &lengths),
        spearman(&labels, &lengths)
    );
    for audience in Audience::ALL {
        let own = both().filter(|(sample, _)| sample.audience == audience);
        let (actual, predicted): (Vec<f32>, Vec<f32>) =
            own.filter_map(|(sample, found)| Some((sample.votes?.0, found.upvotes.expected_log))).unzip();
        if !actual.is_empty() {
            eprintln!("  Upvotes for {audience}: MSE {:.3} on {}", mse(&predicted, &actual), actual.len());
        }
    }

    for (edit, _, lesson) in LESSONS {
        let (mut shifts, mut marked) = (Vec::new(), Vec::new());
        for copy in valid.copies.iter().filter(|copy| copy.edit == Some(edit)) {
            let after = assess(&copy.story, &valid.samples[copy.original])?;
            shifts.push(after.quality.score - found[copy.original].quality.score);
            marked.extend(
                copy.inserted
                    .filter(|_| edit != Edit::SwappedHalf)
                    .and_then(|span| marks_weakest(&after, span)),
            );
        }
        let measure = |of: fn(f32) -> f32| mean(&shifts.iter().copied().map(of).collect::<Vec<_>>());
        match lesson {
            _ if shifts.is_empty() => {}
            Lesson::Same => eprintln!("  {edit:?}: moves {:.3} on average", measure(f32::abs)),
            _ => {
                let (lower, by) = (100.0 * measure(|shift| f32::from(shift < 0.0)), measure(|shift| -shift));
                eprintln!("  {edit:?}: lower in {lower:.0}% of {}, by {by:.2}", shifts.len());
            }
        }
        if !marked.is_empty() {
            eprintln!("  {edit:?}: marked weakest in {:.0}%", 100.0 * share(&marked));
        }
    }
    Ok(())
}
