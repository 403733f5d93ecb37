//! `firstreader evaluate`: measures the default models on a corpus's test split.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::data::Data;
use crate::encoded::Workplace;
use crate::figure::table;
use crate::markdown::replace_section;
use crate::{quality, similarity, wang};

/// What to measure on.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  firstreader evaluate stories.csv --model mine
  firstreader evaluate data --page docs/accuracy.md")]
pub struct Args {
    #[command(flatten)]
    data: Data,
    /// How many test stories each kind of edit is made to
    #[arg(long, default_value_t = 150, value_name = "COUNT")]
    edited: usize,
    /// Also write the tables into the marked sections of this Markdown page
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    #[command(flatten)]
    workplace: Workplace,
}

impl Args {
    /// Prints a table for each kind of figure that the corpora allow.
    pub fn run(self) -> Result<()> {
        let ((stories, pairs), store) = (self.data.open()?, self.workplace.store()?);
        let show = |section: &str, baseline: &str, figures: Vec<_>| {
            if figures.is_empty() {
                return Ok(());
            }
            let table = table(section, baseline, &figures);
            writeln!(io::stdout(), "{table}")?;
            self.page.as_ref().map_or(Ok(()), |page| replace_section(page, section, &table))
        };
        if let Some(stories) = stories {
            let forest = wang::forest_predictions(&stories, &self.workplace.cache.join("wang"))?;
            let report = quality::evaluate::measure(
                &stories.test,
                forest.as_deref(),
                self.data.root(),
                self.edited,
                &store,
            )?;
            show("quality", "length alone", report.ratings)?;
            show("upvotes", "random forest", report.upvotes)?;
            show("common sense", "", report.common_sense)?;
        }
        if let Some(pairs) = pairs {
            show("similarity", "TF-IDF", similarity::evaluate(&pairs, self.data.root(), &store)?)?;
        }
        Ok(())
    }
}
