//! The project's own model-written pairs, which teach what collected pairs cannot: in those, stories that
//! share a plot nearly always share their names too, and none is a draft of another.

use anyhow::Result;
use serde::Deserialize;

use crate::corpus::{Pair, SimilarityLabels};
use crate::quality::Revision;

/// The ratings that the rubric gives to what each kind was written to be: overall, plot, characters,
/// theme and setting.
const SAME_PLOT: [f32; 5] = [4.0, 5.0, 3.0, 5.0, 1.5];
const SAME_NAMES: [f32; 5] = [2.0, 1.0, 4.0, 1.5, 4.5];
const REVISED: [f32; 5] = [4.5, 4.5, 5.0, 5.0, 5.0];

/// A story, the same plot with other names and setting, and another plot with its names and setting.
#[derive(Deserialize)]
pub struct PlotTriple {
    pub anchor: String,
    pub same_plot: String,
    pub same_names: String,
}

impl PlotTriple {
    pub fn all(lines: &str) -> Result<Vec<Self>> {
        Ok(lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
    }
}

/// The pairs that may be fitted on.
pub fn pairs() -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    for triple in PlotTriple::all(include_str!("../../data/plot-triples-train.jsonl"))? {
        pairs.push(rated(triple.anchor.clone(), triple.same_plot, SAME_PLOT));
        pairs.push(rated(triple.anchor, triple.same_names, SAME_NAMES));
    }
    let revisions = Revision::all(include_str!("../../data/revisions-train.jsonl"))?;
    pairs.extend(revisions.into_iter().map(|one| rated(one.draft, one.revision, REVISED)));
    Ok(pairs)
}

fn rated(a: String, b: String, ratings: [f32; 5]) -> Pair {
    let [overall, plot, characters, theme, setting] = ratings.map(Some);
    let labels = SimilarityLabels { overall, plot, characters, theme, setting, genre: None, style: None };
    Pair { a, b, labels: Some(labels), ..Pair::default() }
}
