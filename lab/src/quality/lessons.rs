//! What each edited copy teaches: how many are made, and how they must score beside their originals.

use crate::edits::Edit;

/// For the score and each aspect in turn, the least that the worse text must lose; 0 says nothing.
pub type Margins = [f32; 6];

/// What is known of a copy.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lesson {
    /// It is worse than its original.
    Worse(Margins),
    /// It is as good as its original.
    Same,
    /// It is no story at all, and deserves this score.
    Nonsense(f32),
}

/// What a draft loses beside its revision.
pub const REVISION: Margins = [0.5, 0.25, 0.0, 0.0, 0.25, 0.0];

/// What a story with a foreign passage loses by having one of its own left out in place of that one.
pub const WRONG_PASSAGE: Margins = [0.7, 0.0, 0.0, 0.0, 0.0, 0.0];

/// Each edit, the share of the labelled stories that get a copy with it, and the lesson.
/// Margins are in the order score, engagement, coherence, emotion, prose, ending.
pub const LESSONS: [(Edit, f32, Lesson); 16] = [
    (Edit::ShuffledSentences, 0.12, Lesson::Worse([0.9, 0.4, 0.9, 0.0, 0.0, 0.4])),
    (Edit::SwappedHalf, 0.15, Lesson::Worse([0.8, 0.3, 0.8, 0.0, 0.0, 0.5])),
    (Edit::CutEnding, 0.15, Lesson::Worse([0.4, 0.0, 0.0, 0.0, 0.0, 0.5])),
    (Edit::Padded, 0.04, Lesson::Worse([0.8, 0.5, 0.4, 0.0, 0.3, 0.0])),
    (Edit::Typos, 0.05, Lesson::Worse([0.6, 0.0, 0.0, 0.0, 0.7, 0.0])),
    (Edit::ForeignPassage, 0.14, Lesson::Worse([0.7, 0.0, 0.5, 0.0, 0.0, 0.0])),
    (Edit::GarbledPassage, 0.05, Lesson::Worse([0.8, 0.0, 0.6, 0.0, 0.5, 0.0])),
    (Edit::DroppedWords, 0.025, Lesson::Worse([0.8, 0.3, 0.5, 0.0, 0.8, 0.0])),
    (Edit::ShuffledParagraphs, 0.04, Lesson::Worse([0.3, 0.0, 0.4, 0.0, 0.0, 0.2])),
    (Edit::Salad, 0.03, Lesson::Worse([1.3, 0.6, 1.3, 0.4, 0.0, 0.6])),
    (Edit::ShuffledWords, 0.02, Lesson::Nonsense(1.1)),
    (Edit::Looped, 0.015, Lesson::Nonsense(1.1)),
    (Edit::Babble, 0.03, Lesson::Nonsense(1.5)),
    (Edit::Names, 0.06, Lesson::Same),
    (Edit::Genders, 0.07, Lesson::Same),
    (Edit::Synonym, 0.04, Lesson::Same),
];
