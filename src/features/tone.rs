//! How dark or bright a stretch of text is, after VADER (Hutto and Gilbert 2014): its lexicon, and
//! its constants for negation, emphasis and scale.

use std::ops::Range;

use super::lists::VALENCE;
use super::scan::Scan;
use crate::text::{Document, among};

const NEGATIONS: &str = "not no never nor neither without hardly cannot nobody nothing";
const NEGATION_SCALE: f32 = -0.74;
const INTENSIFIERS: &str = "very so really utterly deeply completely absolutely extremely incredibly totally";
const INTENSIFIER_STEP: f32 = 0.293;
const HALF_SCALE: f32 = 15.0;
/// VADER rates these for social media. In a story they are mostly a simile, a hedge or a place.
const NEUTRAL_IN_STORIES: &str = "like no well kind pretty sure matter number hand";

/// The tone of each sentence, from -1 to 1.
pub fn of_sentences(doc: &Document) -> Vec<f32> {
    let scan = Scan::new(doc);
    doc.sentences.iter().map(|sentence| tone(&scan, sentence.words.clone())).collect()
}

fn tone(scan: &Scan, words: Range<usize>) -> f32 {
    let sum = words.filter_map(|index| valence(scan, index)).fold(0.0, |sum, valence| sum + valence);
    sum / (sum * sum + HALF_SCALE).sqrt()
}

fn valence(scan: &Scan, index: usize) -> Option<f32> {
    let word = scan.word(index);
    let mut valence = f32::from(*VALENCE.get(word)?) / 10.0;
    if among(NEUTRAL_IN_STORIES, word) || scan.is_name(index) {
        return None;
    }
    if among(INTENSIFIERS, scan.behind(index, 1)) {
        valence += INTENSIFIER_STEP.copysign(valence);
    }
    let negates = |word: &str| among(NEGATIONS, word) || word.ends_with("n't");
    let negated = (1..=3).any(|steps| negates(scan.behind(index, steps)));
    Some(if negated { valence * NEGATION_SCALE } else { valence })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tone_follows_negation_and_emphasis_and_ignores_names() {
        let text = "She was happy. She was very happy. She wasn't happy. It flew like a crow to Joy.";
        let [plain, stressed, denied, neutral] = of_sentences(&Document::parse(text))[..] else { panic!() };
        assert!(denied < 0.0 && 0.0 < plain && plain < stressed && stressed < 1.0);
        assert_eq!(neutral, 0.0);
    }
}
