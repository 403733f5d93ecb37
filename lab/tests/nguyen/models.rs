use std::path::{Path, PathBuf};

use burn::tensor::Device;
use firstreader::encoder::Reading;
use firstreader::features::tagger::{Tag, Tagger};
use firstreader::model::ModelFiles;
use firstreader::similarity::{Axes, WordVectors};
use firstreader::text::Document;
use firstreader::{Engine, block_on, math};
use firstreader_lab::corpus::Story;
use firstreader_lab::encoded::Workplace;
use firstreader_lab::nguyen::{tables, tagger, topics};
use firstreader_lab::similarity::{self, RatedPairs};

use crate::{TALES, write};

/// Each tale's story type and text.
fn tales() -> Vec<(String, String)> {
    let row =
        |line: &str| (line.split('\t').next().unwrap().into(), line.rsplit('\t').next().unwrap().into());
    std::fs::read_to_string(TALES).unwrap().lines().skip(1).map(row).collect()
}

/// Every pair of tales, rated `same` within a story type and `different` across two.
fn rated_pairs(folder: &Path, same: f32, different: f32) -> PathBuf {
    let (tales, mut lines) = (tales(), String::new());
    for (index, (a_type, a)) in tales.iter().enumerate() {
        for (b_type, b) in &tales[..index] {
            let overall = if a_type == b_type { same } else { different };
            lines += &format!("{a}\t{b}\t{a_type}\t{b_type}\t{overall}\n");
        }
    }
    let table = format!("a\tb\ta_story_type\tb_story_type\toverall\n{lines}");
    write(folder, "train.tsv", &table);
    write(folder, "test.tsv", &table);
    folder.into()
}

/// The built-in models, with a cache in `folder`.
fn workplace(folder: &Path) -> Workplace {
    Workplace { model: None, cache: folder.join("cache") }
}

/// The built-in models, but for those written into `folder`.
fn trained(folder: &Path) -> ModelFiles {
    ModelFiles::builtin_with(Some(folder)).unwrap()
}

#[test]
fn the_tagger_learns_a_small_grammar() {
    let sentence = |[noun, verb, lemma, object]: [&str; 4]| {
        let words = [
            ("The", "the", "DET", 2, "det"),
            (noun, noun, "NOUN", 3, "nsubj"),
            (verb, lemma, "VERB", 0, "root"),
            ("a", "a", "DET", 5, "det"),
            (object, object, "NOUN", 3, "obj"),
        ];
        let line = |(id, (word, lemma, tag, head, relation))| {
            format!("{id}\t{word}\t{lemma}\t{tag}\t_\t_\t{head}\t{relation}\t_\t_\n")
        };
        (1..).zip(words).map(line).collect::<String>() + "\n"
    };
    let train = [
        ["cat", "ate", "eat", "fish"],
        ["miller", "struck", "strike", "cat"],
        ["fish", "hid", "hide", "ring"],
        ["aunt", "saw", "see", "hare"],
    ];
    let folder = tempfile::tempdir().unwrap();
    let args = tagger::Args {
        train: write(folder.path(), "train.conllu", &train.map(sentence).concat().repeat(4)),
        test: write(folder.path(), "test.conllu", &sentence(["hare", "struck", "strike", "miller"])),
        out: folder.path().into(),
    };
    let accuracy = args.train().unwrap();
    assert_eq!((accuracy.tagging.value, accuracy.clauses.value), (1.0, 1.0));

    let tagger = Tagger::load(&trained(folder.path())).unwrap();
    let verb = &tagger.parse(&Document::parse("The aunt ate a ring")).tokens[2];
    assert_eq!((verb.tag, verb.root.as_str()), (Tag::Verb, "eat"));
}

#[test]
fn topics_part_vocabularies_that_never_meet() {
    let words = |subject: usize| (0..6).map(|word| format!("{subject}-{word}")).collect::<Vec<_>>();
    let texts: Vec<_> =
        (0..200).map(|text| words(text % 20).into_iter().cycle().take(24).collect()).collect();
    let topics = topics::train(&texts).unwrap();
    let mixture = |words: &[String]| topics.infer(words.iter().map(String::as_str));
    let (some, others, foreign) = (mixture(&words(0)[..3]), mixture(&words(0)[3..]), mixture(&words(1)[3..]));
    assert!(math::cosine(&some, &others) > math::cosine(&some, &foreign) + 0.3);
}

