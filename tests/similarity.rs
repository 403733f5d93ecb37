//! What a comparison promises, with the shipped models.
#![cfg(not(target_arch = "wasm32"))]

use std::sync::LazyLock;

use firstreader::features::tagger::Tagger;
use firstreader::model::ModelFiles;
use firstreader::similarity::measures::plot;
use firstreader::similarity::{Bag, Basis, Comparison, Narrative, View, collection};
use firstreader::text::{Document, Span};
use firstreader::{Engine, block_on};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MILL: &str = "Every night a grey cat crept into the mill and sat by the fire. The miller grew afraid of it. \
    One night he struck its paw with a hot poker, and it howled. The cat fled. In the morning the baker's wife had a \
    bandaged hand. Then the whole village knew that she was a witch.";
const FARM: &str = "A black cat came to the farm each evening and sat by the fire. The farmer lost his patience and \
    threw boiling water at it, and the cat fled. Next day an old woman lay in bed with a scalded back. So people \
    learned that she was a witch.";
const OFFICE: &str = "Our server crashed an hour before the launch, and my manager blamed the intern. I checked the \
    logs and found my own typo in the config. I told everyone at the meeting, and they bought me lunch.";
const MOLEN: &str = "Elke nacht kwam er een grijze kat in de molen bij het vuur zitten. De molenaar sloeg haar met \
    een hete pook. De volgende ochtend had de vrouw van de bakker een verbrande hand, want zij was een heks.";
const BOERDERIJ: &str = "Bij een boer kwam elke nacht een zwarte kat bij het vuur zitten. Hij gooide heet water naar \
    de kat. De volgende dag had een oude vrouw een verbrande rug, en iedereen wist dat zij een heks was.";
const KANTOOR: &str = "Vlak voor de presentatie viel onze computer uit, en mijn chef gaf de stagiair de schuld. Ik \
    bekeek alle bestanden en ontdekte mijn eigen tikfout. Tijdens de vergadering heb ik dat eerlijk verteld.";

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::builtin().unwrap());

fn compare(a: &str, b: &str) -> Comparison {
    block_on(ENGINE.compare(&a.into(), &b.into())).unwrap()
}

fn similarity(a: &str, b: &str) -> f32 {
    compare(a, b).rating.similarity
}

fn quote(text: &str, span: Span) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[span.start as usize..span.end as usize])
        .unwrap()
}

#[test]
fn a_text_against_itself_gives_five_whatever_its_typography() {
    for text in [MILL, MOLEN] {
        let rating = compare(text, &text.replace('\'', "’").replace("cat", "*cat*")).rating;
        assert_eq!((rating.low, rating.similarity, rating.high), (5.0, 5.0, 5.0));
        assert!(rating.dimensions.values().into_iter().flatten().all(|value| value == 5.0));
    }
}

#[test]
fn a_retelling_is_far_above_an_unrelated_story() {
    assert!(similarity(MILL, FARM) > 3.0 && similarity(MILL, OFFICE) < 2.0);
}

#[test]
fn drafts_are_ordered_by_how_much_they_change() {
    let opening = format!("{OFFICE}\n\n{FARM}\n\n").repeat(6);
    let edited = similarity(MILL, &MILL.replace("grey", "gray").replace("grew afraid of", "feared"));
    let ending = MILL.replace(
        "Then the whole village knew that she was a witch.",
        "But it was only a burn from the oven, and he begged her pardon.",
    );
    assert!((4.5..4.95).contains(&edited), "{edited}");
    assert!((3.5..edited - 0.2).contains(&similarity(MILL, &ending)));
    assert!(similarity(&(opening.clone() + MILL), &(opening + &ending)) < 4.95);
}

