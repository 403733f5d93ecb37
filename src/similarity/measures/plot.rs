//! Feature 3: plot, as pairs of a subject and the root of its verb, such as `girl_disappear`.

use super::{Category, Measure, Traits};
use crate::features::hash;
use crate::features::tagger::{Syntax, Token};

/// The Jaccard index of the events.
pub const MEASURE: Measure = Measure {
    name: "plot",
    description: "The share of their events, each a subject and its verb, that both tell.",
    category: Category::StoryElements,
    between: |a, b| Traits::elements(a, b).map(|(a, b)| a.plot.jaccard(&b.plot)),
};

/// Each subject that is a noun, name or pronoun, with its verb.
pub fn events(syntax: &Syntax) -> impl Iterator<Item = (&Token, &Token)> {
    let events =
        syntax.clauses.iter().map(|clause| (&syntax.tokens[clause.subject], &syntax.tokens[clause.verb]));
    events.filter(|(subject, _)| subject.tag.is_nominal())
}

/// The item that stands for an event in a bag.
pub fn item((subject, verb): (&Token, &Token)) -> u32 {
    hash::join(&[hash::of(&subject.root), hash::of(&verb.root)])
}
