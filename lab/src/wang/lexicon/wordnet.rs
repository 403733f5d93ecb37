//! Just enough of WordNet's database files to find a word's senses and what they are kinds of.

use std::fs::read_to_string;
use std::path::Path;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

/// Each regular ending, with what stands for it in the lemma.
type Endings = &'static [(&'static str, &'static str)];

/// The suffix of each part of speech's files, its letter in pointers, and its regular endings.
const PARTS: [(&str, char, Endings); 4] = [
    ("noun", 'n', &[("s", ""), ("es", ""), ("ies", "y"), ("men", "man")]),
    ("verb", 'v', &[("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")]),
    ("adj", 'a', &[("er", ""), ("er", "e"), ("est", ""), ("est", "e")]),
    ("adv", 'r', &[]),
];

/// A synset's part of speech and offset.
pub type SynsetId = (char, u32);

/// One meaning, shared by its synonyms.
pub struct Synset {
    /// The number of its lexicographer file: a broad class such as `noun.food`.
    pub file: u8,
    /// What it is a kind of; for a satellite adjective, its head.
    pub parents: Vec<SynsetId>,
    /// The meanings that its words are derived from or give rise to.
    pub derived: Vec<SynsetId>,
    words: Vec<String>,
}

/// The database.
#[derive(Default)]
pub struct WordNet {
    synsets: FxHashMap<SynsetId, Synset>,
    /// Each lemma's senses, commonest first, with how often each was seen in tagged text.
    senses: FxHashMap<(char, String), Vec<(SynsetId, u32)>>,
    irregular: FxHashMap<(char, String), Vec<String>>,
}

impl WordNet {
    /// Reads the `data.*`, `index.*`, `*.exc` and `cntlist.rev` files of a folder.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut net = Self::default();
        for (name, part, _) in PARTS {
            each_record(&folder.join(format!("data.{name}")), |f| net.add_synset(part, f))?;
            each_record(&folder.join(format!("index.{name}")), |f| net.add_lemma(part, f))?;
            each_record(&folder.join(format!("{name}.exc")), |fields| {
                let (&form, lemmas) = fields.split_first()?;
                let lemmas = lemmas.iter().map(|&lemma| lemma.into()).collect();
                net.irregular.insert((part, form.into()), lemmas);
                Some(())
            })?;
        }
        each_record(&folder.join("cntlist.rev"), |f| net.add_count(f))?;
        Ok(net)
    }

    /// The synset with this id.
    pub fn synset(&self, id: SynsetId) -> &Synset {
        &self.synsets[&id]
    }

    /// Whether `id` is, or is a kind of, the sense named like `vehicle.n.1`.
    pub fn is_a(&self, id: SynsetId, name: &str) -> bool {
        let Some(ancestor) = self.named(name) else {
            return false;
        };
        let mut pending = vec![id];
        let mut seen = Vec::new();
        while let Some(id) = pending.pop() {
            if !seen.contains(&id) {
                seen.push(id);
                pending.extend(&self.synset(id).parents);
            }
        }
        seen.contains(&ancestor)
    }

    /// The senses that an inflected form can have, each with a weight for how common it is.
    pub fn senses(&self, form: &str) -> Vec<(SynsetId, f32)> {
        let mut found = Vec::new();
        for (_, part, endings) in PARTS {
            let regular = endings.iter().filter_map(|(ending, base)| {
                let lemma = format!("{}{base}", form.strip_suffix(ending)?);
                (lemma.len() > 2 || lemma == "go").then_some(lemma)
            });
            let irregular = self.irregular.get(&(part, form.into()));
            let lemmas = irregular.cloned().unwrap_or_else(|| regular.collect());
            for lemma in lemmas.into_iter().chain([form.into()]) {
                let senses = self.senses.get(&(part, lemma.clone()));
                for (rank, &(id, count)) in senses.into_iter().flatten().enumerate() {
                    // The index ignores case, so "bush" would otherwise also be a president.
                    if self.synset(id).words.contains(&lemma) {
                        found.push((id, count as f32 + 1.0 / (1 + rank * rank) as f32));
                    }
                }
            }
        }
        found
    }

    fn named(&self, name: &str) -> Option<SynsetId> {
        let mut parts = name.split('.');
        let (lemma, part) = (parts.next()?.into(), parts.next()?.parse().ok()?);
        let number: usize = parts.next()?.parse().ok()?;
        Some(self.senses.get(&(part, lemma))?.get(number - 1)?.0)
    }

    fn add_synset(&mut self, part: char, fields: &[&str]) -> Option<()> {
        let word_count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
        let (words, rest) = fields.get(4..)?.split_at_checked(2 * word_count)?;
        let pointers = rest.get(1..=4 * rest.first()?.parse::<usize>().ok()?).unwrap_or(&[]);
        let targets = |symbol: &str| -> Option<Vec<SynsetId>> {
            let matching = pointers.chunks(4).filter(|pointer| pointer[0] == symbol);
            matching.map(|p| Some((p[2].parse().ok()?, p[1].parse().ok()?))).collect()
        };
        // An adjective may carry a marker of its position, as in "afraid(p)".
        let bare = words.iter().step_by(2).filter_map(|word| word.split('(').next());
        let synset = Synset {
            file: fields[1].parse().ok()?,
            parents: targets(if fields[2] == "s" { "&" } else { "@" })?,
            derived: targets("+")?,
            words: bare.map(String::from).collect(),
        };
        self.synsets.insert((part, fields[0].parse().ok()?), synset);
        Some(())
    }

    fn add_lemma(&mut self, part: char, fields: &[&str]) -> Option<()> {
        let first = fields.len().checked_sub(fields.get(2)?.parse().ok()?)?;
        let senses = fields[first..].iter().map(|offset| Some(((part, offset.parse().ok()?), 0)));
        self.senses.insert((part, fields[0].into()), senses.collect::<Option<_>>()?);
        Some(())
    }

    fn add_count(&mut self, fields: &[&str]) -> Option<()> {
        let (lemma, key) = fields.first()?.split_once('%')?;
        let part = " nvara".chars().nth(key.get(..1)?.parse().ok()?)?;
        let rank = fields.get(1)?.parse::<usize>().ok()?.checked_sub(1)?;
        let senses = self.senses.get_mut(&(part, lemma.into()));
        if let Some(sense) = senses.and_then(|senses| senses.get_mut(rank)) {
            sense.1 = fields.get(2)?.parse().ok()?;
        }
        Some(())
    }
}

/// Passes the fields of each line to `add`, but for the licence, whose lines are indented.
fn each_record(path: &Path, mut add: impl FnMut(&[&str]) -> Option<()>) -> Result<()> {
    let text = read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with(' ')) {
        add(&line.split_whitespace().collect::<Vec<_>>())
            .with_context(|| format!("{}, line {number}: not a WordNet record", path.display()))?;
    }
    Ok(())
}
