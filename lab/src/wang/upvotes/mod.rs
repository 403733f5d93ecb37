//! Section 5: predicting upvotes.

mod classical;
mod dataset;
mod export;
mod options;
mod study;
mod table;

pub use options::{Model, Options, Split};
pub use study::Study;
pub use table::table5;
