//! Section 5.4: which dimensions raters name (Table 8), and what naming one does to the rating (Table 10).

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::Judgement;
use crate::markdown::table;
use crate::ridge::Ridge;
use crate::stats::{deviation, mse};

/// So small that the fit is ordinary least squares. A weight whose variance comes near its inverse is not determined.
const PENALTY: f64 = 1e-8;

/// One row of Table 8.
#[derive(Debug, PartialEq)]
pub struct Tally {
    /// The dimension's name.
    pub dimension: String,
    /// The share of the coded motivations that name it.
    pub motivations: f64,
    /// The share of those that name a likeness.
    pub similar: f64,
    /// The share of those that name a difference.
    pub different: f64,
    /// The share of the raters who name it.
    pub persons: f64,
}

/// Table 10.
#[derive(Debug)]
pub struct Regression {
    /// Each code, then `intercept`, with its weight and standard error, unless the data leave them open.
    pub weights: Vec<(String, Option<(f64, f64)>)>,
    /// R squared, adjusted for the number of weights.
    pub adjusted_r2: f64,
}

/// The judgements whose motivations were coded, each with its codes in lower case.
fn coded(judgements: &[Judgement]) -> Vec<(&Judgement, BTreeSet<String>)> {
    let codes = |one: &Judgement| one.dimensions.iter().map(|code| code.trim().to_lowercase()).collect();
    judgements.iter().filter(|one| !one.dimensions.is_empty()).map(|one| (one, codes(one))).collect()
}

fn dimension(code: &str) -> &str {
    code.split_once('.').map_or(code, |(dimension, _)| dimension)
}

/// Counts the dimensions named.
pub fn tally(judgements: &[Judgement]) -> Vec<Tally> {
    let coded = coded(judgements);
    let raters = |rows: &[&(&Judgement, _)]| {
        rows.iter().map(|(one, _)| &one.rater).collect::<BTreeSet<_>>().len() as f64
    };
    let row = |name: &str| {
        let naming: Vec<_> =
            coded.iter().filter(|(_, codes)| codes.iter().any(|code| dimension(code) == name)).collect();
        let share = |side: &str| {
            naming.iter().filter(|(_, codes)| codes.contains(&format!("{name}.{side}"))).count() as f64
                / naming.len() as f64
        };
        Tally {
            dimension: name.into(),
            motivations: naming.len() as f64 / coded.len() as f64,
            similar: share("sim"),
            different: share("diff"),
            persons: raters(&naming) / raters(&coded.iter().collect::<Vec<_>>()),
        }
    };
    let names: BTreeSet<&str> =
        coded.iter().flat_map(|(_, codes)| codes).map(|code| dimension(code)).collect();
    names.into_iter().map(row).collect()
}

/// Regresses the rating on the codes, `other` apart. `None` unless there are more motivations than weights.
pub fn regression(judgements: &[Judgement]) -> Option<Regression> {
    let coded = coded(judgements);
    let names: BTreeSet<&String> =
        coded.iter().flat_map(|(_, codes)| codes).filter(|&code| code != "other").collect();
    let freedom =
        coded.len().checked_sub(names.len() + 1).filter(|&freedom| freedom > 0 && !names.is_empty())?;
    let row = |(_, codes): &(_, BTreeSet<String>)| {
        names.iter().map(|&name| f32::from(codes.contains(name))).collect()
    };
    let inputs: Vec<Vec<f32>> = coded.iter().map(row).collect();
    let ratings: Vec<[f32; 1]> = coded.iter().map(|(one, _)| [one.rating as f32]).collect();
    let problem = Ridge::new(&inputs, &ratings);
    let model = problem.solve(PENALTY);
    let fitted: Vec<f32> = inputs.iter().map(|row| model.predict(row)[0]).collect();
    let noise = mse(&fitted, ratings.as_flattened()) * coded.len() as f64 / freedom as f64;
    let estimate = |(&weight, variance): (&f32, f64)| {
        (variance < 1e-4 / PENALTY).then(|| (f64::from(weight), (noise * variance).sqrt()))
    };
    let estimates = model.weights.iter().chain(&model.bias).zip(problem.variances(PENALTY)).map(estimate);
    let variance = deviation(ratings.as_flattened()).powi(2);
    Some(Regression {
        weights: names.into_iter().cloned().chain(["intercept".into()]).zip(estimates).collect(),
        adjusted_r2: if variance > 0.0 { 1.0 - noise / variance } else { 0.0 },
    })
}

/// Tables 8 and 10.
pub fn report(judgements: &[Judgement]) -> Result<String> {
    for (one, codes) in coded(judgements) {
        let sound =
            |code: &&String| code.split_once('.').is_none_or(|(_, side)| ["sim", "diff"].contains(&side));
        if let Some(code) = codes.iter().find(|code| !sound(code)) {
            bail!("{}'s judgement of {} has the code {code}; end it in .sim or .diff", one.rater, one.pair);
        }
    }
    let counts = tally(judgements);
    if counts.is_empty() {
        return Ok("No motivation is coded in a `dimensions` column.\n".into());
    }
    let row = |tally: Tally| {
        let shares = [tally.motivations, tally.similar, tally.different, tally.persons];
        [tally.dimension].into_iter().chain(shares.map(|share| format!("{share:.2}"))).collect()
    };
    let counts =
        table(&["dimension", "motivations", "similar", "different", "persons"], counts.into_iter().map(row));
    let Some(Regression { weights, adjusted_r2 }) = regression(judgements) else {
        return Ok(format!("{counts}\nThere are too few coded motivations for a regression.\n"));
    };
    let row = |(code, estimate)| match estimate {
        Some((weight, error)) => vec![code, format!("{weight:.2}"), format!("{error:.2}")],
        None => vec![code, "not determined".into(), String::new()],
    };
    let weights = table(&["code", "weight", "standard error"], weights.into_iter().map(row));
    Ok(format!("{counts}\n{weights}\nAdjusted R squared: {adjusted_r2:.3}\n"))
}