#[test]
fn links_join_the_sentences_that_tell_the_same_thing() {
    let first = format!("🐈 {MILL}");
    let links: Vec<_> = compare(&first, FARM)
        .alignment
        .iter()
        .map(|link| (quote(&first, link.a), quote(FARM, link.b)))
        .collect();
    assert!(
        links.iter().any(|(a, b)| a.contains("Every night") && b.starts_with("A black cat")),
        "{links:?}"
    );
    assert!(links.iter().any(|(a, b)| a.ends_with("witch.") && b.ends_with("witch.")), "{links:?}");
    assert_eq!(compare(MILL, OFFICE).alignment, []);
}

#[test]
fn a_moved_sentence_is_still_linked() {
    let (rest, last) = MILL.rsplit_once(". ").unwrap();
    let moved = format!("{last} {rest}.");
    let links = compare(MILL, &moved).alignment;
    assert_eq!(links.len(), 6);
    assert!(links.iter().all(|link| quote(MILL, link.a) == quote(&moved, link.b)));
}

#[test]
fn evidence_is_in_the_writers_words() {
    let evidence = compare(MILL, FARM).evidence;
    assert_eq!(evidence.characters, ["cat"]);
    assert!(evidence.events.contains(&"cat fled".into()), "{evidence:?}");
    assert!(evidence.themes.contains(&"witch".into()), "{evidence:?}");
    assert!(evidence.phrases.contains(&"and sat by the fire. The".into()), "{evidence:?}");
    assert_eq!((evidence.style[0].name, evidence.style[0].a, evidence.style[0].b), ("Words", 56.0, 49.0));
}

#[test]
fn dutch_is_compared_on_wording_and_style_alone() {
    let comparison = compare(MOLEN, BOERDERIJ);
    assert_eq!(comparison.rating.basis, Basis::Wording);
    assert_eq!(
        comparison.rating.dimensions.values().map(|value| value.is_some()),
        [false, false, false, false, false, true]
    );
    assert!(comparison.rating.similarity > similarity(MOLEN, KANTOOR) + 1.0);
    assert!(!comparison.alignment.is_empty() && !comparison.measures.contains_key("plot"));
    assert_eq!(compare(MOLEN, MILL).rating.basis, Basis::Wording);
}

#[test]
fn metadata_is_measured_only_when_both_have_it() {
    let with = |text: &str, story_type: &str, keywords: [&str; 2]| Narrative {
        story_type: Some(story_type.into()),
        keywords: keywords.map(String::from).into(),
        ..text.into()
    };
    let a = Narrative { genre: Some("legend".into()), ..with(MILL, "SINSAG 640", ["cat", "mill"]) };
    let measures = block_on(ENGINE.compare(&a, &with(FARM, "sinsag640", ["Cat", "farm"]))).unwrap().measures;
    assert_eq!((measures["sameStoryType"], measures["keywords"]), (1.0, 1.0 / 3.0));
    assert_eq!((measures.len(), measures.get("sameGenre")), (15, None));
}

#[test]
fn measures_match_a_worked_example() {
    let measures = compare(
        "The fox ran. The fox hid in the old barn there.",
        "The fox ran to the barn. The dog ran there.",
    )
    .measures;
    let expected = [
        ("jaccardUnigrams", 3.0 / 6.0),
        ("cosineUnigrams", 5.0 / 56.0_f32.sqrt()),
        ("jaccardBigrams", 4.0 / 14.0),
        ("plot", 1.0 / 3.0),
        ("characters", 0.5),
        ("sentenceLengthDifference", 0.5),
        ("lengthDifference", 1.0),
    ];
    for (name, value) in expected {
        assert!((measures[name] - value).abs() < 1e-5, "{name} is {}, not {value}", measures[name]);
    }
}

#[test]
fn events_are_subjects_with_the_roots_of_their_verbs() {
    let syntax = Tagger::load(&ModelFiles::builtin())
        .unwrap()
        .parse(&Document::parse("The old women didn't run. A dog ate Nell's bread."));
    let events: Vec<_> =
        plot::events(&syntax).map(|(subject, verb)| format!("{}_{}", subject.root, verb.root)).collect();
    assert_eq!(events, ["woman_run", "dog_eat"]);
}

