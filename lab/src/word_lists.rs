//! Makes the word lists behind the spelling check, the tone and the adverb marks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use firstreader::features::lists::pack;
use regex::Regex;

type List = BTreeMap<String, i8>;

/// Where the sources are, and where the lists go.
#[derive(clap::Args)]
pub struct Args {
    /// vader_lexicon.txt, from VADER or the vader_sentiment crate
    #[arg(long, value_name = "FILE")]
    vader: PathBuf,
    /// SCOWL's lists, as Debian's scowl package installs them
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/dict/scowl")]
    scowl: PathBuf,
    /// WordNet's database, as Debian's wordnet-base package installs it
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Where to write the lists
    #[arg(long, value_name = "FOLDER", default_value = "src/features/lists")]
    out: PathBuf,
}

impl Args {
    /// Writes the three lists and prints their sizes.
    pub fn run(self) -> Result<()> {
        let spelling = spelling(&self.scowl)?;
        let mut adverbs = adverbs(&self.wordnet)?;
        adverbs.retain(|word, _| spelling.contains_key(word));
        let mut valence = valence(&self.vader)?;
        valence.retain(|word, _| spelling.contains_key(word));
        for (name, list) in [("spelling.gz", spelling), ("adverbs.gz", adverbs), ("valence.gz", valence)] {
            let (path, bytes) = (self.out.join(name), pack(&list)?);
            fs::write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
            println!("{name}: {} words, {} bytes", list.len(), bytes.len());
        }
        Ok(())
    }
}

fn text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(firstreader::import::decode(&bytes).into_owned())
}

/// American, British, Canadian and Australian words. Size 60 is the largest that SCOWL keeps free
/// of errors, and the sizes below it tell how common a word is. Size 70 adds only its short words,
/// which lie so close to common ones that they would be taken for slips.
fn spelling(scowl: &Path) -> Result<List> {
    let wanted = Regex::new(
        r"^(?:english|american|british|british_z|canadian|australian|(?:british_)?variant_[12])-(words|contractions|upper|abbreviations)\.(\d+)$",
    )?;
    let plain = Regex::new("^[a-z]{1,24}(n't|'re|'ve|'ll|'m)?$")?;
    let mut words = List::new();
    for entry in fs::read_dir(scowl).with_context(|| format!("cannot read {}", scowl.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some((_, [kind, size])) = wanted.captures(&name).map(|found| found.extract()) else { continue };
        let size: u8 = size.parse()?;
        let commonness = match size {
            71.. => continue,
            41.. if kind == "upper" => continue,
            _ if matches!(kind, "abbreviations" | "upper") || name.contains("variant") => 0,
            0..=10 => 3,
            11..=20 => 2,
            21..=35 => 1,
            36..=70 => 0,
        };
        // People type "cafe" and "fiance" without their accents.
        let list = text(&entry.path())?
            .to_lowercase()
            .replace(['é', 'è', 'ê'], "e")
            .replace('ï', "i")
            .replace('ç', "c");
        for word in list
            .lines()
            .filter(|word| plain.is_match(word) && (size <= 60 || kind == "words" && word.len() <= 6))
        {
            let known = words.entry(word.into()).or_default();
            *known = commonness.max(*known);
        }
    }
    Ok(words)
}

fn adverbs(wordnet: &Path) -> Result<List> {
    let in_ly = |part: &str| -> Result<BTreeSet<String>> {
        let index = text(&wordnet.join(format!("index.{part}")))?;
        let lemmas = index.lines().filter_map(|line| line.split(' ').next());
        Ok(lemmas.filter(|lemma| lemma.ends_with("ly")).map(String::from).collect())
    };
    let mut adverbs = in_ly("adv")?;
    for part in ["adj", "noun", "verb"] {
        adverbs = &adverbs - &in_ly(part)?;
    }
    Ok(adverbs.into_iter().map(|adverb| (adverb, 0)).collect())
}

fn valence(vader: &Path) -> Result<List> {
    let entry = |line: &str| {
        let mut cells = line.split('\t');
        let (word, rating) = (cells.next()?, cells.next()?.parse::<f32>().ok()?);
        Some((word.to_owned(), (rating * 10.0).round() as i8))
    };
    let lexicon = text(vader)?;
    let entries =
        lexicon.lines().map(|line| entry(line).with_context(|| format!("not a VADER entry: {line}")));
    entries.collect()
}
