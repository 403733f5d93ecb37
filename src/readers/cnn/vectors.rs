//! Fixed word vectors, stored at a byte a number.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::model::{ModelFile, ModelWriter};
use crate::text::is_function_word;

/// A vector's root mean square is 1, so a byte spans four deviations either way.
const STEP: f32 = 1.0 / 32.0;

/// The narrowest region that leaves a column after the CNN's strides and pooling.
const LEAST_WIDTH: usize = 104;

/// A vector for each known word. Row 0 is shared by stop words and unknown words.
#[derive(Debug, Clone, PartialEq)]
pub struct WordVectors {
    rows: FxHashMap<String, u32>,
    values: Vec<i8>,
    width: usize,
}

impl WordVectors {
    /// The kind of their model file.
    pub const KIND: &str = "word-vectors";

    /// Takes lower-case words with their vectors, and the vector `shared` by all other words, whose
    /// length the rest must have. Each is scaled to one size, and narrow ones are padded with zeros.
    pub fn new(shared: Vec<f32>, words: Vec<(String, Vec<f32>)>) -> Self {
        let width = shared.len().max(LEAST_WIDTH);
        let mut vectors = Self { rows: FxHashMap::default(), values: Vec::new(), width };
        vectors.push(&shared);
        for (word, vector) in words {
            if !is_function_word(&word) && !vectors.rows.contains_key(&word) {
                vectors.rows.insert(word, vectors.rows.len() as u32 + 1);
                vectors.push(&vector);
            }
        }
        vectors
    }

    fn push(&mut self, vector: &[f32]) {
        let size = (vector.iter().map(|v| v * v).sum::<f32>() / vector.len() as f32).sqrt();
        let end = self.values.len() + self.width;
        self.values.extend(vector.iter().map(|v| (v / size / STEP).round() as i8));
        self.values.resize(end, 0);
    }

    /// The numbers in each vector.
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many words have a vector of their own.
    pub fn words(&self) -> usize {
        self.rows.len()
    }

    /// Tells one set of vectors from another.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(bytemuck::cast_slice(&self.values))
    }

    /// The row of a lower-case word, or of its owner if it is a possessive.
    pub fn row(&self, word: &str) -> u32 {
        let owner = || self.rows.get(word.strip_suffix("'s")?);
        self.rows.get(word).or_else(owner).copied().unwrap_or(0)
    }

    /// Writes the vectors of `rows` one after another, and fills the rest of `matrix` with zeros.
    pub fn fill(&self, rows: &[u32], matrix: &mut [f32]) {
        let (words, padding) = matrix.split_at_mut(rows.len() * self.width);
        for (&row, line) in rows.iter().zip(words.chunks_exact_mut(self.width)) {
            let stored = &self.values[row as usize * self.width..][..self.width];
            line.iter_mut().zip(stored).for_each(|(to, &from)| *to = f32::from(from) * STEP);
        }
        padding.fill(0.0);
    }

    /// Reads what [`WordVectors::to_bytes`] wrote.
    pub fn read(file: &ModelFile) -> Result<Self> {
        let words: Vec<String> = file.json("words")?;
        let values: Vec<i8> = bytemuck::cast_slice(file.bytes("values")?).into();
        let width = values.len() / (words.len() + 1);
        if width < LEAST_WIDTH || width * (words.len() + 1) != values.len() {
            return Err(file.fault("its vectors do not match its words"));
        }
        Ok(Self { rows: words.into_iter().zip(1..).collect(), values, width })
    }

    /// The vectors as a model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut words: Vec<_> = self.rows.keys().collect();
        words.sort_by_key(|&word| self.rows[word]);
        let mut writer = ModelWriter::new(Self::KIND);
        writer.json("words", &words);
        writer.bytes("values", bytemuck::cast_slice(&self.values));
        writer.finish()
    }
}
