//! A word typed twice: "the the".

use crate::text::among;
use std::ops::Range;

use crate::features::lists::SPELLING;
use crate::features::scan::{Scan, quoted};

/// Doubled by grammar ("had had", "gave her her coat"), for emphasis, or as a sound.
const MAY_DOUBLE: &str = "had that her you it do in on out up off this there then one so very really real much many far long way \
    no yes yeah oh ok okay well now please never ever super big little tiny bad good old deep too more less like \
    ha hah haw ho hee heh har blah bla yada la na da bye night knock tap drip tick click clack bang boom beep thump \
    thud ding ring chop hush wink nudge tut tsk choo pew vroom woof quack pee poo boo yum cough \
    snap squeak uh um ya something sweet poor dear stupid buddy etc";

pub fn check(scan: &Scan, index: usize) -> Option<(Range<usize>, String)> {
    let word = scan.word(index);
    if word != scan.ahead(index, 1) {
        return None;
    }
    let chanted = word == scan.behind(index, 1) || word == scan.ahead(index, 2);
    // "Will will go", "Bora Bora".
    let capital = word != "i" && (scan.is_name(index) || !scan.is_lower_case(index + 1));
    let named = capital || among("will may mark", word);
    // "What it was was a trap."
    let cleft = among("is was", word)
        && (2..=4).any(|steps| among("what who where how all", scan.behind(index, steps)));
    let meant =
        chanted || named || cleft || among(MAY_DOUBLE, word) || !SPELLING.contains_key(word) && word != "i";
    (!meant)
        .then(|| (scan.through(index, index + 1), format!("{} is here twice.", quoted(scan.doc.word(index)))))
}
