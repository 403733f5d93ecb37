//! Feature 2: the Jaccard index of two texts' terms.

use super::{Category, Measure};

/// Over words, stop words apart.
pub const UNIGRAMS: Measure = Measure {
    name: "jaccardUnigrams",
    description: "The share of their words that both use.",
    category: Category::Lexical,
    between: |a, b| Some(a.unigrams.jaccard(&b.unigrams)),
};

/// Over words and pairs of words.
pub const BIGRAMS: Measure = Measure {
    name: "jaccardBigrams",
    description: "The share of their words and word pairs that both use.",
    category: Category::Lexical,
    between: |a, b| Some(a.bigrams.jaccard(&b.bigrams)),
};

/// Over runs of two to five characters.
pub const NGRAMS: Measure = Measure {
    name: "jaccardNgrams",
    description: "The share of their runs of letters that both use.",
    category: Category::Lexical,
    between: |a, b| Some(a.ngrams.jaccard(&b.ngrams)),
};
