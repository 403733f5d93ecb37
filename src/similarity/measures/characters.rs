//! Feature 5: characters, as the nouns, names and pronouns that are subjects.

use super::{Category, Measure, Traits, plot};
use crate::features::tagger::{Syntax, Token};

/// The Jaccard index of the subjects.
pub const MEASURE: Measure = Measure {
    name: "characters",
    description: "The share of their characters that both have.",
    category: Category::StoryElements,
    between: |a, b| Traits::elements(a, b).map(|(a, b)| a.characters.jaccard(&b.characters)),
};

/// The subject of each event.
pub fn subjects(syntax: &Syntax) -> impl Iterator<Item = &Token> {
    plot::events(syntax).map(|(subject, _)| subject)
}
