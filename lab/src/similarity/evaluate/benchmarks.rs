//! Figures on collections that other people made. One that is not there is passed over.

use std::path::Path;

use anyhow::Result;
use serde::Deserialize;

use super::{Figure, Judge, TfIdf, links};
use crate::corpus::Pair;
use crate::progress;
use crate::similarity::retellings::{self, Tale, optional_rows};

#[derive(Deserialize)]
struct Triple {
    anchor: String,
    a: String,
    b: String,
    a_is_closer: bool,
}

pub fn measure(judge: &Judge, data: &Path, fitted: &[Pair]) -> Result<Vec<Figure>> {
    let mut figures = vec![closer(judge, &optional_rows(data, "human-rated/semeval2026-triples")?)?];
    for name in retellings::FITTED.into_iter().chain(["dutch-tales"]) {
        figures.push(nearest(judge, name, &retellings::read(data, name)?.1)?);
    }
    figures.extend(links::measure(judge, &optional_rows(data, "retellings/aesop-alignments")?, fitted)?);
    Ok(figures)
}

/// How often the story that people found closer to the anchor is rated higher. A tie is wrong.
fn closer(judge: &Judge, triples: &[Triple]) -> Result<Figure> {
    let baseline = TfIdf::new(triples.iter().flat_map(|triple| [&triple.anchor, &triple.a, &triple.b]));
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for (index, triple) in
        progress::bar("Rating triples", triples.len()).wrap_iter(triples.iter().enumerate())
    {
        let right = |a: f32, b: f32| if triple.a_is_closer { a > b } else { b > a };
        let rating = |text| judge.rate(&triple.anchor, text).map(|rating| rating.similarity);
        ours.push(right(rating(&triple.a)?, rating(&triple.b)?));
        theirs.push(right(
            baseline.cosine(3 * index, 3 * index + 1),
            baseline.cosine(3 * index, 3 * index + 2),
        ));
    }
    Ok(Figure::share("SemEval-2026 triples, closer story found", &ours, Some(&theirs)))
}

/// How often a tale's nearest has its type, among the tales whose type has another.
fn nearest(judge: &Judge, name: &str, tales: &[Tale]) -> Result<Figure> {
    let bar = progress::bar(name, tales.len());
    let profiles: Vec<_> =
        bar.wrap_iter(tales.iter()).map(|tale| judge.profile(&tale.story)).collect::<Result<_>>()?;
    let baseline = TfIdf::new(tales.iter().map(|tale| &tale.story));
    let outcomes = |similarity: &dyn Fn(usize, usize) -> f32| -> Vec<bool> {
        let outcome = |tale: usize| {
            let others = || (0..tales.len()).filter(|&other| other != tale);
            let same = |other: usize| tales[other].story_type == tales[tale].story_type;
            others().find(|&other| same(other))?;
            Some(same(
                others().map(|other| (similarity(tale, other), other)).max_by(|a, b| a.0.total_cmp(&b.0))?.1,
            ))
        };
        (0..tales.len()).filter_map(outcome).collect()
    };
    let ours = outcomes(&|a, b| judge.engine.rate(&profiles[a], &profiles[b]).similarity);
    let theirs = outcomes(&|a, b| baseline.cosine(a, b));
    Ok(Figure::share(&format!("nearest tale has the same type, {name}"), &ours, Some(&theirs)))
}
