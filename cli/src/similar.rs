//! `firstreader similar`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use firstreader::block_on;
use firstreader::similarity::Rating;
use firstreader_lab::progress;
use rayon::prelude::*;
use serde::Serialize;

use crate::options::Models;
use crate::output::ListFormat;
use crate::{compare, input};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  firstreader similar story.txt archive/    the stories nearest to one
  firstreader similar archive/ --top 50     the pairs most alike")]
pub struct Args {
    /// A story to find the nearest to, or a folder in which to compare every pair
    #[arg(value_name = "STORY_OR_FOLDER")]
    first: PathBuf,
    /// More story files, and folders to search for them
    #[arg(value_name = "PATH")]
    others: Vec<PathBuf>,
    /// How many to list
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    top: usize,
    #[command(flatten)]
    format: ListFormat,
    #[command(flatten)]
    models: Models,
}

#[derive(Serialize)]
struct Pair<'a> {
    a: &'a str,
    b: &'a str,
    #[serde(flatten)]
    rating: Rating,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let all_pairs = self.first.is_dir();
        let mut files = input::story_files(&[vec![self.first], self.others].concat())?;
        let engine = self.models.engine(None)?;
        let profiles = |files: &[PathBuf]| {
            input::each_story("Reading", files, |story| {
                Ok((story.file, block_on(engine.profile(&story.text.as_str().into()))?))
            })
        };
        ensure!(
            files.len() > 1,
            "There is nothing to compare. Name at least two stories, or a folder that holds them."
        );
        // The story asked about is read on its own, so that its refusal ends the command.
        let rest = files.split_off(if all_pairs { files.len() } else { 1 });
        let mut stories = profiles(&files)?;
        let asked = stories.len();
        if !rest.is_empty() {
            stories.extend(profiles(&rest)?);
        }

        let nearest = |mut pairs: Vec<_>| {
            pairs.sort_by(|x: &Pair, y| y.rating.similarity.total_cmp(&x.rating.similarity));
            pairs.truncate(self.top);
            pairs
        };
        let bar = progress::bar("Comparing", asked);
        let pairs = stories[..asked].par_iter().enumerate().flat_map_iter(|(index, (a, profile))| {
            let pairs = stories[index + 1..].iter().map(|(b, other)| Pair {
                a,
                b,
                rating: engine.rate(profile, other),
            });
            let pairs = nearest(pairs.collect());
            bar.inc(1);
            pairs
        });
        let pairs = nearest(pairs.collect());
        drop(bar);
        self.format.print(&pairs, ["similarity", "a", "b", "rating"], |Pair { a, b, rating }| {
            [format!("{:.2}", rating.similarity), (*a).into(), (*b).into(), compare::in_words(rating).into()]
        })
    }
}
