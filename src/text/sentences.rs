//! The sentences of a paragraph, by the conventions of fiction: a speech and its tag are one.

use super::{Sentence, Word, among};

/// Abbreviations that always have more to follow.
const TITLES: &str = "mr mrs ms mx dr prof fr sgt capt cpt lt cpl pvt cmdr maj adm det insp gov \
                      messrs mme mlle mt vs e.g i.e cf approx";
/// Those that are also words, and so count only with a capital.
const CAPITAL_TITLES: &str = "Rev Col Gen Sen Hon";
/// Abbreviations that end a sentence only where a new one plainly starts.
const ABBREVIATIONS: &str = "st jr sr ft lb lbs oz yd yds mi km kg hr hrs min mins yr yrs etc inc ltd co corp \
                             dept ave blvd rd apt vol fig jan feb aug sept oct nov dec ph.d";
/// Words that, with a capital, plainly start a sentence.
const OPENERS: &str = "The A An He She It We They I You But And Then There This That These Those When What Why How So \
                       My His Her Our Their In On At If As After Now No Nobody I'm I'd It's";
const SPEECH_VERBS: &str = "said says asked asks cried cries shouted shouts yelled yells whispered whispers replied \
                            replies called calls screamed screams demanded exclaimed muttered snapped answered roared \
                            hissed barked bellowed pleaded begged inquired wondered repeated added shrieked";

/// Splits a normalised paragraph, which has at least one word, at the gaps between its words.
pub fn split(line: &str, words: &[Word]) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    let (mut start, mut first) = (0, 0);
    for next in 1..words.len() {
        if let Some(end) = end_before(line, words, next) {
            sentences.push(Sentence { range: start..end, words: first..next });
            (start, first) = (end + usize::from(line[end..].starts_with(' ')), next);
        }
    }
    sentences.push(Sentence { range: start..line.len(), words: first..words.len() });
    sentences
}

/// Where a sentence ends, if one does between the word `next` and the one before it.
fn end_before(line: &str, words: &[Word], next: usize) -> Option<usize> {
    let word = |index: usize| words.get(index).map_or("", |word| &line[word.range.clone()]);
    let gap_start = words[next - 1].range.end;
    let gap = &line[gap_start..words[next].range.start];
    if let Some(stop) = gap.find(['。', '！', '？']) {
        return Some(gap_start + stop + '。'.len_utf8());
    }
    let stop = gap.find(['.', '!', '?', '؟', '।']).or_else(|| gap.find("—\" "))?;
    let length = gap[stop..].find(' ')?;
    let marks = &gap[stop..stop + length];
    let (before, after) = (word(next - 1), word(next));
    let capital = !after.starts_with(char::is_lowercase);
    let ends = if marks.ends_with([',', ';', ':', '—']) {
        false
    } else if marks == "." {
        let lower = before.to_lowercase();
        let numbered = lower == "no" && after.starts_with(char::is_numeric);
        let dotted = before.starts_with(char::is_alphabetic) && before.split('.').all(|part| part.len() == 1);
        match () {
            _ if among(TITLES, &lower) || among(CAPITAL_TITLES, before) || numbered => false,
            _ if among(ABBREVIATIONS, &lower) || dotted && before != "I" => among(OPENERS, after),
            _ => true,
        }
    } else if marks.ends_with(['"', '\'']) {
        let is_tag = |index| among(SPEECH_VERBS, word(index)) && !words[index].spoken;
        let named_first = word(next + 1).starts_with(char::is_uppercase) && is_tag(next + 2);
        let tag = !words[next].spoken && (is_tag(next + 1) || named_first);
        let full_stop = marks.starts_with('.') && !marks.starts_with("..");
        capital && (full_stop || !tag)
    } else if marks.starts_with("..") {
        capital && after != "I"
    } else {
        capital || !(marks.ends_with(')') || among(SPEECH_VERBS, word(next + 1)))
    };
    ends.then_some(gap_start + stop + length)
}
