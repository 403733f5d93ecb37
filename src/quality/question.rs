//! The question that a story answers, and how well it answers it.

use rustc_hash::FxHashMap;

use super::signals::Study;
use crate::Result;
use crate::math::{cosine, dot, normalise};
use crate::text::{Document, Limits};

/// Tags that say where a question was posted, not what it asks.
const TAGS: [&str; 6] = ["wp", "eu", "cw", "serious", "nsfw", "tifu"];

/// A question in lower case, without punctuation or forum tags, which would give its source away.
/// `None` if no words are left.
pub fn parse(question: &str) -> Result<Option<Document>> {
    let doc = Limits::QUESTION.parse(question)?;
    let plain = |word| doc.word(word).to_lowercase().replace(|ch: char| !ch.is_alphanumeric(), "");
    let mut words: Vec<String> = (0..doc.words.len()).map(plain).collect();
    let tagged = |word: &usize| match words[*word].as_str() {
        "serious" | "eu" => doc.text[..doc.words[*word].range.start].ends_with(['[', '(']),
        plain => TAGS.contains(&plain),
    };
    for word in (0..words.len()).filter(tagged).rev().collect::<Vec<_>>() {
        words.remove(word);
    }
    Ok(Some(Document::parse(&words.join(" "))).filter(|doc| !doc.words.is_empty()))
}

/// What shows that a story answers this question rather than another.
pub fn fit_measures(story: &Study, question: &Study) -> Vec<f32> {
    let pieces = story.pieces().len();
    let mut asked = question.gist(0..question.pieces().len());
    normalise(&mut asked);
    let mut nearest: Vec<f32> = (0..pieces).map(|piece| dot(&asked, story.meaning(piece))).collect();
    nearest.sort_by(|a, b| b.total_cmp(a));

    let told: FxHashMap<&str, usize> =
        story.terms.all.iter().map(|term| (&*term.stem, term.uses.len())).collect();
    let (mut total, mut shared, mut dwelt_on) = (0.5, 0.0, 0.0);
    for term in &question.terms.all {
        let (weight, uses) = (term.rarity.powi(2), told.get(&*term.stem).copied().unwrap_or(0) as f32);
        total += weight;
        shared += weight * uses.min(1.0);
        dwelt_on += weight * uses.ln_1p();
    }
    let voice = |study: &Study| study.voice(0..study.pieces().len()).sums;
    vec![
        cosine(&asked, &story.gist(0..pieces)),
        cosine(&asked, &story.gist(0..pieces.min(3))),
        nearest[0],
        nearest.iter().take(4).sum::<f32>() / pieces.min(4) as f32,
        cosine(&voice(story), &voice(question)),
        shared / total,
        dwelt_on / total,
        f32::sqrt(dwelt_on),
        f32::ln(total),
        (story.text.doc.words.len() as f32).ln(),
    ]
}
