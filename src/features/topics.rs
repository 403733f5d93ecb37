//! Themes as the topics of latent Dirichlet allocation (Blei, Ng and Jordan 2003).

use crate::Result;
use crate::model::{ModelFiles, ModelWriter};

/// A trained topic model.
pub struct Topics {
    /// The word roots that it knows, sorted.
    roots: Vec<String>,
    /// For each root, the square root of its probability under each topic, scaled so that the largest
    /// is 255. Inference needs only their ratios.
    affinities: Vec<[u8; Self::COUNT]>,
}

/// A text's share of each topic.
pub type Mixture = [f32; Topics::COUNT];

impl Topics {
    /// The model's file.
    pub const FILE: &str = "topics.frm";
    /// The number of topics, as in Nguyen et al., section 6.4.
    pub const COUNT: usize = 20;
    /// The Dirichlet prior on a text's topics.
    pub const PRIOR: f32 = 0.2;
    const KIND: &str = "topics";
    const STEPS: usize = 20;

    /// A model from each root's probability under each topic.
    pub fn new(mut rows: Vec<(String, Mixture)>) -> Self {
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        let scaled = |(root, row): (String, Mixture)| {
            let largest = row.into_iter().fold(f32::MIN_POSITIVE, f32::max);
            (root, row.map(|p| (255.0 * (p / largest).sqrt()).round() as u8))
        };
        let (roots, affinities) = rows.into_iter().map(scaled).unzip();
        Self { roots, affinities }
    }

    /// Reads [`Topics::FILE`].
    pub fn load(files: &ModelFiles) -> Result<Self> {
        let file = files.open(Self::FILE, Self::KIND)?;
        let roots: Vec<String> = file.json("roots")?;
        let affinities = file.bytes("affinities")?.as_chunks().0.to_vec();
        let affinities = file.of_length("affinities", affinities, roots.len())?;
        Ok(Self { roots, affinities })
    }

    /// The bytes of [`Topics::FILE`].
    pub fn save(&self) -> Vec<u8> {
        let mut file = ModelWriter::new(Self::KIND);
        file.json("roots", &self.roots);
        file.bytes("affinities", self.affinities.as_flattened());
        file.finish()
    }

    /// The topics of a text with these word roots, by expectation maximisation.
    pub fn infer<'a>(&self, roots: impl Iterator<Item = &'a str>) -> Mixture {
        let words: Vec<Mixture> = roots
            .filter_map(|root| self.roots.binary_search_by(|known| known.as_str().cmp(root)).ok())
            .map(|index| self.affinities[index].map(|affinity| (f32::from(affinity) + 0.5).powi(2)))
            .collect();
        let mut mixture = [1.0; Self::COUNT];
        for _ in 0..Self::STEPS {
            let mut counts = [Self::PRIOR; Self::COUNT];
            for word in &words {
                let posterior = normalised(std::array::from_fn(|topic| word[topic] * mixture[topic]));
                counts = std::array::from_fn(|topic| counts[topic] + posterior[topic]);
            }
            mixture = normalised(counts);
        }
        mixture
    }
}

fn normalised(weights: Mixture) -> Mixture {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
