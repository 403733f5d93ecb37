#![no_main]

use firstreader::{craft, text::Document};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let doc = Document::parse(text);
    doc.language();
    let passage_words: usize = doc.passages().iter().flatten().map(|sentence| sentence.words.len()).sum();
    assert_eq!(passage_words, doc.words.len());

    let length = text.encode_utf16().count() as u32;
    let found = craft::inspect(text).unwrap();
    let sentences = found.sentences.iter().map(|sentence| (sentence.start, sentence.end));
    for (start, end) in found.marks.iter().map(|mark| (mark.start, mark.end)).chain(sentences) {
        assert!(start <= end && end <= length);
    }
    assert!(found.stats.reading_grade.is_finite());
});
