//! One story gives the same text from every kind of file, and a bad file is refused by its cause.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use firstreader::Error;
use firstreader::import::{self, FileProblem};
use firstreader::text::Document;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zip::{ZipWriter, write::SimpleFileOptions};

const STORY: &str = "Zoë reached the pier at ten—too late, she thought—and found the ferry still there. \
    The fare was £3 & a smile.\n\"You're the last,\" said the ferryman. \"Mind the rope...\"\n\
    She paid him, and the lights of the café slid away.";

fn fixtures(folder: &str) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/import").join(folder);
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
        .collect();
    files.sort();
    files
}

fn assert_is_the_story(name: &str, bytes: &[u8]) {
    let story = import::read(name, bytes).unwrap();
    assert_eq!(Document::parse(&story.text).text, STORY, "{name}");
    assert_eq!(story.title.as_deref(), Some("The Last Ferry"), "{name}");
}

fn problem(name: &str, bytes: &[u8]) -> FileProblem {
    match import::read(name, bytes) {
        Err(Error::UnreadableFile { problem, .. }) => problem,
        other => panic!("{name} gave {other:?}"),
    }
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(content.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

fn docx(body: &str) -> Vec<u8> {
    zipped("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))
}

#[test]
fn every_format_gives_the_same_story() {
    let files = fixtures("same");
    assert!(files.len() >= 14);
    for (name, bytes) in files {
        assert_is_the_story(&name.to_uppercase(), &bytes);
        if name.ends_with("docx") || name.ends_with("rtf") {
            assert_is_the_story("misnamed.doc", &bytes);
        }
    }
}

#[test]
fn every_encoding_gives_the_same_story() {
    let text = format!("The Last Ferry\n\n{STORY}").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    for name in ["story.txt", "story.md"] {
        assert_is_the_story(name, marked.as_bytes());
        assert_is_the_story(name, &encoding_rs::WINDOWS_1252.encode(&text).0);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_is_the_story(name, &marked.encode_utf16().flat_map(order).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_title_comes_off_and_a_first_line_of_prose_stays() {
    let titled = [
        ("# It ends here.\nShe left.", "It ends here."),
        ("What the tide left behind\n\nShe left.", "What the tide left behind"),
        ("**Who Goes There?**\n\nShe left.", "Who Goes There?"),
        ("Low Water\n=========\nChapter One\n\nShe left.", "Low Water"),
        ("Ida Roe\n12 Mill St.\n(555) 123-4567\n\n“Low Water”\nby Ida Roe\n\nShe left.", "Low Water"),
        ("---\rtitle: Low Water\r---\rShe left.", "Low Water"),
        ("+++\ntitle = \"Low Water\"\ntags = []\n+++\nShe left.", "Low Water"),
    ];
    for (text, title) in titled {
        let story = import::read("story.txt", text.as_bytes()).unwrap();
        assert_eq!((story.title.as_deref(), story.text.as_str()), (Some(title), "She left."));
    }
    let untitled = [
        "It rained.\r\n\r\nShe left.\r\n",
        "She went down to see\r\nMary at the mill.",
        "\"Run\"\n\nShe did.",
        "Why me?\n\nShe left.",
        "Dear Nell,\n\nI have left.",
        "Only a line",
        "---\nMum: where are you\nNell: on the pier\n---\nShe left.",
        "---\nIt rained all that day.\n---\nShe left.",
    ];
    for text in untitled {
        let story = import::read("story.txt", text.as_bytes()).unwrap();
        assert_eq!((story.title, story.text.as_str()), (None, text));
    }
}

#[test]
fn hidden_moved_and_escaped_text_is_read_as_shown() {
    let word = docx(
        "<w:p><w:moveFrom><w:r><w:t>Gone. </w:t></w:r></w:moveFrom><w:r><w:rPr><w:vanish/></w:rPr><w:t>Hidden. </w:t></w:r>\
         <w:r><w:instrText>PAGE</w:instrText><w:t>A sea</w:t><w:noBreakHyphen/><w:t>fox &#x1F98A; &lt;ran&gt;.</w:t></w:r></w:p>",
    );
    let files: [(&str, &[u8]); 4] = [
        ("a.docx", &word),
        ("a.rtf", br"{\rtf1{\v Hidden. }{\pict\bin2 }}}A sea\_fox \u-10178?\u-8822? <ran>.}"),
        (
            "a.html",
            b"<script>'<p>'</script><p hidden>Gone.<p>A sea-fox &#x1F98A; &lt;ran&gt;.<img hidden></p>",
        ),
        ("a.md", "<!-- Gone. -->\n\n    A [sea-fox](den.html) ![A fox](fox.png) 🦊 \\<ran\\>.".as_bytes()),
    ];
    for (name, bytes) in files {
        assert_eq!(import::read(name, bytes).unwrap().text, "A sea-fox 🦊 <ran>.", "{name}");
    }
}

#[test]
fn prose_that_looks_like_markup_is_kept() {
    for (name, typed, text) in [
        ("a.md", "<Come back>\n\nNo. <Never again> <i>Ever.</i>", "<Come back>\n\nNo. <Never again> Ever."),
        ("a.md", "1984. It rained.", "1984. It rained."),
        ("a.md", "It rained.\n---\nShe left.", "It rained.\n\n* * *\n\nShe left."),
        (
            "a.html",
            "<div class='post has-footnotes'>It rained.<p class=footnote>Gone.</p></div>",
            "It rained.",
        ),
    ] {
        assert_eq!(import::read(name, typed.as_bytes()).unwrap().text, text);
    }
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    use FileProblem::*;
    let refused: Vec<_> = fixtures("refused").iter().map(|(name, bytes)| problem(name, bytes)).collect();
    assert_eq!(refused, [OldWord, Protected, Protected]);

    let whole = docx("<w:p><w:r><w:t>She left.</w:t></w:r></w:p>");
    let declaring = |size: u32| {
        let mut zip = whole.clone();
        let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let cases: [(&str, Vec<u8>, FileProblem); 14] = [
        ("a.txt", b"%PDF-1.7".into(), Pdf),
        ("a.txt", vec![b'a'; import::MAX_FILE_BYTES + 1], TooLarge),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), NotText),
        ("a.xlsx", zipped("xl/workbook.xml", "<workbook/>"), NotText),
        ("a.docx", Vec::new(), Damaged),
        ("a.docx", whole[..whole.len() - 30].into(), Damaged),
        ("a.docx", zipped("word/document.xml", "<w:document><w:p>"), Damaged),
        ("a.docx", declaring(10), Damaged),
        ("a.docx", declaring(101 << 20), UnzipsTooLarge),
        ("a.docx", docx(&"<w:sdt>".repeat(10_000)), TooDeep),
        ("a.html", "<b>".repeat(600_000).into(), TooDeep),
        ("a.md", ">".repeat(600_000).into(), TooDeep),
        ("a.rtf", br"{\rtf1 She le".into(), Damaged),
        ("a.rtf", format!(r"{{\rtf1 {}", "{".repeat(10_000)).into(), TooDeep),
    ];
    for (index, (name, bytes, expected)) in cases.into_iter().enumerate() {
        assert_eq!(problem(name, &bytes), expected, "case {index}");
    }
    assert_eq!(import::read("a.txt", &vec![b'a'; 2_000_001]).unwrap_err().code(), "too_long");
}

#[test]
fn deeply_nested_markup_needs_no_stack() {
    for (name, opening) in [("a.html", "<div><b>"), ("a.md", "> ")] {
        let nested = opening.repeat(50_000) + "She left.";
        assert_eq!(import::read(name, nested.as_bytes()).unwrap().text, "She left.");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_corrupted_file_is_read_or_refused(
        (name, mut bytes) in prop::sample::select(fixtures("same")),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8),
    ) {
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Err(error) = import::read(&name, &bytes) {
            prop_assert_eq!(error.code(), "unreadable_file");
        }
    }
}
