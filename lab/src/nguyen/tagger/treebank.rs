//! Reads a Universal Dependencies treebank in CoNLL-U, gzipped or not.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use firstreader::features::tagger::{Clause, Form, Tag};

use crate::corpus::text_of;

/// One token's line.
pub struct Word {
    pub text: String,
    pub lemma: String,
    pub tag: Tag,
    /// The index of the word that it depends on, unless it is the root.
    head: Option<usize>,
    relation: String,
}

/// An annotated sentence.
pub struct Sentence {
    pub words: Vec<Word>,
    pub forms: Vec<Form>,
    /// Each nominal subject with its verb. Where the predicate is no verb, its copula stands in.
    pub clauses: Vec<Clause>,
}

pub fn read(path: &Path) -> Result<Vec<Sentence>> {
    text_of(path).and_then(|text| parse(&text)).with_context(|| format!("cannot read {}", path.display()))
}

fn parse(text: &str) -> Result<Vec<Sentence>> {
    let (mut sentences, mut words) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines().chain([""])) {
        if line.trim().is_empty() && !words.is_empty() {
            sentences.push(sentence(std::mem::take(&mut words)));
        } else if !line.trim().is_empty() && !line.starts_with('#') {
            words.extend(word(line).with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!sentences.is_empty(), "it has no sentences");
    Ok(sentences)
}

/// `None` for a line that stands for several words or for an elided one.
fn word(line: &str) -> Result<Option<Word>> {
    let [id, text, lemma, tag, _, _, head, relation, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("it does not have the ten columns of CoNLL-U");
    };
    if id.contains(['-', '.']) {
        return Ok(None);
    }
    let known = Tag::ALL.into_iter().find(|&(_, name)| name == tag);
    Ok(Some(Word {
        text: text.into(),
        lemma: lemma.into(),
        tag: known.with_context(|| format!("{tag} is not a universal part of speech"))?.0,
        head: head.parse::<usize>().context("its head is not a number")?.checked_sub(1),
        relation: relation.into(),
    }))
}

fn sentence(words: Vec<Word>) -> Sentence {
    let clause = |(subject, word): (usize, &Word)| {
        let head = word.head.filter(|_| word.relation.starts_with("nsubj"))?;
        let copula = || words.iter().position(|word| word.head == Some(head) && word.relation == "cop");
        let verb = if words.get(head)?.tag.is_verb() { head } else { copula()? };
        Some(Clause { subject, verb })
    };
    Sentence {
        forms: words.iter().map(|word| Form::new(&word.text)).collect(),
        clauses: words.iter().enumerate().filter_map(clause).collect(),
        words,
    }
}
