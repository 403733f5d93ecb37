//! The fixed word vectors: trained on the corpus, or a user's own.

mod text;
mod word2vec;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use firstreader::math::{add_scaled, centroid};
use firstreader::model::ModelFile;
use firstreader::readers::cnn::WordVectors;
use firstreader::text::Document;

use super::cache::Cache;
use super::positive;
use super::terms::Terms;
use crate::corpus::Story;

/// Where word vectors come from.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "vector-source")]
pub struct Source {
    /// Word vectors in word2vec's or GloVe's text format, in place of training them
    #[arg(long, value_name = "FILE")]
    pub vectors: Option<PathBuf>,
    /// How many words get a vector: the corpus's commonest, or the file's first
    #[arg(long, default_value_t = 15_000, value_parser = positive)]
    pub vector_words: usize,
    /// word2vec's passes over the training stories
    #[arg(long, default_value_t = 4, value_parser = positive)]
    pub vector_epochs: usize,
}

impl Source {
    /// The user's vectors, or else those that word2vec learns from `stories`.
    pub fn vectors(&self, stories: &[Story], cache: &Cache) -> Result<WordVectors> {
        if let Some(path) = &self.vectors {
            return Ok(centred(text::read(path, self.vector_words)?));
        }
        let texts: Vec<&str> = stories.iter().map(|story| story.story.as_str()).collect();
        let bytes = cache.get("word2vec", (&texts, self.vector_words, self.vector_epochs), || {
            let mut terms = Terms::default();
            let texts: Vec<_> = texts.iter().map(|text| terms.number(&Document::parse(text))).collect();
            ensure!(!terms.words.is_empty(), "the training stories have no words to learn vectors from");
            let trained = word2vec::train(&texts, self.vector_words, self.vector_epochs).into_iter();
            Ok(centred(trained.map(|(term, vector)| (terms.words[term as usize].clone(), vector)).collect())
                .to_bytes())
        })?;
        Ok(WordVectors::read(&ModelFile::open("the cached vectors", &bytes, WordVectors::KIND)?)?)
    }
}

/// Takes away what all the vectors share, and draws the stop words' one random vector.
fn centred(mut words: Vec<(String, Vec<f32>)>) -> WordVectors {
    let mean = centroid(&words.iter().map(|(_, vector)| vector).collect::<Vec<_>>());
    words.iter_mut().for_each(|(_, vector)| add_scaled(vector, -1.0, &mean));
    let mut rng = fastrand::Rng::with_seed(0);
    WordVectors::new(mean.iter().map(|_| rng.f32() - 0.5).collect(), words)
}
