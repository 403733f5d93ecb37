//! From unlabelled texts to a corpus of stories.

use std::fs;

use fastrand::Rng;
use firstreader_lab::corpus::{Story, read_stories};
use tempfile::tempdir;

use crate::corpus::{ADVICE, GRIPPING, run, stories, text, write};

#[test]
fn labels_go_out_and_come_back_and_the_filter_keeps_the_stories() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let mut texts: Vec<Story> =
        stories(80).into_iter().map(|story| Story { labels: None, ..story }).collect();
    write(path("texts.jsonl"), &texts);
    run(folder.path(), "pick @texts.jsonl --count 40 --out @first.csv").unwrap();
    let answer = |line: &str| {
        line.replacen(
            ",,",
            if ADVICE.iter().any(|advice| line.contains(advice)) { ",no," } else { ",Yes," },
            1,
        )
    };
    let answered: Vec<_> = fs::read_to_string(path("first.csv")).unwrap().lines().map(answer).collect();
    assert_eq!(answered.len(), 41);
    fs::write(path("first.csv"), answered.join("\r\n")).unwrap();
    assert!(run(folder.path(), "pick @texts.jsonl --out @first.csv").is_err(), "labels were overwritten");

    let mut rng = Rng::with_seed(3);
    for advice in 0..=20 {
        let story =
            format!("=1+1 {} {}", text(&ADVICE, advice, &mut rng), text(&GRIPPING, 20 - advice, &mut rng));
        texts.push(Story { id: format!("mixed{advice}"), story, views: Some(49), ..Story::default() });
    }
    texts.push(Story { id: "short".into(), story: GRIPPING.join(" "), ..Story::default() });
    write(path("texts.jsonl"), &texts);
    run(folder.path(), "pick @texts.jsonl --labels @first.csv --count 1 --out @second.csv --cache @cache --vector-epochs 100").unwrap();
    let hardest = &read_stories(path("second.csv")).unwrap()[0];
    assert!(hardest.id.starts_with("mixed") && hardest.story.starts_with("'=1+1"), "{hardest:?}");

    run(
        folder.path(),
        "filter @texts.jsonl --labels @first.csv @second.csv --out @kept.jsonl --classifier-trees 15",
    )
    .unwrap();
    let ids = |stories: Vec<Story>| stories.into_iter().map(|story| story.id).collect::<Vec<_>>();
    let mut expected = stories(80);
    expected.retain(|story| story.labels.as_ref().unwrap().is_story == Some(true));
    assert_eq!(ids(read_stories(path("kept.jsonl")).unwrap()), ids(expected));
}
