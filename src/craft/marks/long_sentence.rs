//! Sentences that a reader must hold for a long time.

use super::{Found, MarkKind};
use crate::features::scan::Scan;

const MOST_WORDS: usize = 30;

pub fn find(scan: &Scan) -> Vec<Found> {
    let narrated = |index: &usize| !scan.doc.words[*index].spoken;
    let long = scan
        .doc
        .sentences
        .iter()
        .filter(|sentence| sentence.words.clone().filter(narrated).count() > MOST_WORDS);
    long.map(|sentence| Found {
        kind: MarkKind::LongSentence,
        range: sentence.range.clone(),
        note: format!("This sentence has {} words. Would it be clearer as two?", sentence.words.len()),
    })
    .collect()
}
