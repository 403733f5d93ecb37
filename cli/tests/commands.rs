//! The command as a user runs it, with the shipped models.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const FERRY: &str = "The last ferry left at ten, and Nell reached the pier a minute after. She stood in the rain and \
    watched its lights shrink. Then an old man rowed out of the dark and asked where she was going. \"Home,\" she said. \
    He took her across for nothing, and on the far bank her mother told her that he had drowned years ago.";
const RETOLD: &str = "Nell missed the last ferry by a minute and stood on the pier in the rain. An old man rowed up out of \
    the dark and offered to take her home. He would accept no money for it. When she told her mother about him, her \
    mother went pale and said that the old man had drowned long before Nell was born.";
const PRINTER: &str = "Our office printer jammed every Monday for a year. I was told to fix it, so I took the back off and \
    found a sandwich that somebody had hidden there in the spring. My manager laughed until she cried, then admitted that \
    it was hers, and she bought lunch for the whole team that week to keep us quiet.";
const DUTCH: &str =
    "De laatste veerboot vertrok om tien uur en zij stond alleen in de regen op de steiger te wachten. ";

/// A folder of stories in which the command runs.
struct Desk(TempDir);

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(desk.0.path().join("stories/old")).unwrap();
        desk.save("stories/ferry.txt", &format!("The Last Ferry\n\n{FERRY}"));
        desk.save("stories/old/retold.html", &format!("<h1>=1+1</h1><p>{RETOLD}</p>"));
        desk.save("stories/printer.md", PRINTER);
        desk.save("stories/short.txt", "She left.");
        desk.save("stories/scan.pdf", "%PDF-1.7");
        desk.save("stories/cover.png", "");
        desk
    }

    fn save(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn start(&self, line: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_firstreader"));
        command.args(line.split(' ')).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, line: &str) -> Outcome {
        let output = self.start(line).wait_with_output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().unwrap(), out, errors }
    }

    fn json_lines(&self, line: &str) -> Vec<Value> {
        let outcome = self.run(line);
        assert_eq!(outcome.code, 0, "{}", outcome.errors);
        outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self, line: &str) -> Value {
        self.json_lines(line).remove(0)
    }
}

#[test]
fn a_file_scores_as_its_text_does_with_offsets_into_the_file() {
    let desk = Desk::new();
    desk.save("rows", &json!({ "story": FERRY, "question": "Ghosts?", "audience": "forum" }).to_string());
    let row = desk.json("score --jsonl rows");
    let file = desk.json("score stories/ferry.txt --question Ghosts? --audience Forum --json");
    for field in ["quality", "aspects", "questionFit", "upvotes", "story", "stats"] {
        assert!(!file[field].is_null() && file[field] == row[field], "{field}");
    }
    assert_eq!(file["upvotes"]["audience"], "forum");
    assert_eq!((&row["passages"][0]["start"], &file["passages"][0]["start"]), (&json!(0), &json!(16)));

    let text = desk.run("score stories/ferry.txt --question Ghosts?").out;
    let score = file["quality"]["score"].as_f64().unwrap();
    assert!(text.starts_with(&format!("The Last Ferry\n\nScore {score:.1} of 10")), "{text}");
}

#[test]
fn a_reader_changes_the_upvotes_alone() {
    let desk = Desk::new();
    let default = desk.json("score stories/printer.md --json");
    let chosen = desk.json("score stories/printer.md --json --reader holistic-lstm");
    assert_eq!(default["quality"], chosen["quality"]);
    assert_ne!(default["upvotes"]["expectedLog"], chosen["upvotes"]["expectedLog"]);
}

#[test]
fn rows_are_answered_in_order_and_a_bad_one_stops_nothing() {
    let rows = [
        json!({ "id": "slow", "story": FERRY, "other": 1 }).to_string(),
        json!({ "id": 2, "story": "She left." }).to_string(),
        String::new(),
        json!({ "id": 3, "story": DUTCH.repeat(4) }).to_string(),
        json!({ "id": 4, "story": 7 }).to_string(),
        json!({ "id": 5, "story": FERRY, "audience": "cats" }).to_string(),
        r#"{"id": 6, "story": "half a pair \ud83e"}"#.into(),
        "{\"id\": 7, ".into(),
        json!({ "story": PRINTER, "question": null }).to_string(),
    ];
    let desk = Desk::new();
    desk.save("rows", &format!("\u{feff}{}", rows.join("\r\n")));
    let answers = desk.json_lines("score --jsonl rows");
    let seen: Value = answers.iter().map(|answer| json!([answer["id"], answer["error"]["code"]])).collect();
    let bad = "bad_request";
    let expected = json!([
        ["slow", null],
        [2, "too_short"],
        [3, "not_english"],
        [4, bad],
        [5, bad],
        [6, bad],
        [null, bad],
        [null, null]
    ]);
    assert_eq!(seen, expected);
    assert!(answers[6]["error"]["message"].as_str().unwrap().starts_with("Line 8 "));
}

