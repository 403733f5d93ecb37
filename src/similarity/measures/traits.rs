//! What the measures need to know of one narrative, worked out once however often it is compared.

use super::{characters, plot, pos_patterns, sentence_length, word_length};
use crate::Result;
use crate::features::hash;
use crate::features::tagger::{Syntax, Tag, Tagger, Token};
use crate::features::topics::{Mixture, Topics};
use crate::model::ModelFiles;
use crate::similarity::{Bag, Narrative};
use crate::text::{Document, Language, is_function_word};

/// Frequent Dutch words. The paper left out 76 such, and does not list them.
const DUTCH_STOP_WORDS: [&str; 76] = [
    "aan", "al", "als", "ben", "bij", "daar", "dan", "dat", "de", "deze", "die", "dit", "door", "een", "en",
    "er", "geen", "haar", "had", "hadden", "heb", "hebben", "heeft", "hem", "het", "hier", "hij", "hoe",
    "hun", "ik", "in", "is", "je", "kan", "kon", "maar", "me", "meer", "men", "met", "mij", "mijn", "na",
    "naar", "niet", "nog", "nu", "of", "om", "ook", "op", "over", "te", "toch", "toen", "tot", "u", "uit",
    "van", "voor", "want", "waren", "was", "wat", "we", "weer", "wel", "werd", "zal", "ze", "zei", "zich",
    "zij", "zijn", "zo", "zou",
];

/// The models behind the measures that need English.
pub struct Analyser {
    /// Finds parts of speech and subjects.
    pub tagger: Tagger,
    /// Finds themes.
    pub topics: Topics,
}

/// One narrative, as the measures see it.
#[derive(Debug, Clone)]
pub struct Traits {
    pub(super) unigrams: Bag,
    /// Unigrams and bigrams together.
    pub(super) bigrams: Bag,
    /// Character n-grams of lengths 2 to 5.
    pub(super) ngrams: Bag,
    pub(super) word_length: f32,
    pub(super) sentence_length: f32,
    pub(in crate::similarity) words: usize,
    pub(super) elements: Option<Elements>,
    pub(super) story_type: Option<Bag>,
    pub(super) keywords: Option<Bag>,
    pub(super) genre: Option<Bag>,
    pub(super) entities: Option<Bag>,
}

/// What only English texts have.
#[derive(Debug, Clone)]
pub(super) struct Elements {
    pub plot: Bag,
    pub characters: Bag,
    pub theme: Mixture,
    pub pos_patterns: Bag,
}

impl Analyser {
    /// Reads the tagger and the topic model.
    pub fn load(files: &ModelFiles) -> Result<Self> {
        Ok(Self { tagger: Tagger::load(files)?, topics: Topics::load(files)? })
    }

    /// A text's syntax, if it is English.
    pub fn syntax(&self, doc: &Document) -> Option<Syntax> {
        (doc.language() == Language::English).then(|| self.tagger.parse(doc))
    }

    /// The traits of a narrative, given its parsed text and that text's [`Analyser::syntax`].
    pub fn traits(&self, narrative: &Narrative, doc: &Document, syntax: Option<&Syntax>) -> Traits {
        let words = lower_case_words(doc);
        let kept = without_stop_words(&words, syntax.is_some());
        let letters: Vec<u64> = words.join(" ").chars().map(u64::from).collect();
        Traits {
            unigrams: Bag::ngrams(&kept, 1..=1),
            bigrams: Bag::ngrams(&kept, 1..=2),
            ngrams: Bag::ngrams(&letters, 2..=5),
            word_length: word_length::mean(doc),
            sentence_length: sentence_length::mean(doc),
            words: words.len(),
            elements: syntax.map(|syntax| Elements {
                plot: Bag::counted(plot::events(syntax).map(plot::item)),
                characters: Bag::of(characters::subjects(syntax).map(|token| &token.root)),
                theme: self.topics.infer(content_words(doc, syntax).map(|token| token.root.as_str())),
                pos_patterns: pos_patterns::patterns(syntax),
            }),
            story_type: labels(narrative.story_type.as_slice()),
            keywords: labels(&narrative.keywords),
            genre: labels(narrative.genre.as_slice()),
            entities: labels(&narrative.entities),
        }
    }
}

impl Traits {
    /// The story elements of two narratives, if both are English.
    pub(super) fn elements<'a>(a: &'a Self, b: &'a Self) -> Option<(&'a Elements, &'a Elements)> {
        a.elements.as_ref().zip(b.elements.as_ref())
    }
}

/// A text's words, stop words apart.
pub fn unigrams(doc: &Document) -> Bag {
    Bag::ngrams(&without_stop_words(&lower_case_words(doc), doc.language() == Language::English), 1..=1)
}

fn without_stop_words(words: &[String], english: bool) -> Vec<u64> {
    let stops = |word: &str| if english { is_function_word(word) } else { DUTCH_STOP_WORDS.contains(&word) };
    words.iter().filter(|word| !stops(word)).map(|word| hash::of(word)).collect()
}

/// A text's words in lower case.
pub fn lower_case_words(doc: &Document) -> Vec<String> {
    (0..doc.words.len()).map(|word| doc.word(word).to_lowercase()).collect()
}

/// A metadata value, whatever its letter case and spacing.
pub fn plain_label(value: &str) -> String {
    value.to_lowercase().split_whitespace().collect()
}

/// Metadata values; `None` if all are blank.
fn labels(values: &[String]) -> Option<Bag> {
    let plain = values.iter().map(|value| plain_label(value));
    Some(Bag::of(plain.filter(|value| !value.is_empty()))).filter(|bag| !bag.is_empty())
}

/// The words that say what a text is about.
pub fn content_words<'a>(doc: &'a Document, syntax: &'a Syntax) -> impl Iterator<Item = &'a Token> {
    syntax.tokens.iter().filter(|token| is_content(doc, token))
}

/// Whether a token is a word other than a stop word or a clitic.
pub fn is_content(doc: &Document, token: &Token) -> bool {
    let word = &doc.text[token.range.clone()];
    !matches!(token.tag, Tag::Auxiliary | Tag::Particle)
        && word.starts_with(char::is_alphabetic)
        && !is_function_word(&word.to_lowercase())
}
