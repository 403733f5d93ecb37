//! Story files as people save them.

mod encoding;

pub use encoding::decode;
