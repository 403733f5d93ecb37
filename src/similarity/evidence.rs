//! What two narratives share, in their own words.

use std::collections::BTreeMap;

use serde::Serialize;

use super::measures::{characters, content_words, plot, sentence_length, word_length};
use super::{Examined, WordVectors};
use crate::features::stats::dialogue_share;
use crate::features::tagger::{Syntax, Tag, Token};
use crate::text::{Document, is_function_word};

/// The most entries in a list.
const SHOWN: usize = 8;
/// The most words quoted from a shared stretch.
const QUOTED: usize = 12;

/// The grounds for a comparison. Each list has its strongest entry first, as the first text words it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Evidence {
    /// The nouns and names that act in both.
    pub characters: Vec<String>,
    /// The subjects and verbs that both tell, such as "wolf ate".
    pub events: Vec<String>,
    /// The other telling words that both use.
    pub themes: Vec<String>,
    /// The longest stretches of wording that both have.
    pub phrases: Vec<String>,
    /// How each is written.
    pub style: Vec<Contrast>,
}

/// One figure for each of the two texts.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Contrast {
    /// What is counted, for a user.
    pub name: &'static str,
    /// The first text's.
    pub a: f32,
    /// The second's.
    pub b: f32,
}

/// One use of something that texts can share.
struct Mention {
    key: String,
    wording: String,
    weight: f32,
}

impl Evidence {
    pub(super) fn between(a: &Examined, b: &Examined, words: &WordVectors) -> Self {
        let shared = |mentions: &dyn Fn(&Document, &Syntax) -> Vec<Mention>| {
            let of = |text: &Examined| {
                text.syntax.as_ref().map_or(Vec::new(), |syntax| mentions(&text.doc, syntax))
            };
            strongest(of(a), of(b))
        };
        let characters = shared(&actors);
        let mut themes = shared(&|doc, syntax| telling_words(doc, syntax, words));
        themes.retain(|theme| characters.iter().all(|character| character.key != theme.key));
        let shown =
            |mentions: Vec<Mention>| mentions.into_iter().take(SHOWN).map(|one| one.wording).collect();
        let contrast = |((name, a), (_, b))| Contrast { name, a, b };
        Self {
            characters: shown(characters),
            events: shown(shared(&|doc, syntax| events(doc, syntax, words))),
            themes: shown(themes),
            phrases: phrases(a, b),
            style: style(&a.doc).into_iter().zip(style(&b.doc)).map(contrast).collect(),
        }
    }
}

fn wording(doc: &Document, token: &Token) -> String {
    let word = &doc.text[token.range.clone()];
    if token.tag == Tag::Name || word == "I" { word.into() } else { word.to_lowercase() }
}

fn actors(doc: &Document, syntax: &Syntax) -> Vec<Mention> {
    let nouns = characters::subjects(syntax).filter(|token| token.tag != Tag::Pronoun);
    nouns
        .map(|token| Mention { key: token.root.clone(), wording: wording(doc, token), weight: 1.0 })
        .collect()
}

/// Every text has "it was" and "he said", so an event must be rarer than those to count.
fn events(doc: &Document, syntax: &Syntax, words: &WordVectors) -> Vec<Mention> {
    let rarity = |token: &Token| if token.tag == Tag::Pronoun { 0.0 } else { words.rarity(&token.root) };
    let mention = |(subject, verb): (&Token, &Token)| Mention {
        key: format!("{} {}", subject.root, verb.root),
        wording: format!("{} {}", wording(doc, subject), wording(doc, verb)),
        weight: rarity(subject) + rarity(verb),
    };
    let actions = plot::events(syntax).filter(|(_, verb)| verb.tag == Tag::Verb && verb.root != "be");
    actions.map(mention).filter(|event| event.weight > WordVectors::COMMON).collect()
}

fn telling_words(doc: &Document, syntax: &Syntax, words: &WordVectors) -> Vec<Mention> {
    let topical = content_words(doc, syntax)
        .filter(|token| matches!(token.tag, Tag::Noun | Tag::Name | Tag::Adjective));
    let mention = |token: &Token| Mention {
        key: token.root.clone(),
        wording: wording(doc, token),
        weight: words.rarity(&token.root),
    };
    topical.map(mention).filter(|word| word.weight > WordVectors::COMMON).collect()
}

/// The first mention of each thing that both texts mention, by its weight in the text that has less of it.
fn strongest(a: Vec<Mention>, b: Vec<Mention>) -> Vec<Mention> {
    let totals = |mentions: Vec<Mention>| {
        let mut totals = BTreeMap::<String, Mention>::new();
        for mention in mentions {
            let weight = mention.weight;
            totals.entry(mention.key.clone()).and_modify(|total| total.weight += weight).or_insert(mention);
        }
        totals
    };
    let others = totals(b);
    let in_both =
        |one: Mention| Some(Mention { weight: one.weight.min(others.get(&one.key)?.weight), ..one });
    let mut both: Vec<Mention> = totals(a).into_values().filter_map(in_both).collect();
    both.sort_by(|x, y| y.weight.total_cmp(&x.weight));
    both
}

fn phrases(a: &Examined, b: &Examined) -> Vec<String> {
    let doc = &a.doc;
    let telling = |word: &usize| !is_function_word(&doc.word(*word).to_lowercase());
    let mut phrases = Vec::new();
    for stretch in a.profile.runs.stretches(&b.profile.runs) {
        let last = stretch.end.min(stretch.start + QUOTED) - 1;
        let quoted =
            doc.text[doc.words[stretch.start].range.start..doc.words[last].range.end].replace('\n', " ");
        let phrase = if stretch.len() > QUOTED { quoted + "…" } else { quoted };
        if phrases.len() < SHOWN && stretch.filter(telling).count() >= 2 && !phrases.contains(&phrase) {
            phrases.push(phrase);
        }
    }
    phrases
}

fn style(doc: &Document) -> [(&'static str, f32); 4] {
    [
        ("Words", doc.words.len() as f32),
        ("Words a sentence", sentence_length::mean(doc)),
        ("Letters a word", word_length::mean(doc)),
        ("Dialogue, per cent", 100.0 * dialogue_share(&doc.words)),
    ]
}
