//! Corpora, training, baselines, evaluation and the papers' studies. Native only.

pub mod corpus;
pub mod ridge;
pub mod stats;
pub mod word_lists;
