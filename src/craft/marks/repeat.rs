//! A word that comes again so soon that it echoes.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Found, MarkKind};
use crate::features::scan::{Scan, quoted};
use crate::text::{among, is_function_word};

const WITHIN_WORDS: usize = 25;
/// Readers pass over these, as they do over function words.
const UNNOTICED: &str = "says asked asks each every than much many most such might must should shall upon onto until \
    itself himself herself myself themselves yourself mine hers never ever once make made went going come came take \
    took know knew thing things time first last";

pub fn find(scan: &Scan) -> Vec<Found> {
    let stemmer = Stemmer::create(Algorithm::English);
    let names: FxHashSet<&str> = (0..scan.doc.words.len())
        .filter(|&index| scan.is_name(index))
        .map(|index| scan.word(index))
        .collect();
    let mut latest: FxHashMap<Cow<str>, usize> = FxHashMap::default();
    let mut echoes = BTreeSet::new();
    for index in scan.narration() {
        let word = scan.word(index);
        let plain = (4..30).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase());
        if !plain || is_function_word(word) || among(UNNOTICED, word) || names.contains(word) {
            continue;
        }
        // Two capitals suggest a name; "round and round" and "face to face" are meant.
        if let Some(before) = latest.insert(stemmer.stem(word), index)
            && (3..=WITHIN_WORDS).contains(&(index - before))
            && (scan.is_lower_case(before) || scan.is_lower_case(index))
        {
            echoes.extend([before, index]);
        }
    }
    let mark = |index| Found {
        kind: MarkKind::Repeat,
        range: scan.range(index),
        note: format!("{} echoes a word close by.", quoted(scan.doc.word(index))),
    };
    echoes.into_iter().map(mark).collect()
}
