//! The format of every model file.
//!
//! | bytes | hold |
//! | --- | --- |
//! | 0-7 | `FRMODEL\0` |
//! | 8-11 | the format version, little-endian |
//! | 12-15 | the CRC-32 of the rest, little-endian |
//! | 16- | a safetensors archive, whose entry `kind` says what model it is |

mod file;
mod files;
mod writer;

pub use file::ModelFile;
pub use files::ModelFiles;
pub use writer::ModelWriter;

/// The version that this release writes, and the latest that it reads.
pub const FORMAT_VERSION: u32 = 1;

const MAGIC: &[u8; 8] = b"FRMODEL\0";
const KIND: &str = "kind";
