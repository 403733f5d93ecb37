//! Mistakes, marks, notes and diffs point at the right words, and leave alone what a copy editor would.
#![cfg(not(target_arch = "wasm32"))]

use firstreader::features::mistakes;
use firstreader::text::{Document, Span};

/// The text with brackets around each span.
fn bracketed(text: &str, spans: impl DoubleEndedIterator<Item = Span>) -> String {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    for span in spans.rev() {
        units.insert(span.end as usize, b']'.into());
        units.insert(span.start as usize, b'['.into());
    }
    String::from_utf16(&units).unwrap()
}

/// Each line of `cases` is a text with brackets around all that `find` must find in it.
fn check(cases: &str, find: impl Fn(&str) -> Vec<Span>) {
    let cases = cases.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let wrong: Vec<_> = cases
        .map(|case| (case, case.replace(['[', ']'], "")))
        .map(|(case, text)| (case, bracketed(&text, find(&text).into_iter())))
        .filter(|(case, found)| case != found)
        .collect();
    assert!(wrong.is_empty(), "expected, then found: {wrong:#?}");
}

#[test]
fn mistakes_are_found_and_nothing_else() {
    check(include_str!("fixtures/mistakes.txt"), |text| {
        let doc = Document::parse(text);
        mistakes::find(&doc).into_iter().map(|mistake| doc.locate(mistake.range)).collect()
    });
}

#[test]
fn a_mistake_says_what_was_meant() {
    let doc = Document::parse("They didnt recieve a answer, and it's own weight held it.");
    let notes: Vec<_> = mistakes::find(&doc).into_iter().map(|mistake| mistake.note).collect();
    assert_eq!(
        notes,
        ["didn't", "receive", "an answer", "its"].map(|meant| format!("Did you mean “{meant}”?"))
    );
}
