//! The 21 word categories of Wang, Chen and Li's section 4.4.
//!
//! The paper takes them from the Harvard General Inquirer, which may not be passed on. The built-in
//! lexicon has the same categories, made from WordNet and VADER by `firstreader wang lexicon`.

use std::collections::BTreeMap;
use std::io::read_to_string;
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::text::Document;

/// A kind of word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// A concrete thing: the paper's measure of imagery.
    Object,
    /// An instrument, container or piece of equipment.
    Tool,
    /// Food or drink.
    Food,
    /// A means of transport.
    Vehicle,
    /// A room, or another part of a building.
    BuildingPart,
    /// A plant, mineral or other thing not made by people.
    NaturalObject,
    /// A part of the body.
    BodyPart,
    /// An animal.
    Animal,
    /// A person or a role.
    Human,
    /// A relative.
    Kin,
    /// A location, building or landscape.
    Place,
    /// A moment or a stretch of time.
    Time,
    /// A colour.
    Colour,
    /// A word of approval or pleasure.
    Positive,
    /// A word of disapproval or distress.
    Negative,
    /// A feeling.
    Emotion,
    /// Movement from one place to another.
    Travel,
    /// Speaking, writing and their forms.
    Communication,
    /// The first person singular.
    Myself,
    /// The second person.
    You,
    /// A word that reverses what follows.
    Negation,
}

impl Category {
    /// Every category, in the order of the features.
    pub const ALL: [Self; 21] = [
        Self::Object,
        Self::Tool,
        Self::Food,
        Self::Vehicle,
        Self::BuildingPart,
        Self::NaturalObject,
        Self::BodyPart,
        Self::Animal,
        Self::Human,
        Self::Kin,
        Self::Place,
        Self::Time,
        Self::Colour,
        Self::Positive,
        Self::Negative,
        Self::Emotion,
        Self::Travel,
        Self::Communication,
        Self::Myself,
        Self::You,
        Self::Negation,
    ];
}

/// The categories that one word belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Categories(u32);

impl Categories {
    /// Whether the word is in `category`.
    pub fn contains(self, category: Category) -> bool {
        self.0 & 1 << category as u32 != 0
    }

    /// Whether the word is in no category.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The categories, in the order of [`Category::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Category> {
        Category::ALL.into_iter().filter(move |&c| self.contains(c))
    }
}

impl FromIterator<Category> for Categories {
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |set, c| set | 1 << c as u32))
    }
}

/// The categories of each word, with every inflected form listed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Groups", into = "Groups")]
pub struct Lexicon(FxHashMap<String, Categories>);

/// The stored form: sorted words under each set of categories, which compresses well.
type Groups = BTreeMap<Categories, Vec<String>>;

impl Lexicon {
    /// The lexicon made from WordNet and VADER.
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Lexicon> = LazyLock::new(|| {
            let json = read_to_string(GzDecoder::new(&include_bytes!("lexicon.json.gz")[..]));
            serde_json::from_str(&json.expect("the embedded lexicon is gzipped text"))
                .expect("the embedded lexicon is well formed")
        });
        &BUILTIN
    }

    /// The categories of a word in any letter case, read in its commonest sense.
    pub fn of(&self, word: &str) -> Categories {
        let word = word.to_lowercase();
        let word = word.strip_suffix("'s").unwrap_or(&word);
        self.0.get(word).copied().unwrap_or_default()
    }

    /// How many of a story's words are in each of [`Category::ALL`].
    pub fn count(&self, document: &Document) -> [u32; Category::ALL.len()] {
        let mut counts = [0; Category::ALL.len()];
        for word in &document.words {
            for category in self.of(&document.text[word.range.clone()]).iter() {
                counts[category as usize] += 1;
            }
        }
        counts
    }
}

impl FromIterator<(String, Categories)> for Lexicon {
    fn from_iter<I: IntoIterator<Item = (String, Categories)>>(words: I) -> Self {
        let listed = words.into_iter().filter(|(_, set)| !set.is_empty());
        Self(listed.collect())
    }
}

impl From<Groups> for Lexicon {
    fn from(groups: Groups) -> Self {
        groups.into_iter().flat_map(|(set, words)| words.into_iter().map(move |word| (word, set))).collect()
    }
}

impl From<Lexicon> for Groups {
    fn from(lexicon: Lexicon) -> Self {
        let mut groups = Self::new();
        for (word, set) in lexicon.0 {
            groups.entry(set).or_default().push(word);
        }
        groups.values_mut().for_each(|words| words.sort());
        groups
    }
}
