//! Small vectors for word roots, trained so that answers to one question lie close together.
//! Names have none, so that what is built on them ignores what the characters are called.

use rustc_hash::FxHashMap;

use super::{Bag, tf_idf};
use crate::Result;
use crate::math::{dot, unit, weighted_sum};
use crate::model::{ModelFiles, ModelWriter};

/// The vectors, with each root's rarity.
pub struct WordVectors {
    rows: FxHashMap<String, usize>,
    rarities: Vec<f32>,
    /// Two four-bit levels a byte, low half first.
    levels: Vec<u8>,
    /// The step between a row's levels.
    steps: Vec<f32>,
}

/// One root, as the trainer gives it.
pub struct WordVector {
    /// See [`Token::root`](crate::features::tagger::Token::root).
    pub root: String,
    /// Its inverse document frequency.
    pub rarity: f32,
    /// [`WordVectors::WIDTH`] numbers.
    pub vector: Vec<f32>,
}

impl WordVectors {
    /// The model's file.
    pub const FILE: &str = "similarity-words.frm";
    /// The numbers in a vector.
    pub const WIDTH: usize = 128;
    /// The rarity of a word that one story in twelve has.
    pub const COMMON: f32 = 2.5;
    /// The most rarity that counts: beyond it, a shared word is as likely chance as a shared subject.
    pub const RARE: f32 = 6.0;
    const KIND: &str = "similarity words";
    const MIDDLE: f32 = 7.5;

    /// Reads [`WordVectors::FILE`].
    pub fn load(files: &ModelFiles) -> Result<Self> {
        let file = files.open(Self::FILE, Self::KIND)?;
        let roots: Vec<String> = file.json("roots")?;
        Ok(Self {
            rarities: file.floats_of_length("rarities", roots.len())?,
            steps: file.floats_of_length("steps", roots.len())?,
            levels: file.of_length(
                "levels",
                file.bytes("levels")?.to_vec(),
                roots.len() * Self::WIDTH / 2,
            )?,
            rows: roots.into_iter().zip(0..).collect(),
        })
    }

    /// The bytes of [`WordVectors::FILE`] for these words.
    pub fn save(words: &[WordVector]) -> Vec<u8> {
        // Steps of half a standard deviation lose 2% of a vector's variance, and compress to three bits.
        let step = |word: &WordVector| (dot(&word.vector, &word.vector) / Self::WIDTH as f32).sqrt() / 2.0;
        let levels = words.iter().flat_map(|word| {
            let step = step(word).max(f32::MIN_POSITIVE);
            let level = move |value: f32| (value / step + Self::MIDDLE).round().clamp(0.0, 15.0) as u8;
            word.vector.chunks(2).map(move |pair| level(pair[0]) | level(pair[1]) << 4)
        });
        let mut file = ModelWriter::new(Self::KIND);
        file.json("roots", &words.iter().map(|word| &word.root).collect::<Vec<_>>());
        file.halves("rarities", &words.iter().map(|word| word.rarity).collect::<Vec<_>>());
        file.halves("steps", &words.iter().map(step).collect::<Vec<_>>());
        file.bytes("levels", &levels.collect::<Vec<_>>());
        file.finish()
    }

    /// Whether a root has a vector.
    pub fn knows(&self, root: &str) -> bool {
        self.rows.contains_key(root)
    }

    /// How telling it is that a text has this root, up to [`WordVectors::RARE`].
    pub fn rarity(&self, root: &str) -> f32 {
        self.rows.get(root).map_or(Self::RARE, |&row| self.rarities[row])
    }

    /// The sum of these roots' vectors, under TF-IDF weights of length one.
    pub fn gist<'a>(&self, roots: impl IntoIterator<Item = &'a str>) -> Vec<f32> {
        let mut rows: Vec<usize> =
            roots.into_iter().filter_map(|root| self.rows.get(root).copied()).collect();
        rows.sort_unstable();
        let distinct = || rows.chunk_by(|a, b| a == b);
        let weights = unit(distinct().map(|same| tf_idf(same.len(), self.rarities[same[0]])).collect());
        weighted_sum(Self::WIDTH, weights.into_iter().zip(distinct().map(|same| self.vector(same[0]))))
    }

    /// The TF-IDF vector of these roots.
    pub fn terms<'a>(&self, roots: impl IntoIterator<Item = &'a str>) -> Bag {
        Bag::damped(roots.into_iter().map(|root| (Bag::item(root), self.rarity(root))))
    }

    fn vector(&self, row: usize) -> [f32; Self::WIDTH] {
        let levels = &self.levels[row * Self::WIDTH / 2..][..Self::WIDTH / 2];
        let level = |index: usize| f32::from(levels[index / 2] >> (index % 2 * 4) & 15);
        std::array::from_fn(|index| self.steps[row] * (level(index) - Self::MIDDLE))
    }
}