#[test]
fn the_tables_have_every_row_and_say_what_cannot_be_measured() {
    let folder = tempfile::tempdir().unwrap();
    let args = tables::Args {
        pairs: rated_pairs(folder.path(), 4.0, 1.5),
        page: None,
        workplace: workplace(folder.path()),
    };
    let [singles, combinations] = args.tables().unwrap();
    assert_eq!((singles.lines().count(), combinations.lines().count()), (2 + 18, 2 + 12));
    assert!(
        singles.contains("| Story type | 66 | 1.000") && singles.contains("| Keywords | 0 | not measurable"),
        "{singles}"
    );
    assert!(
        combinations.contains("| Metadata | 66 | 1.000 (1.000 to 1.000) | 0.000 | 1.000 |"),
        "{combinations}"
    );
}

#[test]
fn a_model_learns_its_raters_taste_from_overall_ratings_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (workplace, tales) = (workplace(folder.path()), tales());
    // These raters are contrary, so the shipped model cannot pass in the trained one's place.
    let pairs = RatedPairs::open(&rated_pairs(folder.path(), 1.0, 4.0)).unwrap();
    let refusal =
        similarity::train(&pairs.train[..5], None, &workplace.store().unwrap(), folder.path()).unwrap_err();
    assert!(refusal.to_string().contains("there are 5"));
    assert!(
        similarity::train(&pairs.train, None, &workplace.store().unwrap(), folder.path()).unwrap().value
            > 0.4
    );

    let engine = Engine::new(&trained(folder.path()), Device::flex()).unwrap();
    let rating = |other: usize| {
        block_on(engine.compare(&tales[0].1.as_str().into(), &tales[other].1.as_str().into())).unwrap().rating
    };
    assert!(rating(1).similarity + 1.0 < rating(9).similarity);
    assert_eq!(rating(1).dimensions.values(), [None; 6]);
}

#[test]
fn along_the_axes_a_sentence_is_nearest_its_own_story() {
    let folder = tempfile::tempdir().unwrap();
    let (workplace, texts) =
        (workplace(folder.path()), tales().into_iter().map(|tale| tale.1).collect::<Vec<_>>());
    let store = workplace.store().unwrap();
    similarity::axes::train(&texts, vec![0.0; 384 * 768], &store, folder.path()).unwrap();

    let axes = Axes::load(&trained(folder.path()), store.encoder()).unwrap();
    let readings: Vec<_> = texts.iter().map(|text| store.read(&Document::parse(text)).unwrap()).collect();
    let whole = |reading: &Reading| {
        let pieces = reading.pieces.iter().enumerate();
        math::weighted_sum(
            Axes::WIDTH,
            pieces.map(|(index, piece)| (piece.tokens as f32, axes.project(reading.vector(index)))),
        )
    };
    let opening = axes.project(readings[0].vector(0));
    let likeness: Vec<f32> = readings.iter().map(|reading| math::cosine(&opening, &whole(reading))).collect();
    assert!(likeness[1..].iter().all(|&other| other < likeness[0]), "{likeness:?}");
    assert!(axes.project(&axes.mean).iter().all(|&along| along == 0.0));
}

#[test]
fn word_vectors_bring_together_what_answers_one_question() {
    let folder = tempfile::tempdir().unwrap();
    let story = |(question, story): (String, String)| Story {
        question_id: question.clone(),
        question,
        story,
        ..Story::default()
    };
    let stories: Vec<Story> = tales().into_iter().map(story).collect();
    let workplace = workplace(folder.path());
    similarity::words::train(&stories, &workplace.store().unwrap(), folder.path()).unwrap();

    let words = WordVectors::load(&trained(folder.path())).unwrap();
    let [witch, cat, ring] = ["witch", "cat", "ring"].map(|root| words.gist([root]));
    assert!(math::cosine(&witch, &cat) > math::cosine(&witch, &ring) + 0.1);
    assert!(!words.knows("dragon"));
}
