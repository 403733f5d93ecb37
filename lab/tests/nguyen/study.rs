use std::collections::BTreeSet;

use firstreader_lab::corpus::Pair;
use firstreader_lab::nguyen::study::agreement::Agreement;
use firstreader_lab::nguyen::study::{
    Judgement, conditions, dimensions, read_judgements, screening, understood,
};

use crate::{sample, write};

fn try_judgements(csv: &str) -> anyhow::Result<Vec<Judgement>> {
    let folder = tempfile::tempdir().unwrap();
    read_judgements(&write(folder.path(), "judgements.csv", csv))
}

fn judgements(csv: &str) -> Vec<Judgement> {
    try_judgements(csv).unwrap()
}

#[test]
fn each_sampled_pair_is_new_and_meets_its_condition() {
    let pairs = sample(1000, 250).unwrap();
    let mut seen = BTreeSet::new();
    for pair in &pairs {
        let (a, b) = (pair.a_metadata.as_ref().unwrap(), pair.b_metadata.as_ref().unwrap());
        assert_eq!(pair.condition.starts_with("same type"), a.story_type == b.story_type);
        assert_eq!(pair.condition.contains("same genre"), a.genre == b.genre);
        assert!(a.story_type == b.story_type || pair.condition.ends_with("high cosine"));
        assert!(pair.a != pair.b && seen.insert(BTreeSet::from([&pair.a, &pair.b])));
    }
    let conditions = |pairs: &[Pair]| pairs.iter().map(|pair| &pair.condition).collect::<BTreeSet<_>>().len();
    assert!(conditions(&pairs) >= 4);
    assert_eq!(conditions(&sample(4, 250).unwrap()), 4, "a small sample is spread over the conditions");
    assert!(sample(10, 20).unwrap_err().to_string().contains("10 to 20 words"));
}

#[test]
fn each_kind_of_careless_rater_is_named_and_a_careful_one_is_not() {
    let judgements = judgements(
        "Rater;Pair;Rating;Gold;Seconds;Age;Motivation
         careful;g;5;High;600;30;Only the spelling differs
         careful;p;3;;600;31;Beide gaan over een angstschreeuw
         hasty;p;3;;100;;Both have a cat
         blind;g;2;high;600;;Not alike
         ageless;p;3;;600;20;Both have a cat
         ageless;q;3;;600;45;One is a joke
         masher;p;3;;600;;asdfg jjjjj
         copier;p;3;;600;;The cat sat by the FIRE
         parrot;p;3;;600;;Quite similar
         parrot;q;3;;600;;quite similar.
         parrot;r;3;;600;;Quite similar",
    );
    let pairs = [Pair { id: "p".into(), a: "One night the cat sat by the fire.".into(), ..Pair::default() }];
    let expected = [
        ("ageless", vec!["inconsistent demographics"]),
        ("blind", vec!["missed a gold pair"]),
        ("copier", vec!["copied from a narrative"]),
        ("hasty", vec!["too quick"]),
        ("masher", vec!["random characters"]),
        ("parrot", vec!["always the same motivation"]),
    ];
    assert_eq!(screening::suspects(&judgements, &pairs, 180.0), expected.into());
}

#[test]
fn a_rating_off_the_scale_is_named_by_line() {
    let error = format!("{:#}", try_judgements("rater,pair,rating\nann,p,3\nann,q,7").unwrap_err());
    assert!(error.contains("line 3") && error.contains("`rating` is 7"), "{error}");
}

#[test]
fn a_pair_is_kept_from_a_mean_understandability_of_three_and_a_half() {
    let csv = "rater,pair,rating,understandability\nann,p,3,3\nbo,p,3,4\nann,q,3,2\nbo,q,3,4\nann,r,3,";
    let kept: Vec<String> = understood(judgements(csv)).into_iter().map(|one| one.pair).collect();
    assert_eq!(kept, ["p", "p", "r"]);
}

#[test]
fn agreement_matches_a_worked_example() {
    let csv = "rater,pair,rating\nann,p,1\nbo,p,1\nann,q,3\nbo,q,3\nann,r,4\nbo,r,5\ncy,r,5\nann,alone,2";
    let agreement = Agreement::of(&judgements(csv)).unwrap();
    assert_eq!((agreement.pairs, agreement.pairwise, agreement.pairwise_coarse), (3, 0.6, 1.0));
    assert_eq!((agreement.close_pairs, agreement.biased_raters), (1.0, 0.0));
    assert!((agreement.spearman - 1.0).abs() < 1e-9 && (0.95..1.0).contains(&agreement.pearson));
    assert_eq!(Agreement::of(&judgements("rater,pair,rating\nann,p,1")), None);
}

#[test]
fn means_by_condition_are_over_pairs_not_judgements() {
    let pair = |id: &str| Pair { id: id.into(), condition: "same type".into(), ..Pair::default() };
    let judgements = judgements("rater,pair,rating\nann,p,1\nbo,p,2\ncy,p,3\nann,q,4");
    let table = conditions::report(&judgements, &[pair("p"), pair("q"), pair("unjudged")]);
    assert!(table.contains("| same type | all | 2 | 3.000 | 1.000 |"), "{table}");
}

#[test]
fn dimensions_are_tallied_and_regressed() {
    let judgements = judgements(
        "rater;pair;rating;dimensions
         ann;p;4;plot.sim
         ann;q;5;Plot.sim
         bo;p;1;other
         bo;q;2;other",
    );
    let plot = &dimensions::tally(&judgements)[1];
    assert_eq!((plot.motivations, plot.similar, plot.different, plot.persons), (0.5, 1.0, 0.0, 0.5));
    let report = dimensions::report(&judgements).unwrap();
    for line in ["| plot.sim | 3.00 | 0.71 |", "| intercept | 1.50 | 0.50 |", "R squared: 0.850"] {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn codes_that_always_come_together_get_no_weight() {
    let csv = "rater;pair;rating;dimensions\na;p;4;plot.sim,theme.sim\na;q;5;plot.sim,theme.sim\nb;p;1;other\nb;q;2;other";
    assert!(dimensions::report(&judgements(csv)).unwrap().contains("| plot.sim | not determined |"));
}
