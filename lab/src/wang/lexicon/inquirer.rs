//! The Harvard General Inquirer's spreadsheet, for a user who has it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use firstreader::features::categories::{Categories, Category, Category::*, Lexicon};
use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

use crate::corpus::read_rows;

/// The Inquirer's columns that make up a category.
pub fn columns(category: Category) -> &'static [&'static str] {
    match category {
        Object => &["Object"],
        Tool => &["Tool"],
        Food => &["Food"],
        Vehicle => &["Vehicle"],
        BuildingPart => &["BldgPt"],
        NaturalObject => &["NatObj"],
        BodyPart => &["BodyPt"],
        Animal => &["ANI"],
        Human => &["HU"],
        Kin => &["Kin@"],
        Place => &["PLACE"],
        Time => &["Time@", "TIME"],
        Colour => &["COLOR"],
        Positive => &["Positiv"],
        Negative => &["Negativ"],
        Emotion => &["EMOT"],
        Travel => &["Travel"],
        Communication => &["ComForm", "COM"],
        Myself => &["Self"],
        You => &["You"],
        Negation => &["Negate"],
    }
}

/// The Inquirer's entries, each in its commonest sense.
pub struct Inquirer {
    /// Each entry in lower case, with its categories, which may be none.
    pub entries: FxHashMap<String, Categories>,
}

impl Inquirer {
    /// Reads the spreadsheet, saved as CSV or TSV.
    pub fn read(path: &Path) -> Result<Self> {
        let mut commonest = FxHashMap::<String, (u32, Categories)>::default();
        for row in read_rows::<Map<String, Value>>(path)? {
            let cell = |name: &str| row.get(name).and_then(Value::as_str).filter(|c| !c.is_empty());
            let entry =
                cell("Entry").with_context(|| format!("{} has a row without an Entry", path.display()))?;
            let word = entry.split('#').next().unwrap_or(entry).to_lowercase();
            // A sense's definition opens with its share of the word's uses: "| 67% noun: ...".
            let share = cell("Defined")
                .and_then(|text| text.split_once('%')?.0.trim_start_matches(['|', ' ']).parse().ok());
            let marked = |&category: &Category| columns(category).iter().any(|name| cell(name).is_some());
            let sense = (share.unwrap_or(0), Category::ALL.into_iter().filter(marked).collect());
            let best = commonest.entry(word).or_insert(sense);
            if sense.0 > best.0 {
                *best = sense;
            }
        }
        let entries: FxHashMap<_, _> = commonest.into_iter().map(|(word, (_, set))| (word, set)).collect();
        let any_marked = entries.values().any(|set| !set.is_empty());
        ensure!(any_marked, "{} has none of the General Inquirer's columns, such as Positiv", path.display());
        Ok(Self { entries })
    }

    /// The entries with their regular inflections, which the Inquirer leaves to its users.
    pub fn lexicon(&self) -> Lexicon {
        let mut roots: Vec<_> = self.entries.iter().filter(|(root, _)| root.len() > 2).collect();
        // Later forms replace earlier ones: "hoped" is of "hope", not "hop", and an entry is itself.
        roots.sort_by_key(|(root, _)| (root.len(), *root));
        let inflected = roots.into_iter().flat_map(|(root, &set)| inflections(root).map(|form| (form, set)));
        let forms: FxHashMap<_, _> = inflected.chain(self.entries.clone()).collect();
        forms.into_iter().collect()
    }
}

fn inflections(root: &str) -> [String; 3] {
    match (root.strip_suffix('e'), root.strip_suffix('y')) {
        (Some(stem), _) => ["es", "ed", "ing"].map(|ending| format!("{stem}{ending}")),
        (_, Some(stem)) if !stem.ends_with(['a', 'e', 'o', 'u']) => {
            ["ies", "ied", "ying"].map(|ending| format!("{stem}{ending}"))
        }
        _ if root.ends_with(['s', 'x', 'h']) => ["es", "ed", "ing"].map(|ending| format!("{root}{ending}")),
        _ => ["s", "ed", "ing"].map(|ending| format!("{root}{ending}")),
    }
}
