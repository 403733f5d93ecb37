//! Rated pairs, split so that related pairs mostly stay together.

use std::path::Path;

use anyhow::{Context, Result};
use firstreader::similarity::Narrative;
use firstreader::similarity::measures::plain_label;
use rustc_hash::FxHashMap;

use crate::corpus::{Metadata, Pair, read_pairs, split_file};

/// The pairs of a corpus that have an overall rating.
pub struct RatedPairs {
    /// Those to fit and cross-validate on.
    pub train: Vec<Pair>,
    /// Those to report on.
    pub test: Vec<Pair>,
}

impl RatedPairs {
    /// The parts in a cross-validation.
    pub const FOLDS: usize = 5;

    /// Reads a folder with files called `train` and `test`, or sets a fifth of one file aside to test on.
    pub fn open(path: &Path) -> Result<Self> {
        let read = |file: &Path| -> Result<Vec<Pair>> {
            let pairs: Vec<Pair> = read_pairs(file)?.into_iter().filter(is_rated).collect();
            for pair in &pairs {
                for (narrative, side) in narratives(pair).iter().zip(["a", "b"]) {
                    narrative.document().with_context(|| format!("cannot use `{side}` of {}", pair.id))?;
                }
            }
            Ok(pairs)
        };
        if path.is_dir() {
            return Ok(Self {
                train: read(&split_file(path, "train")?)?,
                test: read(&split_file(path, "test")?)?,
            });
        }
        let (pairs, mut split) = (read(path)?, Self { train: Vec::new(), test: Vec::new() });
        for (fold, pair) in folds(&pairs).into_iter().zip(pairs) {
            if fold == 0 { &mut split.test } else { &mut split.train }.push(pair);
        }
        Ok(split)
    }

    /// The overall rating of one of these pairs.
    pub fn rating(pair: &Pair) -> f32 {
        pair.labels.as_ref().and_then(|labels| labels.overall).expect("unrated pairs were left out")
    }
}

pub(super) fn is_rated(pair: &Pair) -> bool {
    pair.labels.as_ref().is_some_and(|labels| labels.overall.is_some())
}

/// A pair's two texts with their metadata.
pub fn narratives(pair: &Pair) -> [Narrative; 2] {
    [(&pair.a, &pair.a_metadata), (&pair.b, &pair.b_metadata)].map(|(text, metadata)| {
        let Metadata { story_type, genre, keywords, entities } = metadata.clone().unwrap_or_default();
        Narrative { text: text.clone(), story_type, genre, keywords, entities }
    })
}

/// Each pair's fold. A pair joins the fold of an earlier one with its first text's story type or with
/// one of its texts; otherwise it goes to the smallest fold. Where that would put most pairs in one fold,
/// as when all share a few texts, they are dealt out in turn.
pub fn folds(pairs: &[Pair]) -> Vec<usize> {
    let (mut known, mut sizes) = (FxHashMap::<String, usize>::default(), [0; RatedPairs::FOLDS]);
    let mut folds = Vec::new();
    for pair in pairs {
        let story_type =
            pair.a_metadata.as_ref().and_then(|metadata| metadata.story_type.as_deref()).map(plain_label);
        let keys = || story_type.iter().chain([&pair.a, &pair.b]);
        let smallest = (0..sizes.len()).min_by_key(|&fold| sizes[fold]).unwrap_or(0);
        let fold = keys().find_map(|key| known.get(key).copied()).unwrap_or(smallest);
        for key in keys() {
            known.entry(key.clone()).or_insert(fold);
        }
        sizes[fold] += 1;
        folds.push(fold);
    }
    if sizes.iter().any(|size| 2 * size > pairs.len()) {
        folds.iter_mut().enumerate().for_each(|(index, fold)| *fold = index % RatedPairs::FOLDS);
    }
    folds
}
