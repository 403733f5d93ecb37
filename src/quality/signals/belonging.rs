//! Whether a part of a story belongs with the rest, by its subject, voice, words and names.
//!
//! One contrast serves two detectors: a block against all other passages finds something pasted in,
//! and what comes before a cut against what comes after finds two stories joined.

use std::ops::Range;

use super::{Study, share};
use crate::math::{add_scaled, cosine};
use crate::quality::voice::Voice;

/// A shorter paragraph says too little to be judged alone.
const LEAST_WORDS: usize = 20;
/// The most cuts that are tried, however long the story.
const MOST_CUTS: usize = 24;

/// A run of pieces and how it differs from the rest of the story.
pub struct Contrast {
    /// The pieces that the finding is about.
    pub pieces: Range<usize>,
    /// The measures, then each less its mean over the story.
    pub measures: Vec<f32>,
}

/// Each block of paragraphs against the other passages. A story of one passage has none.
pub fn of_blocks(study: &Study) -> Vec<Contrast> {
    let (whole, pieces) = (Whole::new(study), study.pieces());
    let contrast = |block: Range<usize>| {
        let passage = pieces[block.start].passage;
        let around = pieces.partition_point(|one| one.passage < passage)
            ..pieces.partition_point(|one| one.passage <= passage);
        (around.len() < pieces.len())
            .then(|| Contrast { measures: whole.contrast(block.clone(), around), pieces: block })
    };
    with_departures(blocks(study).into_iter().filter_map(contrast).collect())
}

/// The two sides of cuts between blocks, each reported at the block after the cut.
pub fn of_cuts(study: &Study) -> Vec<Contrast> {
    let (whole, count, words) = (Whole::new(study), study.pieces().len(), study.text.doc.words.len());
    let mut cuts = blocks(study);
    cuts.retain(|block| {
        (words / 5..=words * 4 / 5).contains(&study.pieces()[block.start].words.start) && block.start > 0
    });
    let step = cuts.len().div_ceil(MOST_CUTS).max(1);
    let contrast = |block: Range<usize>| {
        let side =
            if study.words(0..block.start).len() < words / 2 { 0..block.start } else { block.start..count };
        Contrast { measures: whole.contrast(side.clone(), side), pieces: block }
    };
    with_departures(cuts.into_iter().step_by(step).map(contrast).collect())
}

/// Runs of whole paragraphs within a passage, each long enough to judge where the passage allows.
pub fn blocks(study: &Study) -> Vec<Range<usize>> {
    let (pieces, text) = (study.pieces(), &study.text.doc.text);
    let mut blocks = Vec::new();
    let mut start = 0;
    for passage in pieces.chunk_by(|a, b| a.passage == b.passage) {
        let end = start + passage.len();
        for cut in start + 1..end {
            let roomy = |side| study.words(side).len() >= LEAST_WORDS;
            if text[..pieces[cut].range.start].ends_with('\n') && roomy(start..cut) && roomy(cut..end) {
                blocks.push(std::mem::replace(&mut start, cut)..cut);
            }
        }
        blocks.push(std::mem::replace(&mut start, end)..end);
    }
    blocks
}

fn with_departures(mut contrasts: Vec<Contrast>) -> Vec<Contrast> {
    let mut mean = vec![0.0; contrasts.first().map_or(0, |first| first.measures.len())];
    contrasts.iter().for_each(|one| add_scaled(&mut mean, 1.0 / contrasts.len() as f32, &one.measures));
    for Contrast { measures, .. } in &mut contrasts {
        measures.extend(measures.iter().zip(&mean).map(|(value, mean)| value - mean).collect::<Vec<_>>());
    }
    contrasts
}

/// Sums over the whole story, from which the rest is found by subtraction.
struct Whole<'a> {
    study: &'a Study<'a>,
    gist: Vec<f32>,
    voice: Voice,
    /// For each word, how many narrating words before it are "I", "me" or "my".
    first_person: Vec<usize>,
}

impl<'a> Whole<'a> {
    fn new(study: &'a Study<'a>) -> Self {
        let (all, doc) = (0..study.pieces().len(), study.text.doc);
        let mut first_person = vec![0];
        for word in 0..doc.words.len() {
            let is_first =
                !doc.words[word].spoken && ["i", "me", "my"].contains(&study.terms.at(word).stem.as_str());
            first_person.push(first_person[word] + usize::from(is_first));
        }
        Self { study, gist: study.gist(all.clone()), voice: study.voice(all), first_person }
    }

    /// `part` against all that is outside `around`, which contains it.
    fn contrast(&self, part: Range<usize>, around: Range<usize>) -> Vec<f32> {
        let study = self.study;
        let (words, near) = (study.words(part.clone()), study.words(around.clone()));
        let outside = (study.text.doc.words.len() - near.len()).max(1) as f32;

        let (gist, mut other_gist) = (study.gist(part.clone()), self.gist.clone());
        add_scaled(&mut other_gist, -1.0, &study.gist(around.clone()));
        let (voice, within, mut other_voice) =
            (study.voice(part.clone()), study.voice(around.clone()), self.voice.clone());
        add_scaled(&mut other_voice.sums, -1.0, &within.sums);
        other_voice.tokens -= within.tokens;
        let odds = study.lens.voices.log_odds(&voice, &other_voice);
        let beside = [
            around.start.saturating_sub(5)..around.start,
            around.end..(around.end + 5).min(study.pieces().len()),
        ];
        let [before, after] = beside.clone().map(|side| study.voice(side));
        // What stands on the two sides of an intruder is more alike than either is to it.
        let bridge = cosine(&before.sums, &after.sums);
        let beside = beside.map(|side| cosine(&gist, &study.gist(side)));

        let elsewhere = |word: usize| {
            let uses = &study.terms.at(word).uses;
            uses[0] < near.start || uses[uses.len() - 1] >= near.end
        };
        let rarity = |word: usize| study.terms.at(word).rarity.powi(2);
        let known = words.clone().filter(|&word| elsewhere(word)).map(rarity).sum::<f32>();
        let known = known / (words.clone().map(rarity).sum::<f32>() + 1.0);
        let names = |known: bool| {
            share(words.clone(), |word| study.terms.at(word).is_name && elsewhere(word) == known).sqrt()
        };
        let firsts =
            |words: &Range<usize>| (self.first_person[words.end] - self.first_person[words.start]) as f32;
        let other_firsts = firsts(&(0..study.text.doc.words.len())) - firsts(&near);
        let person = (firsts(&words) / words.len() as f32).sqrt() - (other_firsts / outside).sqrt();

        let (subject, size) = (cosine(&gist, &other_gist), (words.len() as f32).ln());
        vec![
            subject,
            subject * size,
            cosine(&voice.sums, &other_voice.sums),
            (odds / 10.0).asinh(),
            (odds / 10.0).asinh() * size,
            cosine(&voice.sums, &before.sums).max(cosine(&voice.sums, &after.sums)),
            bridge,
            beside[0].max(beside[1]),
            known.sqrt(),
            known.sqrt() * size,
            names(true),
            names(false),
            person.max(0.0),
            person.min(0.0),
            size,
            outside.ln(),
            f32::from(part.start == 0 || part.end == study.pieces().len()),
        ]
    }
}
