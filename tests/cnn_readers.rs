//! The shipped readers on the CNN, and the regions and word categories that they are given.
#![cfg(not(target_arch = "wasm32"))]

use burn::tensor::Device;
use firstreader::features::categories::{Category::*, Lexicon};
use firstreader::model::ModelFiles;
use firstreader::readers::ReaderKind;
use firstreader::readers::cnn::{CnnReaders, WordVectors, regions};
use firstreader::text::Document;
use firstreader::{Audience, Engine, Request, block_on};

const STORY: &str = "The ferry had gone when I reached the pier, so I knocked at the only lit house. An old \
    woman gave me soup and asked no questions. In the morning she rowed me over herself. Halfway across, she \
    told me that she had hidden the timetable, because nobody had come to supper in eleven years.";

#[test]
fn a_long_story_gives_the_middle_of_each_partition() {
    let words: Vec<u32> = (0..1000).collect();
    let regions = regions(&words[..50], &words);
    assert_eq!(regions[0], &words[..36]);
    assert_eq!(regions[1], &words[32..68]);
    assert_eq!(regions[10], &words[932..968]);
}

#[test]
fn a_short_story_loses_no_word() {
    for length in [0, 7, 55, 360] {
        let words: Vec<u32> = (0..length).collect();
        assert_eq!(regions(&[], &words).concat(), words);
    }
}

#[test]
fn a_word_is_read_in_its_commonest_sense_and_any_form() {
    let of = |word| Lexicon::builtin().of(word);
    assert!(of("Knives").contains(Tool) && of("knives").contains(Object));
    assert!(of("grandmother's").contains(Kin));
    assert!(of("ran").contains(Travel));
    assert!(!of("saw").contains(Tool));
    assert!(of("it").is_empty());
}

#[test]
fn counts_every_occurrence() {
    let story = Document::parse("I gave my dog an apple. The dog didn't like you.");
    let counts = Lexicon::builtin().count(&story);
    let counted = [Myself, Animal, Food, Negation, You, Vehicle].map(|c| counts[c as usize]);
    assert_eq!(counted, [2, 2, 1, 1, 1, 0]);
}

#[test]
fn a_reader_changes_the_upvotes_and_nothing_else() {
    let engine = Engine::builtin().unwrap();
    let assess = |reader| block_on(engine.assess(&Request { reader, ..STORY.into() })).unwrap();
    let default = assess(None);
    let mut seen = vec![default.upvotes.expected_log];
    for kind in ReaderKind::ALL {
        let assessment = assess(Some(kind));
        let upvotes = assessment.upvotes;
        assert_eq!(assessment.quality.score, default.quality.score);
        assert!(upvotes.low < upvotes.median && upvotes.median < upvotes.high, "{kind}: {upvotes:?}");
        assert!(!seen.contains(&upvotes.expected_log), "{kind} repeats another model");
        seen.push(upvotes.expected_log);
    }
}

#[test]
fn estimates_stay_believable_at_any_length() {
    let readers = CnnReaders::load(&ModelFiles::builtin(), &Device::flex()).unwrap();
    for story in [String::new(), STORY.into(), [STORY; 340].join("\n")].map(|text| Document::parse(&text)) {
        for audience in Audience::ALL {
            let log =
                block_on(readers.expected_log(ReaderKind::HolisticLstm, &story, None, audience)).unwrap();
            assert!((0.0..9.0).contains(&log.mean), "{} words for {audience}: {log:?}", story.words.len());
        }
    }
}

#[test]
fn a_wrong_answer_or_other_vectors_are_refused() {
    let mut files = ModelFiles::builtin();
    let mut readers = CnnReaders::load(&files, &Device::flex()).unwrap();
    let encoder = &mut readers.readers[0].encoder;
    std::mem::swap(&mut encoder.question, &mut encoder.story);
    assert_eq!(block_on(readers.check(ReaderKind::Regional)).unwrap_err().code(), "backend_failed");

    files.insert(CnnReaders::FILES[0], WordVectors::new(vec![1.0; 300], Vec::new()).to_bytes());
    assert_eq!(CnnReaders::load(&files, &Device::flex()).err().unwrap().code(), "bad_model");
}
