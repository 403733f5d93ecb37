//! A word that no dictionary has, and that is one slip away from a common one.
//!
//! A word far from every real one was more likely invented than mistyped, and one with a capital
//! may be a name, so neither is flagged.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Mistake, suggest};
use crate::features::lists::SPELLING;
use crate::features::scan::Scan;
use crate::text::{among, is_function_word};

/// Dialect, slang and noises that lie close to dictionary words.
const INFORMAL: &str = "gonna wanna gotta kinda sorta outta lotta oughta hafta woulda coulda shoulda musta lemme gimme dunno \
    innit yer yeh yuh ya yall nah naw nope yep yup tho thru til cos cuz coz nowt owt summat allus afore nuthin nothin \
    nae dinnae didnae cannae wasnae couldnae wouldnae isnae ken hoose doon oot aboot frae tae wi wis wasna auld \
    haha hehe heh hah ahh aah aww ohh ooh uhh umm hmm mmm shh ugh argh meh welp woah yay lol lmao omg wtf btw idk \
    tbh imo imho irl tifu tldr bro bruh sus vape vaping vaped fave mage mages mana orcs \
    aint hella gunna lil pre soo wayy comms merch convo convos rando wifi wyrm wyrms meta crypto improv";
/// Slips that no one change of a letter explains, or that a likelier change would explain wrongly.
const WELL_KNOWN: [(&str, &str); 23] = [
    ("alot", "a lot"),
    ("atleast", "at least"),
    ("aswell", "as well"),
    ("infront", "in front"),
    ("incase", "in case"),
    ("eachother", "each other"),
    ("noone", "no one"),
    ("everytime", "every time"),
    ("infact", "in fact"),
    ("im", "I'm"),
    ("ive", "I've"),
    ("thats", "that's"),
    ("whats", "what's"),
    ("theres", "there's"),
    ("hes", "he's"),
    ("shes", "she's"),
    ("teh", "the"),
    ("untill", "until"),
    ("tommorow", "tomorrow"),
    ("neccessary", "necessary"),
    ("restaraunt", "restaurant"),
    ("definatly", "definitely"),
    ("tounge", "tongue"),
];
/// A word used this often is the writer's own.
const COINED_AFTER: usize = 3;

pub fn check(scan: &Scan, index: usize) -> Option<(Range<usize>, String)> {
    let word = scan.word(index);
    if is_known(word) || !scan.is_lower_case(index) {
        return None;
    }
    // 'ouse, nothin', and the parts of an address.
    let range = scan.range(index);
    let clipped = scan.doc.text[..range.start].ends_with(['\'', '/', '@', '#', '&'])
        || scan.gap(index).starts_with(['\'', '/', '@']);
    if clipped || among(INFORMAL, word) || is_among_unknown_words(scan, index) {
        return None;
    }
    if let Some((_, meant)) = WELL_KNOWN.iter().find(|(slip, _)| *slip == word) {
        return Some((range, suggest(meant)));
    }
    if word.len() < 3 || is_derived(word) {
        return None;
    }
    let (slip, meant) = nearest(word)?;
    let note = match slip {
        Slip::Apostrophe | Slip::SwapOrDouble => suggest(&meant),
        _ if is_inflected(word) => return None,
        Slip::Wrong if word.len() < 7 => "This word is not in the dictionary.".into(),
        _ => suggest(&meant),
    };
    Some((range, note))
}

/// How a word went wrong. The value says how likely that is.
#[derive(Clone, Copy)]
enum Slip {
    /// A letter too many, or the wrong one.
    Wrong = 0,
    Missing = 1,
    Vowel = 2,
    SwapOrDouble = 3,
    Apostrophe = 5,
}

/// Withdraws the flags on words that the writer uses again and again, or elsewhere as a name.
pub fn spare_coinages(scan: &Scan, found: &mut Vec<Mistake>) {
    let word = |mistake: &Mistake| &scan.doc.text[mistake.range.clone()];
    let may_be_coined = |mistake: &Mistake| mistake.rule == "spelling" && !mistake.note.contains('\'');
    let mut uses: FxHashMap<&str, usize> =
        found.iter().filter(|found| may_be_coined(found)).map(|found| (word(found), 0)).collect();
    if uses.is_empty() {
        return;
    }
    for index in 0..scan.doc.words.len() {
        if let Some(count) = uses.get_mut(scan.word(index)) {
            *count += if scan.is_name(index) { COINED_AFTER } else { 1 };
        }
    }
    found.retain(|mistake| !may_be_coined(mistake) || uses[word(mistake)] < COINED_AFTER);
}

