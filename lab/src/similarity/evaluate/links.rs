//! The engine's sentence links against those that people made.

use std::collections::BTreeSet;

use anyhow::Result;
use firstreader::similarity::Narrative;
use firstreader::similarity::measures::lower_case_words;
use firstreader::text::{Document, Span};
use serde::Deserialize;

use super::{Figure, Judge};
use crate::corpus::Pair;
use crate::stats::f1_of_counts;

/// A text is known by this many of its first words, since editions are punctuated in more than one way.
const OPENING: usize = 8;

#[derive(Deserialize)]
pub struct Aligned {
    a_sentences: Vec<String>,
    b_sentences: Vec<String>,
    alignments: Vec<[usize; 2]>,
}

/// The F1 score on the rows with no text among the `fitted` pairs, and on the rest, on which the
/// aligner's settings were chosen.
pub fn measure(judge: &Judge, rows: &[Aligned], fitted: &[Pair]) -> Result<Vec<Figure>> {
    let opening = |text: &String| {
        lower_case_words(&Document::parse(text)).into_iter().take(OPENING).collect::<Vec<_>>()
    };
    let seen: BTreeSet<Vec<String>> =
        fitted.iter().flat_map(|pair| [&pair.a, &pair.b]).map(opening).collect();
    let mut counts = [Vec::new(), Vec::new()];
    for row in rows {
        let (a, b) = (row.a_sentences.join("\n\n"), row.b_sentences.join("\n\n"));
        let comparable = [&a, &b].iter().all(|text| Narrative::from(text.as_str()).document().is_ok());
        let links = if comparable { judge.compare(&a, &b)?.alignment } else { Vec::new() };
        let found: BTreeSet<[usize; 2]> = links
            .iter()
            .map(|link| [sentence(&row.a_sentences, link.a), sentence(&row.b_sentences, link.b)])
            .collect();
        let made: BTreeSet<[usize; 2]> = row.alignments.iter().copied().collect();
        let is_seen = seen.contains(&opening(&a)) || seen.contains(&opening(&b));
        counts[usize::from(is_seen)].push([found.intersection(&made).count(), found.len(), made.len()]);
    }
    let f1 = |rows: &[[usize; 3]]| {
        let [hits, found, made] = [0, 1, 2].map(|column| rows.iter().map(|row| row[column]).sum());
        f1_of_counts(hits, found, made)
    };
    let names =
        ["F1 of sentence links, texts not fitted on", "F1 of sentence links, texts fitted and chosen on"];
    Ok(names.into_iter().zip(counts).filter_map(|(name, counts)| Figure::of(name, &counts, f1)).collect())
}

/// Which of the sentences, joined by blank lines, holds the middle of a span.
fn sentence(sentences: &[String], span: Span) -> usize {
    let ends = sentences.iter().scan(0, |end, sentence| {
        *end += sentence.encode_utf16().count() as u32 + 2;
        Some(*end)
    });
    ends.take_while(|&end| end <= span.start.midpoint(span.end)).count()
}
