//! The tools of the paper's crowd study, for someone with their own collection and raters.

pub mod agreement;
pub mod conditions;
pub mod dimensions;
mod judgement;
pub mod sampling;
pub mod screening;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

pub use judgement::{Gold, Judgement, read_judgements};

use crate::corpus::{Pair, read_pairs, write_rows};
use crate::stats::mean;
use judgement::{by_pair, grouped};

/// The least mean understandability of a pair that is kept (section 5.2).
const UNDERSTOOD: f64 = 3.5;

/// What the raters were shown, and what they answered.
#[derive(clap::Args)]
pub struct Study {
    /// The judgements, one a row: rater, pair, rating, and any of the optional columns
    pub judgements: PathBuf,
    /// The pairs that were shown, as `sample` writes them
    #[arg(long, value_name = "FILE")]
    pub pairs: Option<PathBuf>,
}

impl Study {
    fn read(&self) -> Result<(Vec<Judgement>, Vec<Pair>)> {
        let pairs = self.pairs.as_ref().map(read_pairs).transpose()?;
        let judgements = read_judgements(&self.judgements)?;
        if let Some(pairs) = &pairs {
            let shown: BTreeSet<&String> = pairs.iter().map(|pair| &pair.id).collect();
            if let Some(one) = judgements.iter().find(|one| one.gold.is_none() && !shown.contains(&one.pair))
            {
                bail!("{} judged {}, which is not among the pairs", one.rater, one.pair);
            }
        }
        Ok((judgements, pairs.unwrap_or_default()))
    }
}

/// Report on raters' judgements: agreement, means by condition, and the dimensions that they name
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    study: Study,
    /// Raters to leave out, such as those that `screen` lists and you have confirmed
    #[arg(long, value_name = "RATER", value_delimiter = ',')]
    exclude: Vec<String>,
    /// Also write the kept pairs with their mean ratings here, as JSON Lines to train on
    #[arg(long, value_name = "FILE", requires = "pairs")]
    out: Option<PathBuf>,
}

impl Args {
    /// Prints the report.
    pub fn run(self) -> Result<()> {
        let (mut judgements, pairs) = self.study.read()?;
        for rater in &self.exclude {
            ensure!(judgements.iter().any(|one| one.rater == *rater), "there is no rater called {rater}");
        }
        judgements.retain(|one| one.gold.is_none() && !self.exclude.contains(&one.rater));
        let rated = by_pair(&judgements).len();
        let judgements = understood(judgements);
        let kept = by_pair(&judgements).len();
        ensure!(
            kept > 0,
            "no pair is left once gold pairs, excluded raters and pairs not understood are out"
        );
        println!(
            "{kept} of {rated} pairs have a mean understandability of {UNDERSTOOD} or more, or none given.\n"
        );
        println!("{}", agreement::report(&judgements));
        println!("{}", conditions::report(&judgements, &pairs));
        println!("{}", dimensions::report(&judgements)?);
        self.out.map_or(Ok(()), |out| write_rows(&out, conditions::rated(&judgements, &pairs)))
    }
}

/// Section 5.2: leaves out the pairs that their raters understood poorly.
pub fn understood(judgements: Vec<Judgement>) -> Vec<Judgement> {
    let clear = |judgements: &Vec<&Judgement>| {
        let scores: Vec<f64> = judgements.iter().filter_map(|one| one.understandability).collect();
        scores.is_empty() || mean(&scores) >= UNDERSTOOD
    };
    by_pair(&judgements).into_values().filter(clear).flatten().cloned().collect()
}
