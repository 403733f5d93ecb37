//! Sections 4.1 and 4.3: draws pairs that are worth rating, since random ones have little in common.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use firstreader::similarity::Bag;
use firstreader::similarity::measures::{plain_label, unigrams};
use firstreader::text::Document;
use serde::Deserialize;

use super::grouped;
use crate::corpus::{Metadata, Pair, read_rows, write_rows};
use crate::stats::quantile;

/// The most candidates from one story type, for one condition, bin and genre.
const PER_TYPE: usize = 3;
/// The most pairs looked at for one story type and condition, so that a large archive stays quick.
const LOOKS: usize = 20_000;
const BINS: [&str; 3] = ["low", "mid", "high"];

/// Draw pairs to rate from a catalogued collection
#[derive(clap::Args)]
pub struct Args {
    /// The narratives, one a row: story, story_type, genre, and optionally keywords and entities
    pub collection: PathBuf,
    /// Where to write the pairs, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// How many pairs to draw, if the collection has them
    #[arg(long, default_value_t = 1000)]
    pub count: usize,
    /// The most words in a narrative; the fewest is 10
    #[arg(long, default_value_t = 250)]
    pub most_words: usize,
    /// Another seed gives another sample
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

/// One row of a collection.
#[derive(Deserialize)]
struct Entry {
    #[serde(alias = "text")]
    story: String,
    story_type: Option<String>,
    genre: Option<String>,
    #[serde(default)]
    keywords: Vec<String>,
    #[serde(default)]
    entities: Vec<String>,
}

struct Tale {
    entry: Entry,
    story_type: String,
    genre: String,
    words: Bag,
}

/// Two tales, and the condition that they meet.
struct Candidate {
    tales: (usize, usize),
    condition: String,
}

impl Args {
    /// Draws and writes the pairs.
    pub fn run(self) -> Result<()> {
        let pairs = self.sample()?;
        for (condition, pairs) in grouped(&pairs, |pair| &pair.condition) {
            println!("{condition}: {}", pairs.len());
        }
        write_rows(&self.out, &pairs)
    }

    /// The pairs, spread as evenly over conditions, bins and genres as the collection allows.
    pub fn sample(&self) -> Result<Vec<Pair>> {
        let tale = |entry: Entry| {
            let doc = Some(Document::parse(&entry.story))
                .filter(|doc| (10..=self.most_words).contains(&doc.words.len()))?;
            let (story_type, genre) =
                (plain_label(entry.story_type.as_ref()?), entry.genre.as_ref()?.to_lowercase());
            Some(Tale { entry, story_type, genre, words: unigrams(&doc) })
        };
        let tales: Vec<Tale> = read_rows(&self.collection)?.into_iter().filter_map(tale).collect();
        let mut rng = Rng::with_seed(self.seed);
        let mut candidates = candidates(&tales, &mut rng);
        ensure!(
            !candidates.is_empty(),
            "no two narratives of 10 to {} words have a genre and share a story type",
            self.most_words
        );
        rng.shuffle(&mut candidates);
        let by_genre =
            |cell: Vec<Candidate>| in_turn(grouped(cell, |one| &tales[one.tales.0].genre).into_values());
        let drawn = in_turn(grouped(candidates, |one| one.condition.clone()).into_values().map(by_genre));
        let metadata = |Tale { entry, genre, .. }: &Tale| {
            let (story_type, keywords, entities) =
                (entry.story_type.clone(), entry.keywords.clone(), entry.entities.clone());
            Some(Metadata { story_type, genre: Some(genre.clone()), keywords, entities })
        };
        let pair = |(Candidate { tales: (a, b), condition }, number): (Candidate, usize)| Pair {
            id: format!("pair-{number}"),
            condition,
            a: tales[a].entry.story.clone(),
            b: tales[b].entry.story.clone(),
            a_metadata: metadata(&tales[a]),
            b_metadata: metadata(&tales[b]),
            labels: None,
        };
        Ok(drawn.into_iter().zip(1..=self.count).map(pair).collect())
    }
}

fn candidates(tales: &[Tale], rng: &mut Rng) -> Vec<Candidate> {
    let types = grouped(0..tales.len(), |&tale| &tales[tale].story_type);
    let cosine = |(a, b): (usize, usize)| f64::from(tales[a].words.cosine(&tales[b].words));
    let one_each = types.values().filter(|members| members.len() > 1).map(|members| {
        let two = rng.choose_multiple(members, 2);
        cosine((*two[0], *two[1]))
    });
    let samples: Vec<f64> = one_each.collect();
    if samples.is_empty() {
        return Vec::new();
    }
    let thresholds = [0.33, 0.67].map(|share| quantile(&samples, share));
    let condition = |(a, b): (usize, usize)| {
        let bin = BINS[thresholds.iter().filter(|&&threshold| cosine((a, b)) > threshold).count()];
        let kind = match (tales[a].story_type == tales[b].story_type, tales[a].genre == tales[b].genre) {
            (true, true) => "same type, same genre",
            (true, false) => "same type, different genre",
            (false, true) if bin == "high" => "different type, same genre",
            (false, _) => return None,
        };
        Some(Candidate { tales: (a, b), condition: format!("{kind}, {bin} cosine") })
    };
    let everyone: Vec<usize> = (0..tales.len()).collect();
    let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
    for members in types.values() {
        let looked = [some_pairs(members, members, rng), some_pairs(members, &everyone, rng)].concat();
        let fitting = looked.into_iter().filter(|&(a, b)| a != b).filter_map(condition);
        let cell = |one: &Candidate| {
            let (a, b) = (&tales[one.tales.0].genre, &tales[one.tales.1].genre);
            (one.condition.clone(), (a == b).then_some(a))
        };
        for cell in grouped(fitting, cell).into_values() {
            let new =
                cell.into_iter().filter(|&Candidate { tales: (a, b), .. }| seen.insert((a.min(b), a.max(b))));
            found.extend(new.take(PER_TYPE));
        }
    }
    found
}

/// Pairs of one of `a` and one of `b`, in random order: all of them, or [`LOOKS`] drawn at random.
fn some_pairs(a: &[usize], b: &[usize], rng: &mut Rng) -> Vec<(usize, usize)> {
    let all = a.len() * b.len();
    let mut numbers: Vec<usize> =
        if all <= LOOKS { (0..all).collect() } else { (0..LOOKS).map(|_| rng.usize(..all)).collect() };
    rng.shuffle(&mut numbers);
    numbers.into_iter().map(|number| (a[number / b.len()], b[number % b.len()])).collect()
}

/// The first item of each group, then the second of each, and so on.
fn in_turn<T>(groups: impl Iterator<Item = Vec<T>>) -> Vec<T> {
    let mut turns: Vec<(usize, T)> = groups.flat_map(|group| group.into_iter().enumerate()).collect();
    turns.sort_by_key(|&(turn, _)| turn);
    turns.into_iter().map(|(_, item)| item).collect()
}
