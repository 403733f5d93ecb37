//! The directions in the encoder's space along which stories differ more than one story's sentences do,
//! and those that tell a story's gist.

use crate::Result;
use crate::encoder::{self, Encoder, Meaning};
use crate::math::{dot, unit};
use crate::model::{ModelFiles, ModelWriter};

/// Linear maps of the encoder's vectors.
pub struct Axes {
    /// The mean story's vector.
    pub mean: Vec<f32>,
    /// Each dimension's standard deviation over stories.
    pub deviations: Vec<f32>,
    /// [`Axes::WIDTH`] rows, each as wide as the encoder's vectors.
    pub rows: Vec<f32>,
    /// [`Meaning::WIDTH`] such rows, which give the meaning of a sentence that would sum a story up.
    pub gists: Vec<f32>,
}

impl Axes {
    /// The model's file.
    pub const FILE: &str = "similarity-axes.frm";
    /// The number of axes.
    pub const WIDTH: usize = 256;
    const KIND: &str = "similarity axes";

    /// Reads [`Axes::FILE`], which must have been fitted to this encoder.
    pub fn load(files: &ModelFiles, encoder: &Encoder) -> Result<Self> {
        let file = files.open(Self::FILE, Self::KIND)?;
        if file.json::<u32>("encoder")? != encoder.fingerprint() {
            return Err(file.fault("it was fitted to another encoder"));
        }
        let rows = |name: &str, count: usize| {
            let levels = file.bytes(name)?.iter().map(|&level| level.cast_signed().into()).collect();
            file.of_length(name, levels, count * encoder::WIDTH)
        };
        Ok(Self {
            mean: file.floats_of_length("mean", encoder::WIDTH)?,
            deviations: file.floats_of_length("deviations", encoder::WIDTH)?,
            rows: rows("levels", Self::WIDTH)?,
            gists: rows("gists", Meaning::WIDTH)?,
        })
    }

    /// The bytes of [`Axes::FILE`]. Only directions matter, so the rows are kept as bytes, without their scale.
    pub fn save(&self, encoder: &Encoder) -> Vec<u8> {
        let mut file = ModelWriter::new(Self::KIND);
        file.json("encoder", &encoder.fingerprint());
        file.floats("mean", &self.mean);
        file.floats("deviations", &self.deviations);
        for (name, rows) in [("levels", &self.rows), ("gists", &self.gists)] {
            let largest = rows.iter().fold(f32::MIN_POSITIVE, |largest, value| value.abs().max(largest));
            let level = |value: &f32| ((127.0 * value / largest).round() as i8).cast_unsigned();
            file.bytes(name, &rows.iter().map(level).collect::<Vec<_>>());
        }
        file.finish()
    }

    /// How a vector differs from the mean story's.
    pub(super) fn centre(&self, vector: &[f32]) -> Vec<f32> {
        vector.iter().zip(&self.mean).map(|(value, mean)| value - mean).collect()
    }

    /// That difference in standard deviations, scaled to length one.
    pub(super) fn standardise(&self, vector: &[f32]) -> Vec<f32> {
        let scaled = self.centre(vector).into_iter().zip(&self.deviations);
        unit(scaled.map(|(value, deviation)| value / deviation.max(1e-6)).collect())
    }

    /// How a vector differs from the mean story's along each axis.
    pub fn project(&self, vector: &[f32]) -> Vec<f32> {
        self.along(&self.rows, vector)
    }

    /// How the gist of a story with this mean vector differs from the mean story's.
    pub(super) fn gist(&self, vector: &[f32]) -> Vec<f32> {
        self.along(&self.gists, vector)
    }

    fn along(&self, rows: &[f32], vector: &[f32]) -> Vec<f32> {
        let centred = self.centre(vector);
        rows.chunks(encoder::WIDTH).map(|row| dot(row, &centred)).collect()
    }
}
