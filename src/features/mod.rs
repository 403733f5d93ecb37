//! What can be measured in a text without a neural model.

pub mod categories;
pub(crate) mod hash;
pub mod lists;
pub mod mistakes;
pub(crate) mod scan;
pub mod stats;
pub mod tagger;
pub mod tone;
pub mod topics;
