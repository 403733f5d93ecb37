//! Finds subjects: each word that could be one picks the nearby verb that scores highest, or none.

use super::tagging::numbered;
use super::{Clause, Form, Tag, Weights};

/// How many tokens before and after its subject a verb is looked for.
const REACH: (usize, usize) = (6, 25);

/// One answer to "of which verb is this the subject?"
pub struct Choice {
    /// The verb's index, or `None` for "of no verb".
    pub verb: Option<usize>,
    /// What the answer is scored on.
    pub features: Vec<u32>,
}

/// Each subject of a tagged sentence with its verb.
pub fn find<T: Copy + Into<i32>>(weights: &Weights<T>, forms: &[Form], tags: &[Tag]) -> Vec<Clause> {
    let clause = |subject| {
        let verb = best(weights, &choices(forms, tags, subject))?.verb?;
        Some(Clause { subject, verb })
    };
    (0..tags.len()).filter_map(clause).collect()
}

/// The choice that scores highest.
pub fn best<'a, T: Copy + Into<i32>>(weights: &Weights<T>, choices: &'a [Choice]) -> Option<&'a Choice> {
    choices.iter().max_by_key(|choice| weights.scores::<1>(&choice.features))
}

/// The choices open to the token at `subject`; none if it cannot be a subject.
pub fn choices(forms: &[Form], tags: &[Tag], subject: usize) -> Vec<Choice> {
    if !(tags[subject].is_nominal() || matches!(tags[subject], Tag::Numeral | Tag::Determiner)) {
        return Vec::new();
    }
    let sentence = Tagged { forms, tags };
    let near = subject.saturating_sub(REACH.0)..tags.len().min(subject + REACH.1);
    let verbs = near
        .filter(|&verb| tags[verb].is_verb())
        .map(|verb| Choice { verb: Some(verb), features: sentence.link(subject, verb) });
    verbs.chain([Choice { verb: None, features: sentence.alone(subject) }]).collect()
}

struct Tagged<'a> {
    forms: &'a [Form],
    tags: &'a [Tag],
}

impl Tagged<'_> {
    fn tag(&self, index: usize, offset: isize) -> u64 {
        let tag = self.tags.get(index.wrapping_add_signed(offset));
        tag.map_or(u64::MAX, |&tag| tag as u64)
    }

    fn word(&self, index: usize, offset: isize) -> u64 {
        let form = self.forms.get(index.wrapping_add_signed(offset));
        form.map_or(0, |form| form.word)
    }

    /// The first token of the noun phrase that ends at `head`.
    fn phrase_start(&self, head: usize) -> usize {
        use Tag::{Adjective, Determiner, Name, Noun, Numeral};
        let before = self.tags[..head].iter().rev().take(REACH.0);
        head - before.take_while(|tag| matches!(tag, Adjective | Determiner | Name | Noun | Numeral)).count()
    }

    /// Features of the token at `at` being no subject.
    fn alone(&self, at: usize) -> Vec<u32> {
        let (tag, start) = (self.tag(at, 0), self.phrase_start(at));
        numbered(&[
            &[tag],
            &[self.word(at, 0)],
            &[self.word(at, 0), self.tag(at, 1)],
            &[self.word(at, 0), self.tag(at, -1)],
            &[tag, self.word(at, 1)],
            &[tag, self.tag(at, 1), self.tag(at, 2)],
            &[tag, self.tag(at, -1), self.tag(at, 1)],
            &[tag, self.word(start, -1)],
            &[self.word(start, -1), self.tag(start, -2)],
            &[tag, self.tag(start, -1), self.tag(start, -2)],
            &[tag, self.tag(start, -1), self.tag(at, 1)],
        ])
    }

    /// Features of the token at `subject` being the subject of `verb`.
    fn link(&self, subject: usize, verb: usize) -> Vec<u32> {
        let between = &self.tags[subject.min(verb) + 1..subject.max(verb)];
        let count = |tags: &[Tag]| between.iter().filter(|tag| tags.contains(tag)).count().min(2) as u64;
        let (verbs, auxiliaries) = (count(&[Tag::Verb]), count(&[Tag::Auxiliary]));
        let nouns = count(&[Tag::Noun, Tag::Name]);
        let (pronouns, marks) = (count(&[Tag::Pronoun]), count(&[Tag::Punctuation]));
        let path =
            between.iter().filter(|tag| !matches!(tag, Tag::Adjective | Tag::Adverb | Tag::Determiner));
        let mut path: Vec<u64> = path.map(|&tag| tag as u64).collect();
        path.dedup();
        let side = u64::from(verb > subject);
        path.extend([side, self.tag(verb, 0)]);
        let distance = u64::from((between.len() * between.len() + 1).ilog2());
        let (noun, kind) = (self.tag(subject, 0), self.tag(verb, 0));
        let opener = self.tag(self.phrase_start(subject), -1);
        let ending = self.forms[verb].suffixes[1];
        let after = self.tags[verb + 1..].iter().take(REACH.0);
        let after = after.copied().find(|tag| !matches!(tag, Tag::Adverb | Tag::Particle));
        let after = after.map_or(u64::MAX, |tag| tag as u64);
        numbered(&[
            &path,
            &[side, noun, kind, distance],
            &[side, kind, verbs, auxiliaries],
            &[side, noun, verbs, nouns, pronouns],
            &[side, marks, verbs, count(&[Tag::Conjunction]), count(&[Tag::Subordinator])],
            &[side, self.word(verb, 0)],
            &[side, self.word(verb, 0), after],
            &[side, kind, after, self.tag(verb, 2)],
            &[side, self.word(subject, 0), distance],
            &[side, noun, self.word(verb, 0), distance],
            &[side, ending, auxiliaries, self.tag(verb, -1)],
            &[side, ending, opener, self.tag(verb, 1)],
            &[side, kind, self.word(verb, -1)],
            &[side, kind, self.word(verb, 1)],
            &[side, kind, self.tag(verb, -1), self.tag(verb, -2), distance.min(1)],
            &[side, noun, opener, self.tag(verb, -1)],
            &[side, opener, nouns, self.tag(subject, 1)],
            &[side, self.word(subject, 1), verbs, self.tag(verb, -1)],
        ])
    }
}
