//! Nguyen, Trieschnigg and Theune (2014), "Using Crowdsourcing to Investigate Perception of
//! Narrative Similarity": its models, its tables and the tools of its study.

pub mod study;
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
            Self::Sample(args) => args.run(),
            Self::Screen(args) => args.run(),
            Self::Ratings(args) => args.run(),
        }
    }
}