/// Words with anything but plain letters in them are not judged.
fn is_known(word: &str) -> bool {
    SPELLING.contains_key(word) || word.len() > 24 || !word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Whether a writer could have made it from a real word: "unlit", "mossless", "runnin", "sooo".
fn is_derived(word: &str) -> bool {
    let real = |stem: &str| stem.len() > 3 && SPELLING.contains_key(stem);
    let prefixed =
        ["un", "re", "non", "mis", "pre"].iter().any(|prefix| word.strip_prefix(prefix).is_some_and(real));
    let suffixed =
        ["less", "ness", "ish", "like"].iter().any(|suffix| word.strip_suffix(suffix).is_some_and(real));
    let dropped_g = word.ends_with("in") && real(&format!("{word}g"));
    let drawn_out = word.as_bytes().windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
    prefixed || suffixed || dropped_g || drawn_out
}

/// Whether it is a real word with a regular ending that no dictionary lists: "lurker", "witchy".
fn is_inflected(word: &str) -> bool {
    let mut stems = ["s", "ed", "er", "ers", "ing", "y", "ie", "ies"]
        .iter()
        .filter_map(|ending| word.strip_suffix(ending));
    // "Useing" and "cryed" break the rules for adding an ending.
    stems.any(|stem| {
        let regular = !stem.ends_with(['e', 'y', 'l']) || word.ends_with("es");
        stem.len() > 3
            && regular
            && (SPELLING.contains_key(stem) || SPELLING.contains_key(format!("{stem}e").as_str()))
    })
}

/// Whether the words around it are unknown too, as in another language or broad dialect.
fn is_among_unknown_words(scan: &Scan, index: usize) -> bool {
    let near = index.saturating_sub(4)..scan.doc.words.len().min(index + 5);
    let unknown = near.clone().filter(|&at| scan.is_lower_case(at) && !is_known(scan.word(at))).count();
    let english = near.filter(|&at| is_function_word(scan.word(at))).count();
    unknown > 2 && unknown > english + 1
}

/// The commonest word that the likeliest kind of slip leads from.
fn nearest(word: &str) -> Option<(Slip, String)> {
    let mut best: Option<(i8, Slip, String)> = None;
    let mut candidate = String::new();
    let mut consider = |slip: Slip, parts: [&str; 4]| {
        candidate.clear();
        candidate.extend(parts);
        let Some(&common) = SPELLING.get(candidate.as_str()) else { return };
        // Nearly any short string is one letter from some word, so it takes more to flag one.
        let needed = match word.len() {
            ..=3 => 6,
            4 => 5,
            5 => 3,
            _ => 1,
        };
        let weight = slip as i8 + common;
        if common > 0 && weight >= needed && best.as_ref().is_none_or(|(most, ..)| weight > *most) {
            best = Some((weight, slip, candidate.clone()));
        }
    };
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
    let vowel = |letter: &str| "aeiouy".contains(letter);
    for at in 0..=word.len() {
        let (head, tail) = word.split_at(at);
        let (letter, rest) = tail.split_at(tail.len().min(1));
        consider(Slip::Apostrophe, [head, "'", tail, ""]);
        if let Some((second, rest)) = rest.split_at_checked(1) {
            consider(Slip::SwapOrDouble, [head, second, letter, rest]);
        }
        // People rarely get a word's first letter wrong.
        if at == 0 {
            continue;
        }
        consider(if head.ends_with(letter) { Slip::SwapOrDouble } else { Slip::Wrong }, [head, rest, "", ""]);
        for other in LETTERS.split_inclusive(|_| true) {
            consider(
                if other == letter { Slip::SwapOrDouble } else { Slip::Missing },
                [head, other, tail, ""],
            );
            consider(
                if vowel(other) && vowel(letter) { Slip::Vowel } else { Slip::Wrong },
                [head, other, rest, ""],
            );
        }
    }
    best.map(|(_, slip, word)| (slip, word))
}
