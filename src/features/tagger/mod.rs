//! Parts of speech, and who does what: two averaged perceptrons trained on a treebank.

pub mod subjects;
mod tag;
pub mod tagging;
mod tokens;
mod weights;

use std::collections::BTreeMap;
use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};

pub use tag::Tag;
pub use tagging::Form;
pub use weights::Weights;

use crate::Result;
use crate::model::{ModelFiles, ModelWriter};
use crate::text::Document;

/// A word, a clitic such as "n't", or a punctuation mark.
#[derive(Debug, Clone, PartialEq)]
pub struct Token {
    /// Its place in [`Document::text`].
    pub range: Range<usize>,
    /// Its part of speech.
    pub tag: Tag,
    /// What its inflected forms have in common: "ran" and "Running" both give "run".
    pub root: String,
}

/// A subject and its verb, as token indices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clause {
    /// The subject's head word.
    pub subject: usize,
    /// The main verb, or the "be" of "she was kind".
    pub verb: usize,
}

/// A tagged text.
#[derive(Debug, Clone, Default)]
pub struct Syntax {
    /// Every token, in order.
    pub tokens: Vec<Token>,
    /// Every subject with its verb, in order of subject.
    pub clauses: Vec<Clause>,
}

/// The tagger and subject finder for English.
pub struct Tagger {
    /// Scores tags, for [`tagging::tag`].
    pub tags: Weights<i8>,
    /// Scores a subject's verbs, for [`subjects::find`].
    pub subjects: Weights<i8>,
    /// The dictionary form of each irregular verb and noun form, which stemming would miss.
    pub irregular: BTreeMap<String, String>,
}

impl Tagger {
    /// The model's file.
    pub const FILE: &str = "tagger.frm";
    const KIND: &str = "tagger";

    /// Reads [`Tagger::FILE`].
    pub fn load(files: &ModelFiles) -> Result<Self> {
        let file = files.open(Self::FILE, Self::KIND)?;
        Ok(Self {
            tags: Weights::load(&file, "tags")?,
            subjects: Weights::load(&file, "subjects")?,
            irregular: file.json("irregular")?,
        })
    }

    /// The bytes of [`Tagger::FILE`].
    pub fn save(&self) -> Vec<u8> {
        let mut file = ModelWriter::new(Self::KIND);
        file.bytes("tags", bytemuck::cast_slice(&self.tags.0));
        file.bytes("subjects", bytemuck::cast_slice(&self.subjects.0));
        file.json("irregular", &self.irregular);
        file.finish()
    }

    /// Tags every sentence and finds its subjects.
    pub fn parse(&self, doc: &Document) -> Syntax {
        let mut syntax = Syntax::default();
        for sentence in &doc.sentences {
            let ranges = tokens::split(doc, sentence);
            let text = |range: &Range<usize>| &doc.text[range.clone()];
            let forms: Vec<Form> = ranges.iter().map(text).map(Form::new).collect();
            let tags = tagging::tag(&self.tags, &forms);
            let first = syntax.tokens.len();
            let clauses = subjects::find(&self.subjects, &forms, &tags).into_iter();
            syntax.clauses.extend(
                clauses.map(|clause| Clause { subject: first + clause.subject, verb: first + clause.verb }),
            );
            syntax.tokens.extend(ranges.into_iter().zip(tags).map(|(range, tag)| Token {
                root: self.root(text(&range), tag),
                range,
                tag,
            }));
        }
        syntax
    }

    fn root(&self, word: &str, tag: Tag) -> String {
        let word = word.to_lowercase();
        stem(self.irregular.get(&word).filter(|_| Self::may_be_irregular(&word, tag)).unwrap_or(&word))
    }

    /// Whether a lower-case word is a verb or a plural such as "women" or "wolves". Other nouns,
    /// such as "saw" and "ground", only look like a verb's past.
    pub fn may_be_irregular(word: &str, tag: Tag) -> bool {
        tag.is_verb() || tag == Tag::Noun && (word.ends_with("en") || word.ends_with("ves"))
    }
}

/// The Snowball stem of a lower-case English word.
pub fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}
