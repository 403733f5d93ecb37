//! Corpora, training, baselines, evaluation and the papers' studies. Native only.

pub mod corpus;
pub mod edits;
pub mod encoded;
pub mod encoder;
pub mod figure;
pub mod markdown;
pub mod nguyen;
pub mod progress;
pub mod quality;
pub mod ridge;
pub mod similarity;
pub mod stats;
pub mod wang;
pub mod word_lists;
pub mod data;
pub mod evaluate;
pub mod train;
