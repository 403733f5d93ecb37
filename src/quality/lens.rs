//! All that is fitted to a story's own vectors and words, and that the judge learns from.

use std::ops::Range;

use super::taste::Taste;
use super::voice::{self, Voices};
use super::{Affine, Phrases};
use crate::encoder::{Meaning, WIDTH};
use crate::model::{ModelFile, ModelWriter};
use crate::{Audience, Result};

/// The direction that tells how far a story with this sentence is upvoted beyond its exposure.
pub const UPVOTES: usize = 0;
/// The same for a post under this question.
pub const DRAW: usize = UPVOTES + 1;
/// That the sentence's words are out of order or senseless.
pub const GARBLED: usize = DRAW + 1;
/// That it does not follow from the sentences around it.
pub const DISORDERED: usize = GARBLED + 1;
/// Where in a story such a sentence stands, from -1 to 1.
pub const POSITION: usize = DISORDERED + 1;
/// That it opens a story.
pub const OPENING: usize = POSITION + 1;
/// That it closes one.
pub const CLOSING: usize = OPENING + 1;
/// The principal axes of passages, each of unit variance: voice, tense, register and the like.
pub const AXES: Range<usize> = CLOSING + 1..CLOSING + 25;
/// How many directions there are.
pub const DIRECTIONS: usize = AXES.end;

/// The logarithm of a count of tokens over a typical story's. It stops growing where the labelled
/// stories give out, so that beyond them length earns nothing.
pub fn length(tokens: f32) -> f32 {
    (tokens.clamp(60.0, 1_300.0) / 400.0).ln()
}

/// The fitted parts.
#[derive(Debug, Clone)]
pub struct Lens {
    /// [`DIRECTIONS`] functions of a sentence vector. Being linear, they commute with pooling.
    pub directions: Vec<Affine>,
    /// The axes that tell stories apart.
    pub voices: Voices,
    /// The mean meaning, without which all sentences look somewhat alike.
    pub usual_meaning: Vec<f32>,
    /// The first opinion.
    pub taste: Taste,
    /// One for each of [`Audience::ALL`].
    pub phrases: [Phrases; 3],
}

impl Lens {
    /// A vector along each direction.
    pub fn view(&self, vector: &[f32]) -> [f32; DIRECTIONS] {
        std::array::from_fn(|direction| self.directions[direction].at(vector))
    }

    pub(super) fn load(file: &ModelFile) -> Result<Self> {
        let functions = |name: &str, count: usize| {
            let values = file.floats_of_length(name, count * (WIDTH + 1))?;
            Ok(values
                .chunks(WIDTH + 1)
                .map(|row| Affine { weights: row[..WIDTH].into(), bias: row[WIDTH] })
                .collect())
        };
        let [answers, prompts, forum] = Audience::ALL.map(|audience| Phrases::load(file, audience.name()));
        Ok(Self {
            directions: functions("lens", DIRECTIONS)?,
            voices: Voices {
                axes: functions("voices", voice::AXES)?,
                spreads: file.floats_of_length("spreads", voice::AXES)?,
            },
            usual_meaning: file.floats_of_length("usual", Meaning::WIDTH)?,
            taste: Taste::load(file)?,
            phrases: [answers?, prompts?, forum?],
        })
    }

    pub(super) fn save(&self, file: &mut ModelWriter) {
        let values = |functions: &[Affine]| -> Vec<f32> {
            functions.iter().flat_map(|row| row.weights.iter().chain([&row.bias]).copied()).collect()
        };
        file.floats("lens", &values(&self.directions));
        file.halves("voices", &values(&self.voices.axes));
        file.floats("spreads", &self.voices.spreads);
        file.floats("usual", &self.usual_meaning);
        self.taste.save(file);
        for (phrases, audience) in self.phrases.iter().zip(Audience::ALL) {
            phrases.save(file, audience.name());
        }
    }
}
