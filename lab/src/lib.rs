//! Corpora, training, baselines, evaluation and the papers' studies. Native only.

pub mod corpus;