#[test]
fn a_row_is_answered_before_the_next_arrives() {
    let desk = Desk::new();
    let mut child = desk.start("compare --jsonl -");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |row: Value| {
        writeln!(child.stdin.as_ref().unwrap(), "{row}").unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask(json!({ "a": FERRY, "b": { "text": FERRY } }))["similarity"], 5.0);
    assert_eq!(ask(json!({ "a": FERRY, "b": DUTCH }))["basis"], "wording");
    assert!(child.wait().unwrap().success());
}

#[test]
fn compare_takes_files_and_what_an_archive_records() {
    let desk = Desk::new();
    let files = "compare stories/ferry.txt stories/old/retold.html";
    let plain = desk.json(&format!("{files} --json"));
    let described = desk.json(&format!("{files} --json --genre legend legend --keywords ghost,boat boat"));
    let measures = |comparison: &Value| comparison["measures"].as_object().unwrap().len();
    assert_eq!(measures(&described), measures(&plain) + 2);
    assert!(plain["alignment"][0]["a"]["start"].as_u64().unwrap() >= 16);
    assert!(desk.run(files).out.contains("Closest sentences"));
}

#[test]
fn rank_orders_a_folder_and_names_what_it_skips() {
    let desk = Desk::new();
    let Outcome { code, out, errors } = desk.run("rank stories --csv");
    let rows: Vec<_> = csv::Reader::from_reader(out.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!((code, rows.len(), errors.lines().count()), (0, 3, 2), "{errors}");
    assert!(rows.iter().map(|row| row[0].parse::<f32>().unwrap()).rev().is_sorted());
    assert!(rows.iter().any(|row| &row[7] == "'=1+1"), "a formula stays text: {out}");
    assert!(
        errors.contains("it is a PDF") && errors.contains("short.txt: This text is too short"),
        "{errors}"
    );
}

#[test]
fn similar_finds_the_retelling() {
    let desk = Desk::new();
    for (line, count) in [("similar stories/ferry.txt stories --json", 2), ("similar stories --json", 3)] {
        let pairs = desk.json(line);
        let name = |side: &str| pairs[0][side].as_str().unwrap();
        assert!(name("a").ends_with("ferry.txt") && name("b").ends_with("retold.html"), "{pairs}");
        assert_eq!(pairs.as_array().unwrap().len(), count);
    }
}

#[test]
fn each_kind_of_failure_has_its_exit_code() {
    let desk = Desk::new();
    desk.save("quality.frm", "not a model");
    let cases = [
        ("score", 2, "STORY_FILE"),
        ("compare stories/ferry.txt", 2, "B_FILE"),
        ("score stories/ferry.txt --reader fast", 2, "holistic-lstm"),
        ("score -", 3, "no words"),
        ("compare stories/ferry.txt stories/short.txt", 3, "short.txt: This text is too short"),
        ("similar stories/short.txt stories", 3, "short.txt: This text is too short"),
        ("score missing.txt", 4, "missing.txt cannot be read"),
        ("rank missing", 4, "missing cannot be read"),
        ("score stories/scan.pdf", 4, "it is a PDF"),
        ("score stories/ferry.txt --model .", 5, "quality.frm"),
    ];
    for (line, code, cause) in cases {
        let outcome = desk.run(line);
        assert!(
            outcome.code == code && outcome.errors.contains(cause),
            "{line}: {} {}",
            outcome.code,
            outcome.errors
        );
    }
    let refusal: Value = serde_json::from_str(&desk.run("score stories/scan.pdf --json").out).unwrap();
    assert_eq!(refusal["error"]["code"], "unreadable_file");
}

#[test]
fn help_has_examples_and_completions_know_the_readers() {
    let desk = Desk::new();
    for command in ["score", "compare", "rank", "similar"] {
        assert!(
            desk.run(&format!("{command} --help"))
                .out
                .contains(&format!("Examples:\n  firstreader {command} "))
        );
    }
    assert!(desk.run("completions bash").out.contains("holistic-lstm"));
}
