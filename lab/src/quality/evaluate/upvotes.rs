//! How well upvotes are foreseen.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use firstreader::Audience;

use super::{Assessed, Assessor};
use crate::corpus::Story;
use crate::figure::Figure;
use crate::quality::posting::audience;
use crate::stats::{mean, share};

/// Of two stories under one prompt whose log upvotes are ln 3 apart or more, the share ordered rightly,
/// a tie being wrong, averaged over prompts.
pub fn pairs(assessor: &Assessor, voted: &[&Story]) -> Result<Option<Figure>> {
    let assessed =
        assessor.drafts(voted.iter().copied().filter(|row| audience(row) == Audience::Prompts).collect())?;
    let mut prompts: BTreeMap<&str, Vec<&Assessed>> = BTreeMap::new();
    assessed.iter().for_each(|one| prompts.entry(&one.0.question_id).or_default().push(one));
    let accuracy = |estimate: fn(&Assessed) -> f32| -> Vec<f64> {
        let votes = |one: &Assessed| 1 + one.0.upvotes.unwrap_or(0).max(0);
        let under_prompt = |stories: &Vec<&Assessed>| {
            let pairs = stories.iter().flat_map(|a| stories.iter().map(move |b| (a, b)));
            let outcomes: Vec<bool> = pairs
                .filter(|(a, b)| votes(a) >= 3 * votes(b))
                .map(|(a, b)| estimate(a) > estimate(b))
                .collect();
            (!outcomes.is_empty()).then(|| share(&outcomes))
        };
        prompts.values().filter_map(under_prompt).collect()
    };
    let figure = Figure::of("upvote pairs, by prompt", &accuracy(|one| one.1.upvotes.expected_log), mean);
    Ok(figure
        .map(|figure| Figure { baseline: Some(mean(&accuracy(|one| one.1.stats.words as f32))), ..figure }))
}

/// The squared errors of the model and of the forest, for each source and pooled. Intervals resample questions.
pub fn errors(assessor: &Assessor, voted: &[&Story], forest: &[f32]) -> Result<Vec<Figure>> {
    ensure!(forest.len() == voted.len(), "the forest was measured on other rows");
    type Errors = Vec<[f64; 2]>;
    let mut sources: BTreeMap<&str, BTreeMap<&str, Errors>> = BTreeMap::new();
    for ((row, found), &forest) in voted.iter().zip(assessor.posted(voted)?).zip(forest) {
        if let Some((found, actual)) = found.zip(row.log_upvotes()) {
            let errors = [found.upvotes.expected_log, forest].map(|log| (f64::from(log) - actual).powi(2));
            sources.entry(&row.source).or_default().entry(&row.question_id).or_default().push(errors);
        }
    }
    let mse = |questions: &[&Errors], model: usize| {
        mean(&questions.iter().copied().flatten().map(|both| both[model]).collect::<Vec<_>>())
    };
    let figure = |name: &str, questions: &[&Errors]| {
        let figure = Figure::of(&format!("MSE, {name}"), questions, |some| mse(some, 0))?;
        Some(Figure {
            count: questions.iter().map(|rows| rows.len()).sum(),
            baseline: Some(mse(questions, 1)),
            ..figure
        })
    };
    let all: Vec<&Errors> = sources.values().flat_map(BTreeMap::values).collect();
    let apart = sources
        .iter()
        .filter(|_| sources.len() > 1)
        .map(|(name, questions)| figure(name, &questions.values().collect::<Vec<_>>()));
    let gain = Figure::of("share below the forest's, pooled", &all, |some| 1.0 - mse(some, 0) / mse(some, 1));
    let pooled = figure("pooled", &all);
    let gain = gain.zip(pooled.as_ref()).map(|(gain, pooled)| Figure { count: pooled.count, ..gain });
    Ok(apart.chain([pooled, gain]).flatten().collect())
}
