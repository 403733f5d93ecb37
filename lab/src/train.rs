//! `firstreader train`: fits the default models to a corpus.

use std::path::PathBuf;

use anyhow::Result;
use firstreader::quality::QualityModel;

use crate::corpus::add_labels;
use crate::data::Data;
use crate::encoded::{Workplace, save};
use crate::{quality, similarity};

/// What to train on, and where the models go.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  firstreader train stories.csv --out mine
  firstreader train --pairs ratings.csv --out mine
  firstreader score story.txt --model mine")]
pub struct Args {
    #[command(flatten)]
    data: Data,
    /// The folder to write the models to
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// A second rater's labels for unlabelled training stories, by `id`
    #[arg(long, value_name = "FILE", requires = "corpus")]
    labels: Option<PathBuf>,
    #[command(flatten)]
    options: quality::Options,
    #[command(flatten)]
    workplace: Workplace,
}

impl Args {
    /// Trains on whichever corpora were given.
    pub fn run(self) -> Result<()> {
        let ((stories, pairs), store) = (self.data.open()?, self.workplace.store()?);
        if let Some(mut stories) = stories {
            if let Some(labels) = &self.labels {
                eprintln!(
                    "Stories labelled by {}: {}",
                    labels.display(),
                    add_labels(&mut stories.train, labels)?
                );
            }
            save(&self.out, QualityModel::FILE, &quality::train(&stories, &store, &self.options)?.save())?;
        }
        if let Some(pairs) = pairs {
            let estimate = similarity::train(&pairs.train, self.data.root(), &store, &self.out)?;
            eprintln!("Similarity, cross-validated: Spearman {estimate}");
        }
        Ok(())
    }
}
