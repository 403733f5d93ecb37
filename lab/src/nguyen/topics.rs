//! Trains the twenty topics of section 6.4 by collapsed Gibbs sampling (Griffiths and Steyvers 2004).

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use firstreader::features::tagger::{Tag, Tagger};
use firstreader::features::topics::Topics;
use firstreader::model::ModelFiles;
use firstreader::similarity::measures::content_words;
use firstreader::text::Document;

use crate::corpus::read_pairs;
use crate::encoded::save;

const SWEEPS: usize = 300;
/// The Dirichlet prior on a topic's words.
const WORD_PRIOR: f32 = 0.02;
/// A word counts when it is in at least one text of this many, and in two at the least.
const RAREST: usize = 400;

/// Train the topic model on the narratives of a corpus of pairs
#[derive(clap::Args)]
pub struct Args {
    /// The training pairs
    pub pairs: PathBuf,
    /// The folder to write the model to
    #[arg(long, value_name = "FOLDER")]
    pub out: PathBuf,
    /// A folder with a tagger to use in place of the built-in one
    #[arg(long, value_name = "FOLDER")]
    pub model: Option<PathBuf>,
}

impl Args {
    /// Trains and saves.
    pub fn run(self) -> Result<()> {
        let tagger = Tagger::load(&ModelFiles::builtin_with(self.model.as_deref())?)?;
        let texts: BTreeSet<String> =
            read_pairs(&self.pairs)?.into_iter().flat_map(|pair| [pair.a, pair.b]).collect();
        let roots = |text: &String| {
            let doc = Document::parse(text);
            let syntax = tagger.parse(&doc);
            let words = content_words(&doc, &syntax).filter(|token| token.tag != Tag::Pronoun);
            words.map(|token| token.root.clone()).collect()
        };
        save(&self.out, Topics::FILE, &train(&texts.iter().map(roots).collect::<Vec<_>>())?.save())
    }
}

/// A topic model of texts given as word roots.
pub fn train(texts: &[Vec<String>]) -> Result<Topics> {
    let vocabulary: Vec<&str> = common_roots(texts, (texts.len() / RAREST).max(2)).into_keys().collect();
    ensure!(!vocabulary.is_empty(), "no word occurs in two of the texts, so there are no topics to find");
    let mut rng = fastrand::Rng::with_seed(0);
    let mut by_text = vec![[Topics::PRIOR; Topics::COUNT]; texts.len()];
    let mut by_word = vec![[WORD_PRIOR; Topics::COUNT]; vocabulary.len()];
    let mut totals = [WORD_PRIOR * vocabulary.len() as f32; Topics::COUNT];
    let mut tokens: Vec<(usize, usize, Option<usize>)> = Vec::new();
    for (text, roots) in texts.iter().enumerate() {
        let words = roots.iter().filter_map(|root| vocabulary.binary_search(&root.as_str()).ok());
        tokens.extend(words.map(|word| (text, word, None)));
    }
    for _ in 0..SWEEPS {
        for (text, word, assigned) in &mut tokens {
            let mut counts = [&mut by_text[*text], &mut by_word[*word], &mut totals];
            if let Some(topic) = *assigned {
                counts.iter_mut().for_each(|counts| counts[topic] -= 1.0);
            }
            let odds: [f32; Topics::COUNT] =
                std::array::from_fn(|k| counts[0][k] * counts[1][k] / counts[2][k]);
            let topic = draw(&odds, &mut rng);
            counts.iter_mut().for_each(|counts| counts[topic] += 1.0);
            *assigned = Some(topic);
        }
    }
    let row = |(root, counts): (&str, [f32; Topics::COUNT])| {
        (root.into(), std::array::from_fn(|k| counts[k] / totals[k]))
    };
    Ok(Topics::new(vocabulary.into_iter().zip(by_word).map(row).collect()))
}

/// The roots that at least `least` of the texts have, each with the number that have it.
pub(crate) fn common_roots(texts: &[impl AsRef<[String]>], least: usize) -> BTreeMap<&str, usize> {
    let mut counts = rustc_hash::FxHashMap::<&str, usize>::default();
    for text in texts {
        for root in text.as_ref().iter().collect::<rustc_hash::FxHashSet<_>>() {
            *counts.entry(root).or_default() += 1;
        }
    }
    counts.into_iter().filter(|&(_, count)| count >= least).collect()
}

/// An index, drawn with probability in proportion to its odds.
fn draw(odds: &[f32], rng: &mut fastrand::Rng) -> usize {
    let mut left = rng.f32() * odds.iter().sum::<f32>();
    let reached = |odds: &f32| {
        left -= odds;
        left < 0.0
    };
    odds.iter().position(reached).unwrap_or(odds.len() - 1)
}
