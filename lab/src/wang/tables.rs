//! The one command that regenerates the paper's tables and figure.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;

use super::classifier::{LEAST_LABELS, Sizes, table3};
use super::description::{log_log, statistics, table4, upvotes};
use super::lexicon::{Inquirer, agreement};
use super::upvotes::{Model, Options, Split, Study, table5};
use crate::corpus::Splits;
use crate::encoded::Workplace;
use crate::quality::evaluate::Assessor;

/// A part of the report.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    /// Table 5 on unseen questions
    Upvotes,
    /// Table 5 under the paper's random split
    RandomSplit,
    /// Table 3 and active learning; needs `is_story` labels
    Classifiers,
    /// Table 4
    Distributions,
    /// Upvotes, lengths and reading grades
    Statistics,
    /// The word categories against the General Inquirer's; needs --reference
    Categories,
}

/// Measures a corpus as the paper did.
#[derive(clap::Args)]
pub struct Tables {
    /// A folder with train, valid and test files, or one file to split by question
    corpus: PathBuf,
    /// Make only these parts
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<Part>,
    /// The General Inquirer, to measure the built-in word categories against
    #[arg(long, value_name = "FILE", required_if_eq("only", "categories"))]
    reference: Option<PathBuf>,
    /// Replace the tables between this Markdown file's markers, in place of printing them
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    /// Write the log-log plot of upvotes to this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Add the default model to Table 5, which means encoding every test story
    #[arg(long)]
    default_model: bool,
    /// A folder of model files to use for that in place of the built-in ones
    #[arg(long, value_name = "FOLDER", requires = "default_model")]
    model: Option<PathBuf>,
    /// Where `firstreader train` and `evaluate` keep encoded passages
    #[arg(long, value_name = "FOLDER", default_value = ".cache")]
    passages: PathBuf,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    sizes: Sizes,
}

impl Tables {
    /// Makes each part, and prints or saves it as soon as it is ready.
    pub fn run(self) -> Result<()> {
        let corpus = Splits::open(&self.corpus)?;
        let study = Study::new(&corpus, &self.options)?;
        let reference = self.reference.as_deref().map(Inquirer::read).transpose()?;
        if let Some(path) = &self.plot {
            fs::write(path, log_log(&upvotes(&study.stories)))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let has_labels = corpus
            .train
            .iter()
            .filter(|story| story.labels.as_ref().is_some_and(|labels| labels.is_story.is_some()))
            .count()
            >= LEAST_LABELS;
        let mut parts = self.only.clone();
        if parts.is_empty() {
            parts.extend(
                Part::value_variants().iter().filter(|&&part| has_labels || part != Part::Classifiers),
            );
        }
        for part in parts {
            let text = match (part, &reference) {
                (Part::Upvotes, _) => table5(&study, Split::Unseen, self.default_model(&study)?)?,
                (Part::RandomSplit, _) => table5(&study, Split::Random, None)?,
                (Part::Classifiers, _) => table3(&corpus, study.vectors()?, self.sizes, &self.options.cache)?,
                (Part::Distributions, _) => table4(&upvotes(&study.stories)),
                (Part::Statistics, _) => statistics(&study.stories),
                (Part::Categories, Some(inquirer)) => agreement(inquirer, &study.parts(Split::Unseen).test),
                (Part::Categories, None) => continue,
            };
            let name = part.to_possible_value().expect("no part is hidden");
            match &self.page {
                Some(page) => crate::markdown::replace_section(page, name.get_name(), &text)?,
                None => println!("## {}\n\n{text}", name.get_name()),
            }
        }
        Ok(())
    }

    /// The default model's log upvotes for the test stories. One that it refuses gets the training mean.
    fn default_model(&self, study: &Study) -> Result<Option<Vec<f32>>> {
        if !self.default_model {
            return Ok(None);
        }
        let store = Workplace { model: self.model.clone(), cache: self.passages.clone() }.store()?;
        let assessments = Assessor::new(&store)?.posted(&study.parts(Split::Unseen).test)?;
        let mut predictions = study.predictions(Model::Mean, Split::Unseen)?;
        for (prediction, assessment) in predictions.iter_mut().zip(assessments) {
            *prediction = assessment.map_or(*prediction, |assessment| assessment.upvotes.expected_log);
        }
        Ok(Some(predictions))
    }
}
