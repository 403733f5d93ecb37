//! Changes that move, add or remove whole sentences.

use fastrand::Rng;
use firstreader::text::{Document, Span};

use super::Edited;

fn sentences(doc: &Document) -> Vec<&str> {
    doc.sentences.iter().map(|sentence| &doc.text[sentence.range.clone()]).collect()
}

/// Sentences laid out in paragraphs of the sizes that `doc` has.
fn in_paragraphs(doc: &Document, sentences: &[&str]) -> String {
    let paragraphs = doc.paragraphs.iter().map(|paragraph| sentences[paragraph.sentences.clone()].join(" "));
    paragraphs.collect::<Vec<_>>().join("\n")
}

/// The byte at which the sentence nearest to a share of the text starts; the end of the text at 1.
fn boundary(doc: &Document, share: f32) -> usize {
    let starts = doc.sentences.iter().skip(1).map(|sentence| sentence.range.start).chain([doc.text.len()]);
    starts.min_by_key(|start| start.abs_diff((doc.text.len() as f32 * share) as usize)).unwrap_or(0)
}

/// `middle` between two texts, with its span.
fn splice(before: &str, middle: &str, after: &str, gap: &str) -> Edited {
    let before = format!("{}{gap}", before.trim_end());
    let [start, length] = [&before, middle].map(|text| text.encode_utf16().count() as u32);
    let text = format!("{before}{middle}{gap}{after}").trim_end().into();
    Edited { text, inserted: Some(Span { start, end: start + length }) }
}

pub fn shuffle_sentences(doc: &Document, random: &mut Rng) -> String {
    let mut sentences = sentences(doc);
    random.shuffle(&mut sentences);
    if random.bool() { in_paragraphs(doc, &sentences) } else { sentences.join(" ") }
}

pub fn reverse(doc: &Document) -> String {
    in_paragraphs(doc, &sentences(doc).into_iter().rev().collect::<Vec<_>>())
}

pub fn shuffle_paragraphs(doc: &Document, random: &mut Rng) -> Option<String> {
    let mut paragraphs: Vec<&str> = doc.text.lines().collect();
    random.shuffle(&mut paragraphs);
    (paragraphs.len() >= 4).then(|| paragraphs.join("\n"))
}

/// A share of one story, then the second half of another.
pub fn join(doc: &Document, share: f32, other: &Document, random: &mut Rng) -> Edited {
    let gap = if random.u8(..4) == 0 { " " } else { "\n\n" };
    splice(&doc.text[..boundary(doc, share)], &other.text[boundary(other, 0.5)..], "", gap)
}

pub fn cut_ending(doc: &Document) -> String {
    doc.text[..boundary(doc, 2.0 / 3.0)].trim_end().into()
}

/// Repeats paragraphs, in place or at the end, until the story is a fifth to twice as long again.
pub fn pad(doc: &Document, random: &mut Rng) -> String {
    let own: Vec<&str> = doc.text.lines().collect();
    let (mut padded, at_end) = (own.clone(), random.bool());
    let mut wanted = (doc.text.len() as f32 * (0.2 + 0.8 * random.f32().powi(2))) as usize;
    while wanted > 0 {
        let paragraph = own[random.usize(..own.len())];
        padded.insert(if at_end { padded.len() } else { random.usize(1..=padded.len()) }, paragraph);
        wanted = wanted.saturating_sub(paragraph.len());
    }
    padded.join("\n\n")
}

pub fn repeat_sentence(doc: &Document, random: &mut Rng) -> String {
    let index = random.usize(..doc.sentences.len());
    vec![sentences(doc)[index]; (doc.words.len() / doc.sentences[index].words.len()).max(3)].join(" ")
}

/// As many sentences as the first story has, drawn from both.
pub fn mix(doc: &Document, other: &Document, random: &mut Rng) -> String {
    let mut both = [sentences(doc), sentences(other)].concat();
    random.shuffle(&mut both);
    in_paragraphs(doc, &both)
}

/// One of a story's passages, as a paragraph.
pub fn passage(doc: &Document, random: &mut Rng) -> Option<String> {
    let passage = random.choice(doc.passages())?;
    Some(doc.text[passage.first()?.range.start..passage.last()?.range.end].replace('\n', " "))
}

/// Puts a paragraph between two of the story's, or between two sentences if it has only one.
pub fn insert(doc: &Document, paragraph: &str, random: &mut Rng) -> Option<Edited> {
    let place = match &doc.paragraphs[1..] {
        [] => random.choice(&doc.sentences[1..])?.range.start,
        later => random.choice(later)?.range.start,
    };
    Some(splice(&doc.text[..place], paragraph, &doc.text[place..], "\n\n"))
}
