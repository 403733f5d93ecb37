//! One rater's answer about one pair (section 4.2).

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::corpus::{check_scale, read_with};

/// One row of a file of judgements. Only `rater`, `pair` and `rating` are required.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Judgement {
    /// Who answered.
    #[serde(alias = "worker")]
    pub rater: String,
    /// The pair's `id`.
    pub pair: String,
    /// From 1, no similarity, to 5, (almost) the same.
    pub rating: f64,
    /// From 1 to 5.
    pub understandability: Option<f64>,
    /// The rater's reason, in their own words.
    pub motivation: Option<String>,
    /// What a coder found in the motivation: `plot.sim`, `genre.diff`, `other`, `none`.
    #[serde(default)]
    pub dimensions: Vec<String>,
    /// For a gold pair, `high` or `low`.
    pub gold: Option<Gold>,
    /// The time spent on the whole task that this pair was part of.
    pub seconds: Option<f64>,
    /// As the rater gave it in that task's survey.
    pub gender: Option<String>,
    /// Likewise, in years.
    pub age: Option<f64>,
    /// Likewise.
    pub location: Option<String>,
    /// Likewise.
    pub education: Option<String>,
    /// Likewise: how often they read a book.
    pub reading: Option<String>,
}

/// The rating that a gold pair should get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Gold {
    /// 4 or 5: a story and a lightly edited copy.
    High,
    /// 1 or 2: stories with nothing in common.
    Low,
}

impl TryFrom<String> for Gold {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.trim().to_lowercase().as_str() {
            "high" => Ok(Self::High),
            "low" => Ok(Self::Low),
            _ => Err(format!("\"{name}\" is neither high nor low")),
        }
    }
}

/// Reads a file of judgements.
pub fn read_judgements(path: &Path) -> Result<Vec<Judgement>> {
    let judgements = read_with(path, |row| {
        let judgement: Judgement = row.parse()?;
        let scores =
            [Some(judgement.rating), judgement.understandability].map(|score| score.map(|s| s as f32));
        check_scale(&["rating", "understandability"], &scores, 5.0)?;
        ensure!(judgement.seconds.is_none_or(|seconds| seconds >= 0.0), "`seconds` is negative");
        Ok(judgement)
    })?;
    let mut seen = BTreeSet::new();
    for Judgement { rater, pair, .. } in judgements.iter().filter(|one| one.gold.is_none()) {
        ensure!(seen.insert((rater, pair)), "{rater} judged {pair} twice; keep one of the rows");
    }
    Ok(judgements)
}

/// The items that share each key.
pub(super) fn grouped<K: Ord, T>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> BTreeMap<K, Vec<T>> {
    let mut groups = BTreeMap::<K, Vec<T>>::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups
}

/// The judgements of each pair.
pub(super) fn by_pair<'a>(
    judgements: impl IntoIterator<Item = &'a Judgement>,
) -> BTreeMap<&'a str, Vec<&'a Judgement>> {
    grouped(judgements, |one| one.pair.as_str())
}

/// The ratings of some judgements.
pub(super) fn ratings(judgements: &[&Judgement]) -> Vec<f64> {
    judgements.iter().map(|one| one.rating).collect()
}
