//! Nguyen, Trieschnigg and Theune (2014), "Using Crowdsourcing to Investigate Perception of
//! Narrative Similarity": its models, its tables and the tools of its study.

pub mod study;
pub mod tables;
pub mod tagger;
pub mod topics;

use anyhow::Result;

/// The paper's parts.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Train the tagger and subject finder on a treebank
    Tagger(tagger::Args),
    /// Train the topic model on the narratives of a corpus of pairs
    Topics(topics::Args),
    /// Fit and measure each feature and each combination: Tables 13 and 14
    Tables(tables::Args),
    /// Train the default similarity model's word vectors on stories and their questions
    Words(crate::similarity::words::Args),
    /// Fit the default similarity model's axes to the narratives of a corpus of pairs
    Axes(crate::similarity::axes::Args),
    /// Draw pairs to rate from a catalogued collection
    Sample(study::sampling::Args),
    /// List the raters who may have been careless, and why
    Screen(study::screening::Args),
    /// Report on raters' judgements: agreement, means by condition, and the dimensions that they name
    Ratings(study::Args),
}

impl Command {
    /// Runs the part.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Tagger(args) => args.run(),
            Self::Topics(args) => args.run(),
            Self::Tables(args) => args.run(),
            Self::Words(args) => args.run(),
            Self::Axes(args) => args.run(),
            Self::Sample(args) => args.run(),
            Self::Screen(args) => args.run(),
            Self::Ratings(args) => args.run(),
        }
    }
}
