//! Whether a text is English.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use whatlang::{Lang, Script};

use super::Document;

/// What can be done with a text's language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// English: it can be scored and compared in full.
    English,
    /// Another language written with spaces: it can be compared on wording.
    Spaced,
    /// A script without spaces between words.
    Unspaced,
}

static FUNCTION_WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    "a about after again all an and any are as at back be because been before being but by can can't could couldn't \
     did didn't do does don't down even for from get got had has have he he'd he's her here him his how i i'd i'll i'm \
     i've if in into is it it's its just like me more my no not now of off on one only or other our out over said she \
     she'd she's so some still than that that's the their them then there these they this those through to too up us \
     very was wasn't we were what when where which while who why will with would you you're your"
        .split(' ')
        .collect()
});

/// Whether a lower-case word is one of the commonest in English, which say little of a text's subject.
pub fn is_function_word(word: &str) -> bool {
    FUNCTION_WORDS.contains(word)
}

/// English prose is about half function words and its neighbours about a tenth, which settles most
/// texts. Letter statistics, which often mistake short or slangy English, decide only the rest.
pub fn detect(doc: &Document) -> Language {
    let common = (0..doc.words.len()).filter(|&word| is_function_word(&doc.word(word).to_lowercase()));
    let share = common.count() as f32 / doc.words.len().max(1) as f32;
    if share >= 0.3 {
        return Language::English;
    }
    let Some(found) = whatlang::detect(&doc.text) else {
        return Language::Spaced;
    };
    match found.script() {
        Script::Mandarin
        | Script::Hiragana
        | Script::Katakana
        | Script::Thai
        | Script::Khmer
        | Script::Myanmar => Language::Unspaced,
        _ if found.lang() == Lang::Eng && share >= 0.05 => Language::English,
        Script::Latin if !found.is_reliable() && share >= 0.2 => Language::English,
        _ => Language::Spaced,
    }
}
