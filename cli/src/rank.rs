//! `firstreader rank`.

use std::path::PathBuf;

use anyhow::Result;
use firstreader::{Assessment, block_on};
use serde::Serialize;

use crate::options::Scoring;
use crate::output::ListFormat;
use crate::{input, score};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  firstreader rank stories/
  firstreader rank entries/ --question \"The last ferry\" --audience prompts --csv > ranking.csv")]
pub struct Args {
    /// Story files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: ListFormat,
    #[command(flatten)]
    scoring: Scoring,
}

#[derive(Serialize)]
struct Ranked {
    file: String,
    title: Option<String>,
    #[serde(flatten)]
    assessment: Assessment,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let files = input::story_files(&self.paths)?;
        let engine = self.scoring.engine()?;
        let mut ranking = input::each_story("Scoring", &files, |story| {
            let assessment = block_on(engine.assess(&self.scoring.request(story.text.clone())))?;
            let assessment = score::placed_in_file(assessment, &story);
            Ok(Ranked { file: story.file, title: story.title, assessment })
        })?;
        ranking.sort_by(|a, b| b.assessment.quality.score.total_cmp(&a.assessment.quality.score));

        let header = ["score", "low", "high", "percentile", "audience", "words", "file", "title"];
        self.format.print(&ranking, header, |Ranked { file, title, assessment }| {
            let quality = &assessment.quality;
            [
                format!("{:.2}", quality.score),
                format!("{:.1}", quality.low),
                format!("{:.1}", quality.high),
                format!("{:.0}", quality.percentile),
                quality.reference.audience.to_string(),
                assessment.stats.words.to_string(),
                file.clone(),
                title.clone().unwrap_or_default(),
            ]
        })
    }
}
