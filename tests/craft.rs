//! Mistakes, marks, notes and diffs point at the right words, and leave alone what a copy editor would.
#![cfg(not(target_arch = "wasm32"))]

use firstreader::craft::{self, ChangeKind, MarkKind};
use firstreader::features::mistakes;
use firstreader::quality::PassageEffect;
use firstreader::text::{Document, Span};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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

fn check_marks(kind: MarkKind, cases: &str) {
    check(cases, |text| {
        let marks = craft::inspect(text).unwrap().marks.into_iter().filter(|mark| mark.kind == kind);
        marks.map(|mark| Span { start: mark.start, end: mark.end }).collect()
    });
}

#[test]
fn long_sentences_are_marked_unless_spoken() {
    let [thirty, more] = [30, 31].map(|words| format!("On{}.", " on".repeat(words - 1)));
    check_marks(MarkKind::LongSentence, &format!("{thirty} [{more}]\n“{more}”"));
}

#[test]
fn echoes_are_marked_but_not_names_or_set_phrases() {
    let far = "and so on ".repeat(9);
    let cases = format!(
        "The [lantern] swung, and more [lanterns] answered it.
         Marren rode round and round. Marren said that he had said so to Hope, and Hope knew.
         The lantern swung {far}until the lantern fell.
         “Water, give me water,” he begged."
    );
    check_marks(MarkKind::Repeat, &cases);
}

#[test]
fn adverbs_are_marked_but_not_other_words_in_ly() {
    let cases = "[Slowly], the only lonely family in Italy finally rose and left [quietly].
        “Go gently,” said the friendly, early Sally.";
    check_marks(MarkKind::Adverb, cases);
}

#[test]
fn passives_are_marked_but_not_states() {
    let cases = "The boat [was taken], and its oars [were never found]. It [was being quietly carried] off.
        She was tired, he was unconcerned, the sky was red, and the door was closed.
        The spell [was broken] by a cough. “I was robbed,” said the man who was Alfred.
        There it was. Painted boards lay about, for we had painted them.";
    check_marks(MarkKind::Passive, cases);
}

#[test]
fn imagery_is_marked_but_not_ideas_or_names() {
    check_marks(MarkKind::Imagery, "Her theory about Mr. Stone involved a [knife], an [apple] and a [goat].");
}

#[test]
fn each_sentence_has_its_tone_and_dialogue() {
    let found = craft::inspect("🌊 The wreck was a horrible loss. “We are safe,” she laughed.").unwrap();
    let [dark, bright] = &found.sentences[..] else { panic!("{found:?}") };
    assert!(dark.tone < -0.5 && bright.tone > 0.5);
    assert_eq!((dark.dialogue, bright.dialogue, bright.words, bright.start), (0.0, 0.6, 5, 34));
    assert_eq!(craft::inspect(&"on ".repeat(20_001)).unwrap_err().code(), "too_long");
}

/// The kind and text of each note on a story made of these passages.
fn notes(passages: &[(&str, f32)]) -> Vec<(&'static str, String)> {
    let (mut text, mut effects) = (String::new(), Vec::new());
    for &(passage, effect) in passages {
        effects.push(PassageEffect {
            start: text.len() as u32,
            end: (text.len() + passage.len()) as u32,
            effect,
        });
        text += &format!("{passage}\n\n");
    }
    craft::notes(&Document::parse(&text), &effects).into_iter().map(|note| (note.kind, note.text)).collect()
}

const PLAIN: &str = "Nobody knew why. It hardly mattered by then, and we did not ask.";
const ADVERBS: &str = "He turned slowly, spoke softly and waited anxiously.";

#[test]
fn a_note_needs_both_an_effect_and_a_finding() {
    assert_eq!(notes(&[(PLAIN, -0.5), (ADVERBS, 0.5)]), []);
    assert_eq!(notes(&[(PLAIN, 0.0), (ADVERBS, -0.01)]), []);
    assert_eq!(
        notes(&[(ADVERBS, 0.5), (ADVERBS, -0.5)]),
        [],
        "a habit of the whole story sets no passage apart"
    );
    let text = "The story scores higher without this passage. It has 3 adverbs in 8 words \
        (such as “slowly”, “softly”, “anxiously”), a far higher rate than the rest.";
    assert_eq!(notes(&[(PLAIN, 0.5), (ADVERBS, -0.5)]), [("adverb", text.into())]);
    let slack = notes(&[(PLAIN, 0.5), (ADVERBS, 0.05)]);
    assert!(slack[0].1.starts_with("This passage adds little to the score. It has 3 adverbs"), "{slack:?}");
}

#[test]
fn notes_are_the_three_that_cost_most() {
    let long = format!("It went on{}.", " and on".repeat(20));
    let pictures = "A knife, an apple, a goat and a bottle stood by the table.";
    let weak = [
        ("mistake", "We didnt recieve it."),
        ("long-sentence", &long),
        ("openings", "She ran. She hid. She wept. She slept."),
        ("repeat", "The rumour was a sad rumour, and no rumour is like that rumour."),
        ("passive", "It was taken, it was sold, and it was forgotten."),
    ];
    let kinds =
        |passages: &[(&str, f32)]| notes(passages).into_iter().map(|(kind, _)| kind).collect::<Vec<_>>();
    for (kind, passage) in weak {
        assert_eq!(kinds(&[(pictures, 0.9), (PLAIN, 0.35), (passage, -0.2)]), [kind, "imagery"]);
    }
    assert_eq!(kinds(&[(pictures, 0.0), (PLAIN, -0.2)]), ["abstract"]);
    let all: Vec<_> =
        weak.iter().zip([-0.1, -0.2, -0.3, -0.5, -0.4]).map(|(weak, effect)| (weak.1, effect)).collect();
    assert_eq!(kinds(&all), ["repeat", "passive", "openings"]);
}

#[test]
fn a_diff_keeps_a_rewritten_phrase_whole() {
    use ChangeKind::*;
    let changes = craft::diff("She didn’t walk slowly home.", "She didn’t run straight home!").unwrap();
    let changes: Vec<_> = changes.iter().map(|change| (change.kind, change.text.as_str())).collect();
    let expected = [
        (Same, "She didn’t "),
        (Removed, "walk slowly"),
        (Added, "run straight"),
        (Same, " home"),
        (Removed, "."),
        (Added, "!"),
    ];
    assert_eq!(changes, expected);
}

const JUMBLE: &str =
    "(a|an|i|the|was|taken|teh|its|own|Slowly|knife|é|İ|🦊|[ ]{1,2}| | | |[.,;!?'\"“”*\n\0-]){0,60}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn marks_lie_inside_the_text_and_figures_are_finite(text in JUMBLE) {
        let found = craft::inspect(&text).unwrap();
        let length = text.encode_utf16().count() as u32;
        prop_assert!(found.marks.iter().all(|mark| mark.start < mark.end && mark.end <= length));
        prop_assert!(found.stats.reading_grade.is_finite() && (0.0..=1.0).contains(&found.stats.dialogue_share));
        prop_assert!(found.sentences.iter().all(|sentence| sentence.tone.abs() <= 1.0));
    }

    #[test]
    fn a_diff_spells_both_drafts(a in JUMBLE, b in JUMBLE) {
        let changes = craft::diff(&a, &b).unwrap();
        let without = |kind| changes.iter().filter(|change| change.kind != kind).map(|change| change.text.as_str()).collect::<String>();
        prop_assert_eq!((without(ChangeKind::Added), without(ChangeKind::Removed)), (a, b));
    }
}
