//! `firstreader compare`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use firstreader::block_on;
use firstreader::similarity::{Basis, Comparison, DIMENSIONS, Narrative, Rating};
use serde::Deserialize;

use crate::input::Story;
use crate::options::Models;
use crate::{jsonl, output};

const SHOWN_LINKS: usize = 3;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  firstreader compare first-draft.docx second-draft.docx
  firstreader compare grimm.txt perrault.txt --story-type \"ATU 333\" \"ATU 333\" --json
  firstreader compare --jsonl pairs.jsonl > ratings.jsonl")]
pub struct Args {
    /// A .txt, .md, .docx, .odt, .rtf or .html file, or - for standard input
    #[arg(value_name = "A_FILE", required_unless_present = "jsonl", requires = "b")]
    a: Option<PathBuf>,
    /// The file to compare it with
    #[arg(value_name = "B_FILE")]
    b: Option<PathBuf>,
    /// Compare each row {id?, a, b} of a file or -, and print a JSON line for each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["a", "Metadata"])]
    jsonl: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    models: Models,
    #[command(flatten, next_help_heading = "What an archive records of each")]
    metadata: Metadata,
}

#[derive(clap::Args)]
struct Metadata {
    /// Their types in a catalogue
    #[arg(long, value_names = ["A", "B"])]
    story_type: Vec<String>,
    /// Their genres
    #[arg(long, value_names = ["A", "B"])]
    genre: Vec<String>,
    /// Their keywords, each list parted by commas
    #[arg(long, value_names = ["A", "B"])]
    keywords: Vec<String>,
    /// The people and places that they name, each list parted by commas
    #[arg(long, value_names = ["A", "B"])]
    entities: Vec<String>,
}

impl Metadata {
    fn narrative(&self, side: usize, story: &Story) -> Narrative {
        let list = |lists: &[String]| {
            let items = lists.get(side).into_iter().flat_map(|list| list.split(','));
            items.map(str::trim).filter(|item| !item.is_empty()).map(String::from).collect()
        };
        Narrative {
            text: story.text.clone(),
            story_type: self.story_type.get(side).cloned(),
            genre: self.genre.get(side).cloned(),
            keywords: list(&self.keywords),
            entities: list(&self.entities),
        }
    }
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a and b")]
struct Row {
    a: Side,
    b: Side,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a and b must each be a text, or an object with a text")]
enum Side {
    Text(String),
    Described(Narrative),
}

impl From<Side> for Narrative {
    fn from(side: Side) -> Self {
        match side {
            Side::Text(text) => text.as_str().into(),
            Side::Described(narrative) => narrative,
        }
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (Some(a), Some(b)) = (&self.a, &self.b) else {
            let engine = self.models.engine(None)?;
            let compare = move |row: Row| Ok(block_on(engine.compare(&row.a.into(), &row.b.into()))?);
            return jsonl::stream(&self.jsonl.expect("clap requires rows or two files"), compare);
        };
        let compared = self.compare(a, b);
        if self.json {
            return output::print_json_or_failure(
                compared.map(|(stories, found)| placed_in_files(found, &stories)),
            );
        }
        let (stories, comparison) = compared?;
        output::print(&describe(&stories, comparison))
    }

    fn compare(&self, a: &Path, b: &Path) -> Result<([Story; 2], Comparison)> {
        let stories = [Story::read(a)?, Story::read(b)?];
        let narratives = [0, 1].map(|side| self.metadata.narrative(side, &stories[side]));
        for (narrative, story) in narratives.iter().zip(&stories) {
            narrative.document().with_context(|| story.file.clone())?;
        }
        let comparison = block_on(self.models.engine(None)?.compare(&narratives[0], &narratives[1]))?;
        Ok((stories, comparison))
    }
}

/// Moves the offsets past the titles that were taken off the files.
fn placed_in_files(mut comparison: Comparison, stories: &[Story; 2]) -> Comparison {
    for link in &mut comparison.alignment {
        for (span, story) in [&mut link.a, &mut link.b].into_iter().zip(stories) {
            span.start += story.offset;
            span.end += story.offset;
        }
    }
    comparison
}

/// The nearest point of the scale, in words.
pub fn in_words(rating: &Rating) -> &'static str {
    match rating.similarity {
        ..1.5 => "nothing alike",
        ..2.5 => "a shared topic or element",
        ..3.5 => "clearly related",
        ..4.5 => "the same story line, told differently",
        _ => "almost the same story",
    }
}

fn describe([a, b]: &[Story; 2], Comparison { rating, mut alignment, evidence, .. }: Comparison) -> String {
    let Rating { similarity, low, high, .. } = rating;
    let mut headline = format!(
        "Similarity {similarity:.1} of 5: {}.\nA reader would likely give {low:.1} to {high:.1}.",
        in_words(&rating)
    );
    if rating.basis == Basis::Wording {
        headline += "\nThey are not both English, so this goes by wording and style alone.";
    }
    let dimensions = DIMENSIONS.into_iter().zip(rating.dimensions.values());
    let dimensions = dimensions
        .filter_map(|(name, value)| Some(output::rated(&(name[..1].to_uppercase() + &name[1..]), value?)));

    let shared = [
        ("Characters", evidence.characters),
        ("Events", evidence.events),
        ("Themes", evidence.themes),
        ("Phrases", evidence.phrases),
    ];
    let shared = shared.iter().filter(|(_, items)| !items.is_empty());
    let shared = shared.map(|(name, items)| output::labelled(name, &items[..items.len().min(4)].join("; ")));

    alignment.sort_by(|x, y| y.strength.total_cmp(&x.strength));
    let links = (1..).zip(alignment.iter().take(SHOWN_LINKS)).map(|(number, link)| {
        let [a, b] = [(a, link.a), (b, link.b)]
            .map(|(story, span)| output::excerpt(&story.text, span.start, span.end));
        format!("  {number}. {a}\n     {b}")
    });
    headline
        + &output::section("In each respect", dimensions)
        + &output::section("In both", shared)
        + &output::section("Closest sentences", links)
}
