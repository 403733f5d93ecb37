//! Building a story corpus from one's own texts: label a few, label the hard ones, filter the rest.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

use super::committee::{MEMBERS, least_agreed, votes};
use super::learners::{Features, Learner};
use super::{Sizes, label, labelled, number, pair};
use crate::corpus::{Story, create, read_stories, write_rows};
use crate::wang::cache::Cache;
use crate::wang::terms::Terms;
use crate::wang::{positive, vectors};

/// A corpus and the labels given so far.
#[derive(clap::Args)]
struct Texts {
    /// The texts, as CSV, TSV or JSON Lines; some may have `is_story` already
    texts: PathBuf,
    /// Files that `pick` wrote, with `is_story` filled in; they are matched to the texts by `id`
    #[arg(long, value_name = "FILE", num_args = 1..)]
    labels: Vec<PathBuf>,
}

impl Texts {
    fn read(&self) -> Result<Vec<Story>> {
        let mut stories = read_stories(&self.texts)?;
        let rows: FxHashMap<String, usize> =
            stories.iter().map(|story| as_text(&story.id)).zip(0..).collect();
        ensure!(rows.len() == stories.len(), "two rows of {} have the same `id`", self.texts.display());
        for path in &self.labels {
            for answer in read_stories(path)?.iter().filter(|answer| label(answer).is_some()) {
                let row = rows.get(&as_text(&answer.id));
                let row = row.with_context(|| {
                    format!("{} labels {}, which is not among the texts", path.display(), answer.id)
                })?;
                let opening = |text: &str| {
                    text.chars().filter(char::is_ascii_alphanumeric).take(40).collect::<String>()
                };
                ensure!(
                    opening(&answer.story) == opening(&stories[*row].story),
                    "{} has changed since `pick`: {} is now another text",
                    self.texts.display(),
                    answer.id
                );
                stories[*row].labels.get_or_insert_default().is_story = label(answer);
            }
        }
        Ok(stories)
    }
}

/// Chooses texts to label.
#[derive(clap::Args)]
pub struct Pick {
    #[command(flatten)]
    texts: Texts,
    /// How many to choose: at random while none is labelled, then those least agreed on
    #[arg(long, default_value_t = 400, value_parser = positive)]
    count: usize,
    /// The new CSV file, whose `is_story` column is to be filled in with yes or no
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    vectors: vectors::Source,
    #[command(flatten)]
    cache: Cache,
}

impl Pick {
    /// Writes the chosen texts.
    pub fn run(self) -> Result<()> {
        let stories = self.texts.read()?;
        let mut pool: Vec<&Story> = stories.iter().filter(|story| label(story).is_none()).collect();
        ensure!(!pool.is_empty(), "every text has a label already");
        fastrand::Rng::with_seed(0).shuffle(&mut pool);
        let chosen: Vec<(&Story, String)> = if pool.len() == stories.len() {
            pool.into_iter().take(self.count).map(|story| (story, String::new())).collect()
        } else {
            let mut terms = Terms::default();
            let ((texts, labels), unlabelled) =
                (labelled(&mut terms, &stories)?, number(&mut terms, pool.iter().copied()));
            let vectors = self.vectors.vectors(&stories, &self.cache)?;
            let unlabelled: Vec<_> = unlabelled.iter().map(Vec::as_slice).collect();
            let votes = votes(
                Features::Vectors(&vectors, &terms.rows(&vectors)),
                &pair(&texts, &labels),
                &unlabelled,
            )?;
            least_agreed(&votes, self.count)
                .into_iter()
                .map(|index| (pool[index], format!("{} of {MEMBERS}", votes[index])))
                .collect()
        };
        let mut file = create(&self.out)?;
        // Without a byte-order mark, Excel does not read the file as UTF-8.
        file.write_all("\u{feff}".as_bytes())?;
        let mut sheet = csv::Writer::from_writer(file);
        sheet.write_record(["id", "is_story", "question", "story", "committee"])?;
        for (story, votes) in &chosen {
            sheet.write_record([&story.id, "", &story.question, &story.story, votes].map(as_text))?;
        }
        sheet.flush()?;
        eprintln!("Wrote {} texts. Fill in is_story, then pass the file to --labels.", chosen.len());
        Ok(())
    }
}

/// Keeps the stories.
#[derive(clap::Args)]
pub struct Filter {
    #[command(flatten)]
    texts: Texts,
    /// The fewest words that a story may have
    #[arg(long, default_value_t = 50)]
    min_words: usize,
    /// The fewest views that a story may have, where its views are known
    #[arg(long, default_value_t = 50)]
    min_views: u64,
    /// The new JSON Lines file
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    sizes: Sizes,
}

impl Filter {
    /// Writes the texts that pass. A text's own label, if it has one, outranks the forest's.
    pub fn run(self) -> Result<()> {
        let (stories, mut terms) = (self.texts.read()?, Terms::default());
        let ((texts, labels), all) = (labelled(&mut terms, &stories)?, number(&mut terms, &stories));
        let all: Vec<_> = all.iter().map(Vec::as_slice).collect();
        let forest = Learner::Forest(self.sizes.classifier_trees);
        let predicted =
            forest.classify(Features::Counts(self.sizes.classifier_words), &pair(&texts, &labels), &all)?;
        let mut kept: Vec<usize> =
            (0..stories.len()).filter(|&row| label(&stories[row]).unwrap_or(predicted[row])).collect();
        eprintln!("{} of {} texts are stories", kept.len(), stories.len());
        kept.retain(|&row| all[row].len() >= self.min_words);
        eprintln!("{} of those have {} words or more", kept.len(), self.min_words);
        kept.retain(|&row| stories[row].views.is_none_or(|views| views >= self.min_views));
        eprintln!("{} of those are not known to have under {} views", kept.len(), self.min_views);
        write_rows(&self.out, kept.into_iter().map(|row| &stories[row]))
    }
}

/// Keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: &str) -> String {
    let formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{cell}", if formula { "'" } else { "" })
}
