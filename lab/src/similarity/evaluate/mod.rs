//! Measures the similarity model through the engine, beside a baseline.

mod benchmarks;
mod drafts;
mod links;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use burn::tensor::Device;
use firstreader::similarity::{Comparison, DIMENSIONS, Narrative, Profile, Rating};
use firstreader::{Engine, block_on};

use super::tf_idf::TfIdf;
use super::{RatedPairs, narratives};
use crate::corpus::Pair;
use crate::encoded::Store;
use crate::figure::Figure;
use crate::progress;

/// The engine, fed from the cache of encoded passages.
pub struct Judge<'a> {
    engine: Engine,
    store: &'a Store,
}

impl<'a> Judge<'a> {
    /// An engine with the store's models.
    pub fn new(store: &'a Store) -> Result<Self> {
        Ok(Self { engine: Engine::new(store.files(), Device::flex())?, store })
    }

    /// The engine's rating of each pair.
    pub fn pairs(&self, pairs: &[Pair]) -> Result<Vec<Rating>> {
        let rate = |pair: &Pair| {
            let [a, b] = narratives(pair).map(|narrative| narrative.text);
            self.rate(&a, &b).with_context(|| format!("pair {}", pair.id))
        };
        progress::bar("Rating pairs", pairs.len()).wrap_iter(pairs.iter()).map(rate).collect()
    }

    fn prepare<const N: usize>(&self, texts: [&str; N]) -> Result<[Narrative; N]> {
        let narratives = texts.map(Narrative::from);
        self.store.prime(&self.engine, self.engine.unread_to_compare(&narratives)?)?;
        Ok(narratives)
    }

    fn profile(&self, text: &str) -> Result<Profile> {
        Ok(block_on(self.engine.profile(&self.prepare([text])?[0]))?)
    }

    fn rate(&self, a: &str, b: &str) -> Result<Rating> {
        Ok(self.engine.rate(&self.profile(a)?, &self.profile(b)?))
    }

    fn compare(&self, a: &str, b: &str) -> Result<Comparison> {
        let [a, b] = self.prepare([a, b])?;
        Ok(block_on(self.engine.compare(&a, &b))?)
    }
}

/// Every figure: on the test pairs, on drafts made from their texts, and on those outside benchmarks
/// that the folder `data` has under `human-rated/` and `retellings/`.
pub fn evaluate(pairs: &RatedPairs, data: Option<&Path>, store: &Store) -> Result<Vec<Figure>> {
    ensure!(!pairs.test.is_empty(), "there are no rated test pairs");
    let judge = Judge::new(store)?;
    let mut figures = rated(&judge, &pairs.test)?;
    if let Some(data) = data {
        figures.extend(benchmarks::measure(&judge, data, &pairs.train)?);
    }
    figures.extend(drafts::measure(&judge, &pairs.test)?);
    figures.retain(|figure| figure.count > 0);
    Ok(figures)
}

fn rated(judge: &Judge, pairs: &[Pair]) -> Result<Vec<Figure>> {
    let (ratings, cosines) = (judge.pairs(pairs)?, TfIdf::of_pairs(pairs));
    let actual: Vec<f32> = pairs.iter().map(RatedPairs::rating).collect();
    let predicted: Vec<f32> = ratings.iter().map(|rating| rating.similarity).collect();
    let covers = |(rating, actual): (&Rating, &f32)| (rating.low..=rating.high).contains(actual);
    let mut figures = vec![
        Figure::correlation("Spearman, test pairs", &predicted, &cosines, &actual),
        Figure::share("80% ranges cover", &ratings.iter().zip(&actual).map(covers).collect::<Vec<_>>(), None),
    ];
    for (index, name) in DIMENSIONS.into_iter().enumerate() {
        let row = |((pair, rating), &cosine): ((&Pair, &Rating), &f32)| {
            Some((rating.dimensions.values()[index]?, cosine, pair.labels.as_ref()?.dimensions()[index]?))
        };
        let (predicted, cosines, actual): (Vec<f32>, Vec<f32>, Vec<f32>) =
            pairs.iter().zip(&ratings).zip(&cosines).filter_map(row).collect();
        figures.push(Figure::correlation(
            &format!("Spearman, test pairs, {name}"),
            &predicted,
            &cosines,
            &actual,
        ));
    }
    Ok(figures)
}
