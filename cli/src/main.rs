//! The `firstreader` command.

mod compare;
mod failure;
mod input;
mod jsonl;
mod options;
mod output;
mod rank;
mod score;
mod similar;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "Examples:
  firstreader score story.docx
  firstreader compare first-draft.md second-draft.md
  firstreader rank stories/
  firstreader score --help";

/// Estimates how a story will be received, and how alike two stories are. Nothing leaves this machine.
#[derive(Parser)]
#[command(name = "firstreader", version, after_help = format!("{EXAMPLES}\n\n{}", failure::EXIT_CODES))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Estimate how a story will be received
    Score(score::Args),
    /// Rate how alike two narratives are, from 1 to 5
    Compare(compare::Args),
    /// List stories from the highest score to the lowest
    Rank(rank::Args),
    /// List the stories nearest to one, or the pairs most alike
    Similar(similar::Args),
    /// Fit the default models to your own stories or rated pairs
    Train(firstreader_lab::train::Args),
    /// Measure the models on a corpus's test split
    Evaluate(firstreader_lab::evaluate::Args),
    /// Rebuild the encoder from its public originals
    #[command(subcommand)]
    Encoder(firstreader_lab::encoder::Command),
    /// Run the studies of the story quality paper, and train its readers
    #[command(subcommand)]
    Wang(firstreader_lab::wang::Command),
    /// Rebuild the shipped spelling, tone and adverb lists
    WordLists(firstreader_lab::word_lists::Args),
    /// Reproduce the narrative similarity paper: its models, tables and study tools
    #[command(subcommand)]
    Nguyen(firstreader_lab::nguyen::Command),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Score(args) => args.run(),
            Self::Compare(args) => args.run(),
            Self::Rank(args) => args.run(),
            Self::Similar(args) => args.run(),
            Self::Train(args) => args.run(),
            Self::Evaluate(args) => args.run(),
            Self::Encoder(command) => command.run(),
            Self::Wang(command) => command.run(),
            Self::WordLists(args) => args.run(),
            Self::Nguyen(command) => command.run(),
            Self::Completions { shell } => completions(shell),
        }
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "firstreader", &mut script);
    output::print(&String::from_utf8(script)?)
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => failure::report(&error),
    }
}
