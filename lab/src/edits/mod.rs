//! Changes to a story whose effect on its quality is known: damage, which must lower the score, and
//! swaps that keep the meaning, which must not move it.

mod order;
mod swaps;
mod wording;

use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;
use firstreader::Audience;
use firstreader::text::{Document, Span};

/// A kind of change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Edit {
    /// The sentences in a random order.
    ShuffledSentences,
    /// The second half replaced by another story's.
    SwappedHalf,
    /// The last third cut off.
    CutEnding,
    /// Some of its own paragraphs again.
    Padded,
    /// Typos and broken punctuation.
    Typos,
    /// The words in a random order.
    ShuffledWords,
    /// One sentence over and over.
    Looped,
    /// A passage of another story put in.
    ForeignPassage,
    /// A passage of shuffled words put in.
    GarbledPassage,
    /// Words that follow each other somewhere in the story, chained at random.
    Babble,
    /// Sentences of two stories, mixed.
    Salad,
    /// One word in eight left out.
    DroppedWords,
    /// The paragraphs in a random order.
    ShuffledParagraphs,
    /// The sentences from last to first. Never trained on.
    Reversed,
    /// The second half of another story added at the end. Never trained on.
    Appended,
    /// Other names for the characters.
    Names,
    /// Men for women and women for men.
    Genders,
    /// One word for its synonym.
    Synonym,
}

/// A changed story.
pub struct Edited {
    /// Its text.
    pub text: String,
    /// What was put in from elsewhere, if that is one stretch.
    pub inserted: Option<Span>,
}

impl From<String> for Edited {
    fn from(text: String) -> Self {
        Self { text, inserted: None }
    }
}

impl Edit {
    /// Makes the change, the same way every time, drawing on `other` where it needs a second story.
    /// `None` if it would change nothing.
    pub fn apply(self, doc: &Document, other: &Document) -> Option<Edited> {
        let mut hasher = DefaultHasher::new();
        (format!("{self:?}"), &doc.text).hash(&mut hasher);
        let random = &mut Rng::with_seed(hasher.finish());
        let edited: Edited = match self {
            Self::ShuffledSentences => order::shuffle_sentences(doc, random).into(),
            Self::SwappedHalf => order::join(doc, 0.5, other, random),
            Self::Appended => order::join(doc, 1.0, other, random),
            Self::CutEnding => order::cut_ending(doc).into(),
            Self::Padded => order::pad(doc, random).into(),
            Self::Looped => order::repeat_sentence(doc, random).into(),
            Self::ForeignPassage => order::insert(doc, &order::passage(other, random)?, random)?,
            Self::GarbledPassage => {
                let passage = order::passage(if random.bool() { doc } else { other }, random)?;
                order::insert(doc, &wording::shuffle_words(&passage, random), random)?
            }
            Self::Salad => order::mix(doc, other, random).into(),
            Self::ShuffledParagraphs => order::shuffle_paragraphs(doc, random)?.into(),
            Self::Reversed => order::reverse(doc).into(),
            Self::Typos => wording::add_typos(&doc.text, random).into(),
            Self::ShuffledWords => wording::shuffle_words(&doc.text, random).into(),
            Self::Babble => wording::babble(&doc.text, random).into(),
            Self::DroppedWords => wording::drop_words(&doc.text, random).into(),
            Self::Names => swaps::names(doc, random).into(),
            Self::Genders => swaps::genders(doc).into(),
            Self::Synonym => swaps::synonym(doc, random)?.into(),
        };
        (edited.text != doc.text && edited.text.contains(char::is_alphanumeric)).then_some(edited)
    }
}

/// The next story of the same audience, which is harder to tell apart than one drawn from anywhere.
pub fn partner<'a>(stories: &[(Audience, &'a Document)], index: usize) -> &'a Document {
    let mut others = stories[index + 1..].iter().chain(&stories[..index]);
    others.find(|other| other.0 == stories[index].0).unwrap_or(&stories[(index + 1) % stories.len()]).1
}
