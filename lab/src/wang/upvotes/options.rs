//! What can be asked of a study: its sizes, its models and its splits.

use std::path::PathBuf;

use firstreader::readers::ReaderKind;

use crate::wang::cache::Cache;
use crate::wang::{positive, vectors};

/// The inputs and sizes of the upvote models. The defaults suit two cores.
#[derive(Clone, Debug, clap::Parser)]
#[group(id = "upvote-options")]
pub struct Options {
    /// Count words by this copy of the General Inquirer, not by the built-in categories
    #[arg(long, value_name = "FILE")]
    pub inquirer: Option<PathBuf>,
    /// The word vectors.
    #[command(flatten)]
    pub vectors: vectors::Source,
    /// Epochs for the readers on the CNN (the paper: 100)
    #[arg(long, default_value_t = 6, value_parser = positive)]
    pub epochs: usize,
    /// The same, under the paper's random split
    #[arg(long, default_value_t = 3, value_parser = positive)]
    pub random_epochs: usize,
    /// Train a CNN for each reader, as the paper does, at about four times the cost
    #[arg(long)]
    pub separate: bool,
    /// Epochs for RNN-A and LSTM-A (the paper: 100)
    #[arg(long, default_value_t = 1, value_parser = positive)]
    pub recurrent_epochs: usize,
    /// Trees in the upvote forests (the paper: 1,000)
    #[arg(long, default_value_t = 100, value_parser = positive)]
    pub trees: usize,
    /// Story words that the forests, lasso and SVR count; half as many are counted in the question
    #[arg(long, default_value_t = 400, value_parser = positive)]
    pub bag_words: usize,
    /// Training rows that the SVR sees; its time grows with their square
    #[arg(long, default_value_t = 3000, value_parser = positive)]
    pub svr_rows: usize,
    /// The results so far.
    #[command(flatten)]
    pub cache: Cache,
}

impl Default for Options {
    fn default() -> Self {
        clap::Parser::parse_from([""])
    }
}

impl Options {
    /// The readers' epochs under a split.
    pub fn epochs(&self, split: Split) -> usize {
        match split {
            Split::Unseen => self.epochs,
            Split::Random => self.random_epochs,
        }
    }
}

/// A row of Table 5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    /// The training mean.
    Mean,
    /// RF.
    Forest,
    /// Lasso.
    Lasso,
    /// SVM-RBF.
    Svr,
    /// RNN-A.
    Rnn,
    /// LSTM-A.
    Lstm,
    /// One of the five readers.
    Reader(ReaderKind),
    /// RF+26+A: the forest without the question.
    ForestOnAnswer,
    /// Holistic+26: no text at all.
    FeaturesOnly,
    /// Holistic+26+A: the holistic LSTM reader without the question.
    ReaderOnAnswer,
}

/// How the rows are divided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split {
    /// The corpus's own parts, which share no question.
    Unseen,
    /// The paper's: 75%, 10% and 15% of all the rows, at random.
    Random,
}
