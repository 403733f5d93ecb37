//! Makes the built-in word categories, and measures them against the General Inquirer's.

mod inquirer;
mod rules;
mod wordnet;

use std::collections::BTreeSet;
use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use firstreader::features::categories::{Categories, Category, Lexicon};
use firstreader::features::lists::{SPELLING, VALENCE};
use firstreader::text::Document;
use flate2::{Compression, write::GzEncoder};

pub use inquirer::Inquirer;
use wordnet::WordNet;

use super::classifier::Scores;
use super::markdown::table;
use crate::corpus::Story;
use crate::stats::pearson;

/// Rebuilds the word categories that the library embeds.
#[derive(clap::Args)]
pub struct Build {
    /// WordNet 3.0's database folder
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Where to write the lexicon
    #[arg(long, value_name = "FILE", default_value = "src/features/categories/lexicon.json.gz")]
    out: PathBuf,
}

impl Build {
    /// Classifies every word and writes the lexicon.
    pub fn run(self) -> Result<()> {
        let net = WordNet::read(&self.wordnet)?;
        let common = SPELLING
            .iter()
            .filter(|&(word, &commonness)| commonness > 0 && word.len() > 1)
            .map(|(word, _)| word);
        let listed = rules::LISTS.iter().flat_map(|(_, list)| list.split(' '));
        let forms: BTreeSet<&str> = common.chain(VALENCE.keys()).map(|word| &**word).chain(listed).collect();
        let classify = |form: &str| (form.into(), rules::categories(&net, form));
        let lexicon: Lexicon = forms.into_iter().map(classify).collect();
        let file = File::create(&self.out).with_context(|| format!("cannot write {}", self.out.display()))?;
        let mut gzip = GzEncoder::new(file, Compression::best());
        serde_json::to_writer(&mut gzip, &lexicon)?;
        gzip.finish()?;
        Ok(())
    }
}

/// How the built-in categories agree with the Inquirer's: on its entries, and on `stories`, where
/// what is correlated is each category's share of a story's words.
pub fn agreement(inquirer: &Inquirer, stories: &[&Story]) -> String {
    let (ours, theirs) = (Lexicon::builtin(), inquirer.lexicon());
    let documents: Vec<_> = stories.iter().map(|story| Document::parse(&story.story)).collect();
    let shares = |lexicon: &Lexicon| {
        let share = |document: &Document| {
            lexicon.count(document).map(|count| f64::from(count) / document.words.len().max(1) as f64)
        };
        let rows: Vec<_> = documents.iter().map(share).collect();
        Category::ALL.map(|category| rows.iter().map(|row| row[category as usize]).collect::<Vec<_>>())
    };
    let (our_shares, their_shares) = (shares(ours), shares(&theirs));
    let rows = Category::ALL.map(|category| {
        let marks =
            |(word, set): (&String, &Categories)| (ours.of(word).contains(category), set.contains(category));
        let (predicted, actual): (Vec<_>, Vec<_>) = inquirer.entries.iter().map(marks).unzip();
        let correlation = pearson(&our_shares[category as usize], &their_shares[category as usize]);
        let entries = actual.iter().filter(|&&marked| marked).count();
        let columns = inquirer::columns(category).join(", ");
        format!(
            "{category:?} | {columns} | {entries} | {:.2} | {correlation:.2}",
            Scores::of(&predicted, &actual)
        )
    });
    table(
        "category | Inquirer's columns | its entries | precision | recall | F1 | correlation over stories",
        rows,
    )
}
