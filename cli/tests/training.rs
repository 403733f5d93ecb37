//! A user's own spreadsheet trains a model that the other commands load.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Runs the command, and gives what it printed or, if it failed, its complaint.
fn run(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firstreader"));
    command.args(line.split(' '));
    if !line.starts_with("score") {
        // The cache outlives the test, so that only its first run pays for the encoding.
        command.arg("--cache").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("training"));
    }
    let output = command.current_dir(folder).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(errors) }
}

/// One of many near-identical stories, in which only the companion matters.
fn story(number: usize, pet: &str) -> String {
    let place = ["harbour", "market", "station", "orchard", "library"][number % 5];
    let thing = ["wallet", "ring", "letter", "key", "ticket", "watch", "scarf"][number % 7];
    format!(
        "Last spring I walked to the {place} with my {pet}. On the way home I found that my {thing} was gone. \
         We went back and searched until it was dark, and I had almost given up. Then my {pet} stopped beside a \
         bench and would not move. The {thing} was lying under it in the wet grass."
    )
}

#[test]
fn a_spreadsheet_teaches_its_own_taste_and_upvotes() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("corpus")).unwrap();
    for (split, numbers) in [("train", 0..8), ("valid", 8..10), ("test", 10..13)] {
        let rows = numbers.flat_map(|number| {
            [("dog", 9, "2.2k"), ("accountant", 2, "3")].map(|(pet, overall, votes)| {
                format!("Lost thing {number}?;{};{overall};{votes}\r\n", story(number, pet))
            })
        });
        let sheet = format!("\u{feff}Question;Story;Overall;Upvotes\r\n{}", rows.collect::<String>());
        fs::write(folder.join(format!("corpus/{split}.csv")), sheet).unwrap();
    }
    run(folder, "train corpus --out mine --readers sequential-rnn --epochs 150").unwrap();

    let [liked, disliked] = ["dog", "accountant"].map(|pet| {
        fs::write(folder.join("story.txt"), story(20, pet)).unwrap();
        serde_json::from_str::<Value>(
            &run(folder, "score story.txt --audience forum --json --model mine").unwrap(),
        )
        .unwrap()
    });
    let gain = |part: &str, field: &str| {
        liked[part][field].as_f64().unwrap() - disliked[part][field].as_f64().unwrap()
    };
    assert!(gain("quality", "score") > 1.0 && gain("upvotes", "expectedLog") > 0.5, "{liked} {disliked}");

    let report = run(folder, "evaluate corpus --model mine --edited 1").unwrap();
    assert!(
        report.contains("| Spearman with `overall`, test stories | 6 | 0.8")
            && report.contains("MSE, pooled"),
        "{report}"
    );
}

#[test]
fn a_corpus_without_labels_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let rows: String =
        (0..40).map(|number| format!("Question {number}\t{}\n", story(number, "dog"))).collect();
    fs::write(folder.path().join("plain.tsv"), format!("question\tstory\n{rows}")).unwrap();
    let complaint = run(folder.path(), "train plain.tsv --out mine").unwrap_err();
    assert!(
        complaint.contains("`overall` or `upvotes`") && !folder.path().join("mine").exists(),
        "{complaint}"
    );
}
