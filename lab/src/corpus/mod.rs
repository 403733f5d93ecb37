//! Corpora as people save them: CSV, TSV or JSON Lines, gzipped or not.
//!
//! A file becomes rows of named cells (`rows`, `table`), and a row becomes any `Deserialize` type
//! through a reader that forgives spelling (`cell`, `number`). A bad row stops the reading, named
//! by its line and cause.

mod cell;
mod number;
mod pair;
mod ratings;
mod rows;
mod splits;
mod story;
mod table;
mod writing;

pub use pair::{Metadata, Pair, SimilarityLabels, read_pairs};
pub use ratings::add_labels;
pub use rows::read_rows;
pub(crate) use rows::{read_with, text_of};
pub(crate) use splits::hash;
pub use splits::{Splits, split_file};
pub(crate) use story::check_scale;
pub use story::{QualityLabels, Story, read_stories};
pub(crate) use writing::{create, write_rows};
