//! A form of "be" with a past participle: "was taken", "were never found".

use super::{Found, MarkKind};
use crate::features::lists::{ADVERBS, SPELLING};
use crate::features::scan::Scan;
use crate::text::among;

const BE: &str = "am is are was were be been being isn't aren't wasn't weren't";
const BETWEEN: &str =
    "not never always already also just still often soon then all both being ever once later even";
const IRREGULAR: &str = "beaten bitten blown bought brought built buried burnt caught chosen cut dealt drawn driven dug eaten fed \
    flown flung forbidden forgiven forgotten fought found given heard held hit hung kept known laid led lent made met paid put \
    read ridden rung said seen sent set sewn shaken shot shown slain sold sought spent spoken spun stolen struck stung sung \
    sunk swept taken taught thrown told torn understood woken won worn woven written";
/// After "be" these describe a state, unless an agent follows: "was tired", but "was broken by".
const STATES: &str = "tired exhausted scared frightened terrified horrified petrified worried concerned excited thrilled pleased \
    delighted satisfied relieved surprised shocked stunned amazed astonished confused puzzled baffled bored interested annoyed \
    irritated frustrated pissed disappointed embarrassed ashamed depressed devastated disgusted stressed overwhelmed amused impressed \
    obsessed determined convinced prepared inclined tempted supposed used married engaged divorced related involved dressed seated \
    closed locked covered filled packed crowded located finished screwed doomed stoned focused relaxed complicated limited \
    naked wicked crooked rugged ragged jagged sacred beloved talented skilled aged hundred deserted \
    broken frozen hidden lost left done hurt lit shut bound";

pub fn find(scan: &Scan) -> Vec<Found> {
    let mut marks: Vec<Found> = Vec::new();
    for index in scan.narration().filter(|&index| among(BE, scan.word(index))) {
        let passes = |word| among(BETWEEN, word) || ADVERBS.contains_key(word);
        if let Some(steps) = (1..=3).find(|&steps| !passes(scan.ahead(index, steps)))
            && is_participle(scan.ahead(index, steps), scan.ahead(index, steps + 1))
            && !scan.is_name(index + steps)
            && marks.last().is_none_or(|last| last.range.end < scan.range(index).start)
        {
            let note = "Passive voice. Would it be stronger to say who does this?".into();
            marks.push(Found { kind: MarkKind::Passive, range: scan.through(index, index + steps), note });
        }
    }
    marks
}

fn is_participle(word: &str, next: &str) -> bool {
    if among(STATES, word) {
        return next == "by";
    }
    // A verb has a form in -ing, which "red", "speed" and "unconcerned" lack.
    let is_verb = |stem: &str| {
        let stem = stem.strip_suffix('i').map_or(stem.to_owned(), |stem| format!("{stem}y"));
        stem.len() > 2 && SPELLING.contains_key(format!("{stem}ing").as_str())
    };
    among(IRREGULAR, word) || word.strip_suffix("ed").is_some_and(is_verb)
}
