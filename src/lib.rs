//! Neural story readers: how good a story is likely to seem, and how alike two narratives are.

mod audience;
pub mod craft;
pub mod encoder;
mod engine;
mod error;
pub mod features;
pub mod import;
pub mod math;
pub mod model;
pub mod quality;
pub mod readers;
pub mod similarity;
pub mod text;
#[cfg(target_arch = "wasm32")]
pub mod web;

pub use audience::Audience;
pub use burn::tensor::Device;
pub use engine::Engine;
pub use error::{Error, Result};
#[cfg(not(target_arch = "wasm32"))]
pub use pollster::block_on;
pub use quality::{Assessment, Request};
