//! Makes the shipped encoder from public checkpoints.

mod checkpoint;
mod compress;
mod distil;
mod rounding;
mod teacher;
mod vocabulary;
mod wordpiece;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use crate::corpus::{Splits, read_pairs};
use crate::encoded::Workplace;
use checkpoint::Checkpoint;
pub(crate) use teacher::embed;

/// Rebuilds the encoder's files, which the other models are trained on.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Cut roberta-base down to six layers of four-bit weights and the tokens that stories use
    Compress(Inputs),
    /// Fit the map from the encoder's vectors to those of all-MiniLM-L6-v2
    Distil {
        #[command(flatten)]
        inputs: Inputs,
        /// Training pairs, whose texts bring tales and other kinds of story
        #[arg(long)]
        pairs: PathBuf,
    },
}

/// What either step reads and writes.
#[derive(clap::Args)]
pub struct Inputs {
    /// The original model: a folder with its model.safetensors and tokenizer.json
    checkpoint: PathBuf,
    /// The stories to calibrate on: a folder with a train file, or one file
    #[arg(long)]
    stories: PathBuf,
    #[command(flatten)]
    workplace: Workplace,
    /// The folder to write to
    #[arg(long, default_value = "models")]
    out: PathBuf,
}

impl Command {
    /// Runs the step.
    pub fn run(self) -> Result<()> {
        let (Self::Compress(inputs) | Self::Distil { inputs, .. }) = &self;
        let mut stories = Splits::open(&inputs.stories)?.train;
        fastrand::Rng::with_seed(1).shuffle(&mut stories);
        let files = match &self {
            Self::Compress(_) => compress::encoder(&Checkpoint::open(&inputs.checkpoint)?, &stories)?,
            Self::Distil { pairs, .. } => {
                // Paired and labelled texts come first, since training encodes them anyway.
                let pairs = read_pairs(pairs)?;
                let paired: BTreeSet<&str> = pairs.iter().flat_map(|pair| [&*pair.a, &*pair.b]).collect();
                stories.sort_by_key(|row| row.labels.is_none());
                let texts: Vec<&str> =
                    paired.into_iter().chain(stories.iter().map(|row| &*row.story)).collect();
                vec![distil::meaning(&inputs.checkpoint, &texts, &inputs.workplace.store()?)?]
            }
        };
        files.iter().try_for_each(|(name, bytes)| crate::encoded::save(&inputs.out, name, bytes))
    }
}
