//! Corpora, training, baselines, evaluation and the papers' studies. Native only.

pub mod corpus;
pub mod data;
pub mod edits;
pub mod encoded;
pub mod encoder;
pub mod evaluate;
pub mod figure;
pub mod markdown;
pub mod nguyen;
pub mod progress;
pub mod quality;
pub mod ridge;
pub mod similarity;
pub mod stats;
pub mod train;
pub mod wang;
pub mod word_lists;
