//! How alike two narratives are, after Nguyen, Trieschnigg and Theune (2014).
//!
//! ```text
//! narrative -> profile (the paper's traits, sense, runs of words)
//! two profiles -> signals -> head -> lifted by reuse -> rating
//! two texts -> rating, sentence links, evidence, measures, views -> comparison
//! ```

mod alignment;
mod axes;
mod bag;
pub mod collection;
mod comparison;
mod evidence;
pub mod head;
pub mod measures;
mod model;
mod narrative;
mod profile;
mod reuse;
mod sense;
mod signals;
mod views;
mod word_vectors;
mod wording;

pub use axes::Axes;
pub use bag::{Bag, tf_idf};
pub use comparison::{Basis, Comparison, DIMENSIONS, Dimensions, Link, Rating};
pub use evidence::{Contrast, Evidence};
pub use model::Heads;
pub(crate) use model::Similarity;
pub use narrative::Narrative;
pub use profile::{Examined, Examiner, Profile};
pub use signals::MANNER_SIGNALS;
pub use views::{View, Views};
pub use word_vectors::{WordVector, WordVectors};