#[test]
fn a_view_is_a_weighted_mean_of_the_dimensions() {
    let Comparison { rating, views, .. } = compare(MILL, FARM);
    let (plot, style) = (rating.dimensions.plot.unwrap(), rating.dimensions.style.unwrap());
    assert!(
        (View::new(&rating, [3.0, 0.0, 0.0, 0.0, 0.0, 1.0]).similarity - (0.75 * plot + 0.25 * style)).abs()
            < 1e-5
    );
    assert!(views.reader.weights.genre > views.folklorist.weights.genre);
    assert!(views.reader.weights.characters < views.folklorist.weights.characters);
}

#[test]
fn what_cannot_be_compared_is_refused_by_cause() {
    let code = |text: &str| block_on(ENGINE.compare(&MILL.into(), &text.into())).unwrap_err().code();
    assert_eq!(code("Too few words."), "too_short");
    assert_eq!(code(&"word ".repeat(20_001)), "too_long");
    assert_eq!(code("每天晚上都有一只灰猫来到磨坊，坐在火炉旁边。磨坊主很害怕。"), "not_english");
}

#[test]
fn clustering_puts_groups_together_and_refused_texts_last() {
    let group = [Some(0), Some(1), None, Some(0), Some(1), Some(0)];
    let cell = |a: Option<u8>, b: Option<u8>| Some(if a? == b? { 4.0 } else { 1.5 });
    let order = collection::order(&group.map(|a| group.map(|b| cell(a, b)).to_vec()));
    let groups: Vec<_> = order.iter().map(|&text| group[text]).collect();
    assert_eq!(groups, [Some(0), Some(0), Some(0), Some(1), Some(1), None]);
}

fn text() -> impl Strategy<Value = String> {
    let words: Vec<&str> =
        MILL.split(' ').chain(["n't", "'s", "İ-é", "42", "a-b", "x!!", "kat", "\"No.\""]).collect();
    prop::collection::vec(prop::sample::select(words), 10..30).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_comparison_is_symmetric_on_the_scale_and_equal_to_the_profiles(a in text(), b in text()) {
        let (forward, backward) = (compare(&a, &b), compare(&b, &a));
        let rating = forward.rating;
        prop_assert_eq!(rating, backward.rating);
        prop_assert_eq!(&forward.measures, &backward.measures);
        prop_assert!(1.0 <= rating.low && rating.low <= rating.similarity && rating.similarity <= rating.high && rating.high <= 5.0);
        prop_assert!(rating.dimensions.values().into_iter().flatten().all(|value| (1.0..=5.0).contains(&value)));
        prop_assert!(forward.measures.values().all(|value| value.is_finite()));
        prop_assert!(forward.alignment.iter().all(|link| (0.0..=1.0).contains(&link.strength)));
        let [a, b] = [a, b].map(|text| block_on(ENGINE.profile(&text.as_str().into())).unwrap());
        prop_assert_eq!(ENGINE.rate(&a, &b), rating);
    }

    #[test]
    fn clustering_orders_every_text_once(cells in prop::collection::vec(1..4_u8, 0..144)) {
        let size = cells.len().isqrt();
        let matrix: Vec<Vec<_>> = (0..size).map(|i| (0..size).map(|j| Some(cells[i.min(j) * size + i.max(j)].into())).collect()).collect();
        let mut order = collection::order(&matrix);
        order.sort_unstable();
        prop_assert_eq!(order, (0..size).collect::<Vec<_>>());
    }

    #[test]
    fn a_bags_jaccard_index_is_that_of_its_sets(a in prop::collection::btree_set(0..20_u32, 1..15), b in prop::collection::btree_set(0..20_u32, 0..15)) {
        let expected = a.intersection(&b).count() as f32 / a.union(&b).count() as f32;
        prop_assert_eq!(Bag::counted(a).jaccard(&Bag::counted(b)), expected);
    }
}
