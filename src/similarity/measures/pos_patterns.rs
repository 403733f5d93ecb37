//! Feature 8: runs of one to three parts of speech.

use super::{Category, Measure, Traits};
use crate::features::tagger::Syntax;
use crate::similarity::Bag;

/// The Jaccard index of the patterns.
pub const MEASURE: Measure = Measure {
    name: "posPatterns",
    description: "The share of their grammatical patterns that both use.",
    category: Category::Stylistic,
    between: |a, b| Traits::elements(a, b).map(|(a, b)| a.pos_patterns.jaccard(&b.pos_patterns)),
};

pub(super) fn patterns(syntax: &Syntax) -> Bag {
    let tags: Vec<u64> = syntax.tokens.iter().map(|token| token.tag as u64).collect();
    Bag::ngrams(&tags, 1..=3)
}
