//! Adverbs in -ly, which often prop up a weak verb.

use super::{Found, MarkKind};
use crate::features::lists::ADVERBS;
use crate::features::scan::Scan;
use crate::text::among;

/// These say when, how often or how surely, and no verb can take their place.
const NOT_OF_MANNER: &str = "finally eventually recently currently previously lately initially originally usually \
    normally occasionally rarely probably possibly apparently presumably nearly hardly barely scarcely mostly partly \
    approximately exactly especially particularly";

pub fn find(scan: &Scan) -> Vec<Found> {
    let is_adverb = |&index: &usize| {
        let word = scan.word(index);
        ADVERBS.contains_key(word) && !among(NOT_OF_MANNER, word) && !scan.is_name(index)
    };
    let mark = |index| Found {
        kind: MarkKind::Adverb,
        range: scan.range(index),
        note: "An adverb. Would a stronger word do without it?".into(),
    };
    scan.narration().filter(is_adverb).map(mark).collect()
}
