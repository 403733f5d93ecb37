//! Wang, Chen and Li, "Predicting the Quality of Short Narratives from Social Media" (IJCAI 2017).

mod cache;
mod classifier;
mod description;
mod lexicon;
mod markdown;
mod networks;
pub mod rows;
mod simd;
mod tables;
mod terms;
mod upvotes;
mod vectors;

use std::num::{NonZeroUsize, ParseIntError};
use std::path::{Path, PathBuf};

use anyhow::Result;
use firstreader::readers::cnn::CnnReaders;
use smartcore::linalg::basic::matrix::DenseMatrix;

pub use upvotes::{Model, Options, Split, Study};

use crate::corpus::Splits;
use crate::encoded::save;

/// The first paper's commands.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Reproduce the paper's tables on a corpus
    Tables(Box<tables::Tables>),
    /// Train word vectors and the five readers on the CNN
    Train {
        /// A folder with train, valid and test files, or one file to split by question
        corpus: PathBuf,
        /// The folder for the two model files
        #[arg(long, value_name = "FOLDER")]
        out: PathBuf,
        /// The inputs and sizes.
        #[command(flatten)]
        options: Options,
    },
    /// Choose the texts most worth labelling as story or not
    Pick(classifier::Pick),
    /// Keep the texts that are stories, long enough and seen enough
    Filter(classifier::Filter),
    /// Rebuild the built-in word categories
    Lexicon(lexicon::Build),
}

impl Command {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Tables(command) => command.run(),
            Self::Train { corpus, out, options } => train(&Splits::open(corpus)?, &options, &out),
            Self::Pick(command) => command.run(),
            Self::Filter(command) => command.run(),
            Self::Lexicon(command) => command.run(),
        }
    }
}

/// Trains the five readers and writes [`CnnReaders::FILES`] into the folder `out`.
pub fn train(corpus: &Splits, options: &Options, out: &Path) -> Result<()> {
    let study = Study::new(corpus, options)?;
    for (name, bytes) in CnnReaders::FILES.iter().zip(study.readers()?.to_files()) {
        save(out, name, &bytes)?;
    }
    Ok(())
}

/// Table 5's forest's log upvotes for each test story of [`rows::select`], kept in the folder `cache`.
/// `None` if there are too few.
pub fn forest_predictions(corpus: &Splits, cache: &Path) -> Result<Option<Vec<f32>>> {
    let options = Options { cache: cache::Cache { folder: cache.into() }, ..Options::default() };
    Study::new(corpus, &options).ok().map(|study| study.predictions(Model::Forest, Split::Unseen)).transpose()
}

fn positive(text: &str) -> Result<usize, ParseIntError> {
    text.parse().map(NonZeroUsize::get)
}

/// Rows as smartcore takes them, column by column, which is how trees read them.
fn matrix<T: From<f32> + Copy + std::fmt::Debug + std::fmt::Display>(
    rows: &[Vec<f32>],
) -> Result<DenseMatrix<T>> {
    let width = rows.first().map_or(0, Vec::len);
    let values = (0..width).flat_map(|column| rows.iter().map(move |row| row[column].into()));
    Ok(DenseMatrix::new(rows.len(), width, values.collect(), true)?)
}
