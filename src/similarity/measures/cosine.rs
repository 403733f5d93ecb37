//! Feature 1: the cosine of two texts' term counts.

use super::{Category, Measure};

/// Over words, stop words apart.
pub const UNIGRAMS: Measure = Measure {
    name: "cosineUnigrams",
    description: "How far the two use the same words equally often.",
    category: Category::Lexical,
    between: |a, b| Some(a.unigrams.cosine(&b.unigrams)),
};

/// Over words and pairs of words.
pub const BIGRAMS: Measure = Measure {
    name: "cosineBigrams",
    description: "How far the two use the same words and word pairs equally often.",
    category: Category::Lexical,
    between: |a, b| Some(a.bigrams.cosine(&b.bigrams)),
};

/// Over runs of two to five characters.
pub const NGRAMS: Measure = Measure {
    name: "cosineNgrams",
    description: "How far the two use the same runs of letters equally often.",
    category: Category::Lexical,
    between: |a, b| Some(a.ngrams.cosine(&b.ngrams)),
};
