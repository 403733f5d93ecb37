//! What the shipped model promises a writer.
#![cfg(not(target_arch = "wasm32"))]

use std::sync::LazyLock;

use burn::tensor::Device;
use firstreader::model::ModelFiles;
use firstreader::{Assessment, Audience, Engine, Request, block_on};

const QUESTION: &str = "When did a stranger help you after your car broke down?";
const STORY: &str = "The winter my father died, I drove to the hospital every night in a car with no heater. One night it gave out \
altogether, two miles short, and I sat on the shoulder with my hands in my armpits, too tired even to swear.\n\n\
A tow truck pulled in behind me. The driver, Marcus, looked under the hood, then at the flowers on my passenger seat. \
\"Which ward?\" he asked. I told him I couldn't pay. He said he hadn't asked me that.\n\n\
He dropped me at the hospital doors and took the car away. I got to sit with my father for the last hour that he knew who I was. \
We talked about nothing much: the dog, the gutters, whether it would snow before morning.\n\n\
When I came out at dawn the car was in the lot, with the keys on the tire and no bill. I cried when I turned it on. Marcus had fixed the heater too.";

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::builtin().unwrap());

fn assess(request: impl Into<Request>) -> Assessment {
    block_on(ENGINE.assess(&request.into())).unwrap()
}

fn score(story: &str) -> f32 {
    assess(story).quality.score
}

fn asked(question: &str) -> Assessment {
    assess(Request { question: Some(question.into()), ..STORY.into() })
}

#[test]
fn the_cpu_passes_the_known_answer_check() {
    block_on(ENGINE.check()).unwrap();
}

#[test]
fn a_story_is_known_for_one_and_every_figure_is_in_its_range() {
    let Assessment { quality, aspects, upvotes, story, passages, question_fit, .. } = assess(STORY);
    assert!(
        1.0 <= quality.low
            && quality.low < quality.score
            && quality.score < quality.high
            && quality.high <= 10.0
    );
    assert!(quality.percentile > 50.0 && quality.percentile <= 100.0);
    assert!(aspects.values().iter().all(|aspect| (1.0..=5.0).contains(aspect)));
    assert!(0.0 <= upvotes.low && upvotes.low <= upvotes.median && upvotes.median < upvotes.high);
    assert!(story.probability > 0.8 && upvotes.audience == story.genre.audience() && question_fit.is_none());
    assert_eq!((passages[0].start, passages[passages.len() - 1].end as usize), (0, STORY.len()));
}

#[test]
fn typography_changes_no_score() {
    let typed =
        STORY.replace('\'', "’").replace("\n\n", "\r\n").replace("dawn", "*dawn*").replace(". ", ".\u{a0} ");
    assert_eq!(score(&typed), score(STORY));
    assert_eq!(
        asked("[Serious] WHEN did a stranger help you, after your car broke down").quality,
        asked(QUESTION).quality
    );
}

#[test]
fn the_audience_moves_the_percentile_and_the_upvotes_but_not_the_score() {
    // The story itself is above every audience's stories.
    let plain = STORY.replace("the ", "teh ");
    let [answers, prompts, _] =
        Audience::ALL.map(|audience| assess(Request { audience: Some(audience), ..plain.as_str().into() }));
    assert_eq!(answers.quality.score, prompts.quality.score);
    assert!(
        answers.quality.percentile != prompts.quality.percentile
            && answers.upvotes.median != prompts.upvotes.median
    );
}

#[test]
fn damage_lowers_the_score_and_a_new_name_does_not_move_it() {
    let whole = score(STORY);
    for damaged in [format!("{STORY}\n\n{STORY}"), STORY.replace("the ", "teh ").replace(". ", " ,")] {
        assert!(score(&damaged) < whole - 0.5, "{damaged}");
    }
    // One shuffle of a short, polished story often goes unnoticed, so several are tried.
    let flat = STORY.replace("\n\n", " ") + " ";
    let sentences: Vec<&str> = flat.split_inclusive(". ").collect();
    let shuffled = |step: usize| {
        let mut order: Vec<usize> = (0..sentences.len()).collect();
        order.sort_by_key(|place| (place + 1) * step % 17);
        score(&order.into_iter().map(|place| sentences[place]).collect::<String>())
    };
    assert!([3, 5, 7, 11].map(shuffled).iter().sum::<f32>() / 4.0 < whole - 0.2);
    let mut words: Vec<&str> = STORY.split_whitespace().collect();
    words.sort_by_key(|word| word.bytes().map(usize::from).sum::<usize>() % 11);
    assert!(assess(&*words.join(" ")).quality.percentile < 5.0);
    assert!((score(&STORY.replace("Marcus", "Dmitri")) - whole).abs() < 0.1);
}

#[test]
fn a_foreign_passage_is_the_weakest() {
    let foreign = "Captain Veyra raised the shields as the alien fleet dropped out of hyperspace. The reactor screamed, the \
                   admiral demanded torpedoes, and far below the starship the purple moons of Kandor began to burn in their orbits.";
    let story = STORY.replace("He dropped me", &format!("{foreign}\n\nHe dropped me"));
    let weakest = assess(&*story).passages.into_iter().min_by(|a, b| a.effect.total_cmp(&b.effect)).unwrap();
    assert!(weakest.effect < 0.0 && story[weakest.start as usize..weakest.end as usize].contains(foreign));
}

#[test]
fn its_own_question_fits_better_than_another() {
    assert!(asked(QUESTION).question_fit > asked("Which video game has the best soundtrack?").question_fit);
    assert_eq!(asked("  ?  ").question_fit, None);
}

#[test]
fn what_cannot_be_scored_is_refused_by_name() {
    let dutch = "De oude visser liep elke ochtend naar het strand om zijn netten te zoeken. ".repeat(5);
    for (story, code) in [
        (String::new(), "too_short"),
        ("🦊 !!! ... 🦊".repeat(100), "too_short"),
        ("a".repeat(50_000), "too_short"),
        ("word ".repeat(20_001), "too_long"),
        (dutch, "not_english"),
        ("从前有一个渔夫，他和妻子住在海边。".into(), "not_english"),
    ] {
        assert_eq!(block_on(ENGINE.assess(&story.as_str().into())).unwrap_err().code(), code);
    }
}

#[test]
fn odd_text_gives_numbers() {
    for story in
        ["and then we ran ".repeat(40), format!("{STORY} {} \0 שלום 🦊", "z".repeat(700)), "I. ".repeat(60)]
    {
        let json = serde_json::to_string(&assess(Request {
            question: Some("🦊 a".into()),
            ..story.as_str().into()
        }))
        .unwrap();
        assert!(!json.contains("null"), "{json}");
    }
}

/// A model that a user trained must open in every later release, and say what it said.
#[test]
fn a_model_stored_in_format_1_gives_its_recorded_score() {
    let mut files = ModelFiles::builtin();
    files.insert("quality.frm", &include_bytes!("fixtures/models/version-1/quality.frm")[..]);
    let engine = Engine::new(&files, Device::flex()).unwrap();
    block_on(engine.check()).unwrap();
    let score = block_on(engine.assess(&STORY.into())).unwrap().quality.score;
    assert!((score - 7.717).abs() < 0.02, "{score}");
}
