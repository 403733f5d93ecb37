//! The default model: from a story's sentence vectors to an assessment.
//!
//! ```text
//! reading -> lens and signals -> a row a sentence -> ten regions -> judge -> calibration
//! ```
//!
//! The [`Lens`] reads each sentence vector along a few fitted directions. The [`signals`] add what no
//! sentence shows alone: flow, repetition, and whether a part belongs with the rest. The rows are pooled
//! for the [`Judge`], once whole and once without each passage, which gives the passages' effects. The judge
//! starts from the opinion of the lens's [`taste`], and corrects it.

mod affine;
mod assessment;
pub mod calibration;
mod genre;
pub mod judge;
pub mod lens;
mod model;
mod phrases;
pub mod question;
mod scales;
pub mod sheet;
pub mod signals;
pub mod taste;
pub mod upvotes;
pub mod voice;

pub use affine::Affine;
pub use assessment::{
    Aspects, Assessment, PassageEffect, QualityEstimate, Reference, Request, StoryEstimate, UpvoteEstimate,
};
pub use genre::Genre;
pub use judge::Judge;
pub use lens::Lens;
pub use model::{Fitted, QualityModel, Text};
pub use phrases::Phrases;
pub use scales::Scales;
