//! Section 4.4: signs of a careless rater. As in the paper, a person decides whom to exclude.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::{Gold, Judgement, Study, grouped};
use crate::corpus::Pair;
use crate::markdown::table;

/// A motivation shorter than this may be in a narrative by chance.
const COPIED_WORDS: usize = 5;
/// Fewer motivations than this may be the same for good reason.
const REPEATS: usize = 3;

/// List the raters who may have been careless, and why
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    study: Study,
    /// The least time in which a task can be done with care
    #[arg(long, value_name = "SECONDS", default_value_t = 180.0)]
    least_seconds: f64,
}

impl Args {
    /// Prints the suspects.
    pub fn run(self) -> Result<()> {
        let (judgements, pairs) = self.study.read()?;
        let suspects = suspects(&judgements, &pairs, self.least_seconds);
        let rows = suspects.into_iter().map(|(rater, signs)| vec![rater.into(), signs.join("; ")]);
        print!("{}", table(&["rater", "signs"], rows));
        Ok(())
    }
}

/// The signs that each suspect shows. Copied motivations are found only for the `pairs` given.
pub fn suspects<'a>(
    judgements: &'a [Judgement],
    pairs: &[Pair],
    least_seconds: f64,
) -> BTreeMap<&'a str, Vec<&'static str>> {
    let texts: BTreeMap<&str, String> =
        pairs.iter().map(|pair| (pair.id.as_str(), plain(&format!("{} {}", pair.a, pair.b)))).collect();
    let copied = |one: &Judgement| {
        let motivation = plain(one.motivation.as_deref().unwrap_or_default());
        let long = motivation.split(' ').count() >= COPIED_WORDS;
        long && texts.get(one.pair.as_str()).is_some_and(|text| text.contains(&motivation))
    };
    let signs = |answers: &[&Judgement]| {
        let motivations: Vec<String> =
            answers.iter().filter_map(|one| one.motivation.as_deref()).map(plain).collect();
        let checks = [
            ("inconsistent demographics", inconsistent(answers)),
            ("too quick", answers.iter().any(|one| one.seconds.is_some_and(|spent| spent < least_seconds))),
            ("missed a gold pair", answers.iter().any(|one| misses_gold(one))),
            ("random characters", motivations.iter().any(|motivation| is_random(motivation))),
            ("copied from a narrative", answers.iter().any(|one| copied(one))),
            ("always the same motivation", motivations.len() >= REPEATS && !varies(&motivations)),
        ];
        checks.into_iter().filter_map(|(sign, shown)| shown.then_some(sign)).collect::<Vec<_>>()
    };
    let raters = grouped(judgements, |one| one.rater.as_str()).into_iter();
    raters.map(|(rater, answers)| (rater, signs(&answers))).filter(|(_, signs)| !signs.is_empty()).collect()
}

fn misses_gold(judgement: &Judgement) -> bool {
    judgement.gold.is_some_and(|gold| match gold {
        Gold::High => judgement.rating < 4.0,
        Gold::Low => judgement.rating > 2.0,
    })
}

/// A rater may have a birthday during the study, so ages may differ by one.
fn inconsistent(answers: &[&Judgement]) -> bool {
    let fields: [fn(&Judgement) -> Option<&str>; 3] =
        [|one| one.gender.as_deref(), |one| one.location.as_deref(), |one| one.education.as_deref()];
    let ages = || answers.iter().filter_map(|one| one.age);
    fields.iter().any(|field| varies(answers.iter().filter_map(|one| field(one)).map(plain)))
        || ages().fold(f64::MIN, f64::max) > ages().fold(f64::MAX, f64::min) + 1.0
}

fn varies<T: Ord>(values: impl IntoIterator<Item = T>) -> bool {
    values.into_iter().collect::<BTreeSet<_>>().len() > 1
}

/// Whether most of a motivation is keyboard noise: no letters, a held key, or Latin letters that no word has.
fn is_random(motivation: &str) -> bool {
    let noise = |word: &&str| {
        let consonants = word.split(|ch: char| !ch.is_ascii_alphabetic() || "aeiouy".contains(ch));
        let (longest, letters) = (consonants.map(str::len).max().unwrap_or(0), word.as_bytes());
        !word.contains(char::is_alphabetic)
            || longest >= word.len().clamp(3, 7)
            || letters.windows(4).any(|run| run.iter().all(|&letter| letter == run[0]))
            || letters.windows(4).any(|run| b"qwer asdfghjkl zxcvbnm".windows(4).any(|keys| keys == run))
    };
    2 * motivation.split(' ').filter(noise).count() > motivation.split(' ').count()
}

/// Lower-case words with one space between them.
fn plain(text: &str) -> String {
    let words = text.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}
