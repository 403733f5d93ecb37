//! Fits the map from a story's mean vector to the meaning of a sentence that sums the story up.
//! Such a sentence keeps the situation and the outcome, and drops the names and the voice.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use firstreader::text::Document;
use rayon::prelude::*;
use serde::Deserialize;

use super::axes::mean_vector;
use crate::corpus::read_rows;
use crate::encoded::Store;
use crate::encoder::embed;
use crate::ridge::Ridge;

const PENALTY: f64 = 300.0;

/// What the map is fitted on.
#[derive(clap::Args)]
pub struct Sources {
    /// A file of `id` and `gist`: a sentence that sums up the story with that id
    #[arg(long, value_name = "FILE")]
    gists: PathBuf,
    /// The files that hold those stories, as `id` and `story` or `anchor`
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    stories: Vec<PathBuf>,
    /// The sentence model that reads the gists: a folder with its model.safetensors and tokenizer.json
    #[arg(long, value_name = "FOLDER")]
    teacher: PathBuf,
}

#[derive(Deserialize)]
struct Named {
    id: String,
    #[serde(alias = "anchor")]
    story: String,
}

#[derive(Deserialize)]
struct Gist {
    id: String,
    gist: String,
}

impl Sources {
    /// The map's rows, end to end.
    pub fn fit(&self, store: &Store) -> Result<Vec<f32>> {
        let mut stories = HashMap::new();
        for path in &self.stories {
            stories.extend(read_rows(path)?.into_iter().map(|Named { id, story }| (id, story)));
        }
        let gists: Vec<Gist> = read_rows(&self.gists)?;
        let vector = |Gist { id, .. }: &Gist| {
            let story =
                stories.get(id).with_context(|| format!("{id} has a gist, but is not among the stories"))?;
            let (pieces, vectors) = store.vectors(&Document::parse(story))?;
            Ok(mean_vector(&pieces, &vectors))
        };
        let vectors: Vec<Vec<f32>> = gists.par_iter().map(vector).collect::<Result<_>>()?;
        let meanings = embed(&self.teacher, &gists.into_iter().map(|row| row.gist).collect::<Vec<_>>())?;
        Ok(Ridge::new(&vectors, &meanings).standardised().solve(PENALTY).weights)
    }
}
