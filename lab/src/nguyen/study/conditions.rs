//! Section 5.3.2: the mean rating under each way of drawing a pair (Table 4).

use std::collections::BTreeMap;

use super::judgement::{Judgement, by_pair, grouped, ratings};
use crate::corpus::{Metadata, Pair, SimilarityLabels};
use crate::markdown::table;
use crate::stats::{deviation, mean};

/// The pairs that were judged, each labelled with its mean rating.
pub fn rated(judgements: &[Judgement], pairs: &[Pair]) -> Vec<Pair> {
    let judged = by_pair(judgements);
    let labelled = |pair: &Pair| {
        let overall = Some(mean(&ratings(judged.get(pair.id.as_str())?)) as f32);
        Some(Pair { labels: Some(SimilarityLabels { overall, ..Default::default() }), ..pair.clone() })
    };
    pairs.iter().filter_map(labelled).collect()
}

/// The ratings of the pairs under each condition: of all, under `None`, and of those within each genre.
fn by_condition(pairs: &[Pair]) -> BTreeMap<(&str, Option<&str>), Vec<f32>> {
    fn genre(metadata: &Option<Metadata>) -> Option<&str> {
        metadata.as_ref()?.genre.as_deref()
    }
    let cells = pairs.iter().flat_map(|pair| {
        let shared = genre(&pair.a_metadata).filter(|&a| genre(&pair.b_metadata) == Some(a));
        std::iter::once(None)
            .chain(shared.map(Some))
            .map(move |genre| ((pair.condition.as_str(), genre), pair))
    });
    let overall = |(_, pair): (_, &Pair)| pair.labels.as_ref()?.overall;
    let cells = grouped(cells, |&(cell, _)| cell).into_iter();
    cells.map(|(cell, pairs)| (cell, pairs.into_iter().filter_map(overall).collect())).collect()
}

/// Table 4, with a row for each condition and genre.
pub fn report(judgements: &[Judgement], pairs: &[Pair]) -> String {
    let pairs = rated(judgements, pairs);
    if pairs.is_empty() {
        return "Means by condition need --pairs, with the ids that the judgements name.\n".into();
    }
    let row = |((condition, genre), ratings): ((&str, Option<&str>), Vec<f32>)| {
        let error = deviation(&ratings) / (ratings.len() as f64).sqrt();
        let error = if ratings.len() > 1 { format!("{error:.3}") } else { String::new() };
        let (count, mean) = (ratings.len().to_string(), format!("{:.3}", mean(&ratings)));
        vec![condition.into(), genre.unwrap_or("all").into(), count, mean, error]
    };
    table(
        &["condition", "genre", "pairs", "mean", "standard error"],
        by_condition(&pairs).into_iter().map(row),
    )
}
