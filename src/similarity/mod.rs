//! How alike two narratives are, after Nguyen, Trieschnigg and Theune (2014).

mod bag;
pub mod collection;
mod comparison;
mod evidence;
pub mod measures;
mod narrative;
mod views;

pub use bag::Bag;
pub use comparison::{Basis, Comparison, DIMENSIONS, Dimensions, Link, Rating};
pub use evidence::{Contrast, Evidence};
pub use narrative::Narrative;
pub use views::{View, Views};
