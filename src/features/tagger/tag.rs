//! The seventeen parts of speech of Universal Dependencies.

/// A part of speech.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    /// "old"
    Adjective,
    /// "under"
    Adposition,
    /// "slowly"
    Adverb,
    /// "was", "might"
    Auxiliary,
    /// "and"
    Conjunction,
    /// "the"
    Determiner,
    /// "alas"
    Interjection,
    /// "wolf"
    Noun,
    /// "three"
    Numeral,
    /// "not", "'s"
    Particle,
    /// "she"
    Pronoun,
    /// "Gretel"
    Name,
    /// "!"
    Punctuation,
    /// "because"
    Subordinator,
    /// "$"
    Symbol,
    /// "ran"
    Verb,
    /// Anything else.
    Other,
}

impl Tag {
    /// Every tag with its name in a treebank, in the enum's order.
    pub const ALL: [(Self, &str); 17] = [
        (Self::Adjective, "ADJ"),
        (Self::Adposition, "ADP"),
        (Self::Adverb, "ADV"),
        (Self::Auxiliary, "AUX"),
        (Self::Conjunction, "CCONJ"),
        (Self::Determiner, "DET"),
        (Self::Interjection, "INTJ"),
        (Self::Noun, "NOUN"),
        (Self::Numeral, "NUM"),
        (Self::Particle, "PART"),
        (Self::Pronoun, "PRON"),
        (Self::Name, "PROPN"),
        (Self::Punctuation, "PUNCT"),
        (Self::Subordinator, "SCONJ"),
        (Self::Symbol, "SYM"),
        (Self::Verb, "VERB"),
        (Self::Other, "X"),
    ];

    /// Whether it is a main or auxiliary verb.
    pub fn is_verb(self) -> bool {
        matches!(self, Self::Verb | Self::Auxiliary)
    }

    /// Whether it is a noun, name or pronoun.
    pub fn is_nominal(self) -> bool {
        matches!(self, Self::Noun | Self::Name | Self::Pronoun)
    }
}
