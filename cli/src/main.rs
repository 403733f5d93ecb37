//! The `firstreader` command.

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Estimates how a story will be received, and how alike two stories are. Nothing leaves this machine.
#[derive(Parser)]
#[command(name = "firstreader", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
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
    Ok(std::io::Write::write_all(&mut std::io::stdout(), &script)?)
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
