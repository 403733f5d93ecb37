//! A text gives the same paragraphs, sentences and words however it was typed, and each leads back to its place.
#![cfg(not(target_arch = "wasm32"))]

use firstreader::text::{Document, Language, Limits};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn sentences(text: &str) -> Vec<String> {
    let doc = Document::parse(text);
    doc.sentences.iter().map(|sentence| doc.text[sentence.range.clone()].to_owned()).collect()
}

fn utf16(text: &str, span: firstreader::text::Span) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    String::from_utf16(&units[span.start as usize..span.end as usize]).expect("a span splits no character")
}

fn wrap(text: &str, width: usize) -> String {
    let fill = |paragraph: &str| {
        let mut lines: Vec<String> = Vec::new();
        for word in paragraph.split(' ') {
            match lines.last_mut() {
                Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        lines.join("\n")
    };
    text.split('\n').map(fill).collect::<Vec<_>>().join("\n")
}

#[test]
fn sentences_end_where_a_reader_ends_them() {
    // A bar stands for the space between two sentences.
    for case in [
        "\"Hold on!\" called Mrs. Abara.|The rope was 30 ft. long.",
        "\"Is it far?\" Tomas asked.|Nobody knew.",
        "\"Run!\" I shouted.|\"Now!\"|We ran.",
        "\"It's late.\"|Wren said nothing more.",
        "\"Sign it\"—she tapped the page—\"and leave.\"",
        "\"But I only—\"|The door closed.",
        "We met at 9 a.m. on St. Giles Street.|It rained until 4 p.m.|Then it stopped.",
        "The letter was signed R. T. Vance.|So was I.|Odd.",
        "It cost $3.50, i.e. all I had.|I paid.",
        "Well... maybe not.|Wait...|What was that?!|Nothing.",
        "i got home.|the door was open.|great",
        "(She had lied.)|He knew (of course!) and smiled.",
        "What now? she wondered.|Thanks, hon.|Wait a sec.|Gen. Ruiz came.",
        "Ask at No. 12.|They said no.|Twice.",
    ] {
        assert_eq!(sentences(&case.replace('|', " ")), case.split('|').collect::<Vec<_>>());
    }
}

#[test]
fn typography_is_settled() {
    for (typed, settled) in [
        ("‘Ada’s late,’ he said. “Again.”", "'Ada's late,' he said. \"Again.\""),
        ("Go—now — or -- well – never - ever.", "Go—now—or—well—never—ever."),
        ("A well-worn path, 1914–18, at -5 degrees.", "A well-worn path, 1914-18, at -5 degrees."),
        ("So . . . that… was it.", "So... that... was it."),
        ("The win\u{ad}dow\u{200b} ﬂew\u{a0}open.\0", "The window flew open."),
        ("A cafe\u{301}.", "A café."),
        (
            "# Dusk\n\nIt was **very** _late_, ~~and~~ [cold](https://example.org).",
            "Dusk\nIt was very late, and cold.",
        ),
        ("> Come home.\n\n* * *\n\nShe did.", "Come home.\nShe did."),
        ("One.\r\n\u{a0}\r\nTwo.\rThree.", "One.\nTwo.\nThree."),
        ("He locked\r\nthe shed.", "He locked the shed."),
        (&*format!("So{}", "](".repeat(200_000)), &*format!("So{}", "](".repeat(200_000))),
        ("He locked\r\r\nthe shed.", "He locked the shed."),
        ("I didn`t `know`.\n\n&#x200B;\n\nFish&nbsp;&amp; chips.", "I didn't know.\nFish & chips."),
        (&*format!("See ![](data:image/png;base64,{}) it.", "Ab/+".repeat(900)), "See it."),
        (
            "The tide had covered the last of\n\nthe stones by six, and we waited\n\non the bank until the lights of\n\nthe village began to show across\n\nthe water.\n\n\n\nNo boat came.",
            "The tide had covered the last of the stones by six, and we waited on the bank until the lights of the village began to show across the water.\nNo boat came.",
        ),
        ("It was a well-\nworn joke.", "It was a well-worn joke."),
        ("“Ready?”\n“Nearly,” she said.", "\"Ready?\"\n\"Nearly,\" she said."),
        (
            "The tide had covered the last of the stones by six o'clock.\nWe waited on the bank until the lights of the village\nbegan to show.\n\nNo boat came.",
            "The tide had covered the last of the stones by six o'clock. We waited on the bank until the lights of the village began to show.\nNo boat came.",
        ),
    ] {
        assert_eq!(Document::parse(typed).text, settled);
    }
}

#[test]
fn words_are_counted_as_a_writer_counts_them_and_know_if_they_are_spoken() {
    let doc = Document::parse("'Tis a well-worn joke — “don't,” said Ida's aunt. ‘Why not?’ 🦊");
    let words: Vec<(&str, bool)> =
        (0..doc.words.len()).map(|word| (doc.word(word), doc.words[word].spoken)).collect();
    let spoken: Vec<&str> = words.iter().filter(|word| word.1).map(|word| word.0).collect();
    assert_eq!((words.len(), spoken), (10, vec!["don't", "Why", "not"]));
    let scare = Document::parse("It was the 'best' boat. 'Home,' she said.");
    assert_eq!(scare.words.iter().filter(|word| word.spoken).count(), 1);
}

#[test]
fn spans_count_utf16_units_of_the_original() {
    let text = "🦊🦊 The lan\u{ad}tern *died*.";
    let doc = Document::parse(text);
    let words: Vec<String> =
        doc.words.iter().map(|word| utf16(text, doc.locate(word.range.clone()))).collect();
    assert_eq!(words, ["The", "lan\u{ad}tern", "died"]);
}

#[test]
fn languages_are_told_apart() {
    for (text, language) in [
        ("lol so my dumb roommate legit microwaved a fork yesterday and yeah it sparked", Language::English),
        ("Er was eens een visser die met zijn vrouw in een hut aan de zee woonde.", Language::Spaced),
        ("Жил старик со своею старухой у самого синего моря.", Language::Spaced),
        ("从前有一个渔夫，他和妻子住在海边的小屋里。", Language::Unspaced),
    ] {
        assert_eq!(Document::parse(text).language(), language, "{text}");
    }
}

#[test]
fn limits_are_exact_and_named() {
    let code = |text: &str| Limits::SCORE.parse(text).err().map(|error| error.code());
    let words = |count| "word ".repeat(count);
    assert_eq!([0, 49, 50].map(|count| code(&words(count))), [Some("too_short"), Some("too_short"), None]);
    assert_eq!([20_000, 20_001].map(|count| code(&words(count))), [None, Some("too_long")]);
    assert_eq!(code(&(words(60) + &"🦊".repeat(300_000))), Some("too_long"));
}

#[test]
fn an_edit_moves_only_the_passages_beside_it() {
    let sentence = |number: usize| format!("Day {number} was {}long.", "very ".repeat(number * 7 % 19));
    let mut story: Vec<String> = (0..200).map(sentence).collect();
    let passages = |story: &[String]| -> Vec<String> {
        let doc = Document::parse(&story.join(" "));
        doc.passages()
            .iter()
            .map(|run| doc.text[run[0].range.start..run[run.len() - 1].range.end].into())
            .collect()
    };
    let before = passages(&story);
    story.insert(20, "Then something quite new happened.".into());
    let moved = passages(&story).iter().filter(|passage| !before.contains(passage)).count();
    assert!(before.len() > 25 && (1..=3).contains(&moved), "{moved} of {} moved", before.len());
}

fn prose() -> impl Strategy<Value = String> {
    let sentence = prop::sample::select(vec![
        "The ferry had left without her, and the quay was already empty.",
        "\"You're late,\" said Mr. Hale.",
        "She didn't answer.",
        "Somewhere behind the sheds a dog was barking at the gulls—or at nothing at all.",
        "\"Is there another boat?\"",
        "He shook his head... and then he laughed until the old bench creaked beneath him.",
    ]);
    let opening = "It was nearly dark when she came down the hill with her case, and the wind had begun to pull at the nets along the wall.";
    let paragraph =
        prop::collection::vec(sentence, 1..6).prop_map(move |all| format!("{opening} {}", all.join(" ")));
    prop::collection::vec(paragraph, 1..5).prop_map(|all| all.join("\n\n"))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn how_a_story_was_saved_changes_nothing(clean in prose(), width in 40..100usize) {
        let expected = Document::parse(&clean).text;
        for variant in [
            clean.replace('\'', "’").replace("...", "…"),
            clean.replace("\n\n", "\r\n"),
            clean.replace(". ", ".\u{a0} "),
            clean.replace("empty", "*empty*").replace("dog", "__dog__"),
            wrap(&clean, width),
            wrap(&clean, width).replace('\n', "\r\n"),
        ] {
            prop_assert_eq!(&Document::parse(&variant).text, &expected, "{}", variant);
        }
    }

    #[test]
    fn any_text_is_covered_in_order_by_whole_characters(text in r#"([a-zA-Z]{1,6}|[ \n\r.!?"'*_\[\]()\\>#—–-]|\PC|[。\u{301}\u{0}]){0,150}"#) {
        let doc = Document::parse(&text);
        let (mut end, mut words) = (0, 0);
        for sentence in doc.passages().concat() {
            let span = doc.locate(sentence.range);
            prop_assert!(span.start >= end && !utf16(&text, span).is_empty());
            prop_assert!(sentence.words.start == words && !sentence.words.is_empty());
            (end, words) = (span.start, sentence.words.end);
        }
        prop_assert_eq!(words, doc.words.len());
    }
}
