//! A corpus reads the same however it was saved, and a bad row is named by line and cause.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::Path;

use firstreader_lab::corpus::{Splits, Story, read_pairs, read_rows, read_stories};
use flate2::{Compression, write::GzEncoder};

fn saved<T>(bytes: impl AsRef<[u8]>, read: impl Fn(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("corpus");
    fs::write(&path, bytes).unwrap();
    read(&path)
}

fn stories(bytes: impl AsRef<[u8]>) -> Result<Vec<Story>, String> {
    saved(bytes, |path| read_stories(path).map_err(|error| format!("{error:#}")))
}

const JSON: &str = r#"{"id": 1, "story": "\"Go,\" said Zoë.", "upvotes": 2200, "model_labels": {"overall": 6.5, "is_story": true}}
{"id": "2", "story": "It rained; we left.", "upvotes": -3.0, "other": [1]}"#;
const CSV: &str = "id,story,upvotes,overall,is_story\n1,\"\"\"Go,\"\" said Zoë.\",2200,6.5,true\n2,It rained; we left.,-3,,\n";

#[test]
fn every_way_of_saving_gives_the_same_stories() {
    let expected = stories(JSON).unwrap();
    assert_eq!((expected[0].story.as_str(), expected[0].upvotes), ("\"Go,\" said Zoë.", Some(2200)));
    assert_eq!(expected[0].labels.as_ref().unwrap().overall, Some(6.5));
    assert_eq!(expected[1].labels, None);

    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(JSON.as_bytes()).unwrap();
    let spreadsheet = "\u{feff}My stories;;;;\r\n\r\nID;Text; UpVotes ;Overall;Is story\r\n\
        1;\"\"\"Go,\"\" said Zoë.\";2,2K;6,5;Yes\r\n;;;;\r\n2;\"It rained; we left.\";\u{2212}3;N/A;\r\n";
    let unquoted_tsv = "id\tstory\tupvotes\tlabels.overall\tlabels.is_story\n1\t\"Go,\" said Zoë.\t2,200\t6.5\t1\n2\tIt rained; we left.\t-3\t\t";
    let forms: [Vec<u8>; 7] = [
        CSV.into(),
        CSV.replace('\n', "\r").into(),
        CSV.chars().map(|c| c as u8).collect(),
        "\u{feff}".encode_utf16().chain(CSV.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        gzip.finish().unwrap(),
        spreadsheet.into(),
        unquoted_tsv.into(),
    ];
    for form in forms {
        assert_eq!(stories(&form).unwrap(), expected, "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn counts_are_read_as_typed() {
    let counts = [
        ("1.1k", 1100),
        ("3 M", 3_000_000),
        ("1.234", 1234),
        ("1,000", 1000),
        ("1\u{a0}234", 1234),
        ("1,234.00", 1234),
        ("+12.0", 12),
    ];
    for (typed, count) in counts {
        assert_eq!(stories(format!("story;views\nOnce.;{typed}")).unwrap()[0].views, Some(count), "{typed}");
    }
}

#[test]
fn a_bad_row_is_named_by_line_and_cause() {
    let cases = [
        (
            "Title\n\nstory,upvotes\n\"Two\nlines\",1\n\nOnce.,lots",
            "line 7: `upvotes`: \"lots\" is not a whole number",
        ),
        ("story;upvotes\nOnce.;7.000", "line 2: `upvotes`: \"7.000\" could be thousands or a fraction"),
        ("story,overall\nOnce.,11", "line 2: `overall` is 11, but its scale is 1 to 10"),
        ("story,overall\nOnce.,inf", "line 2: `overall`: \"inf\" is not a number"),
        ("story,is_story\nOnce.,maybe", "line 2: `is_story`: \"maybe\" is neither yes nor no"),
        ("story,upvotes\n,4", "line 2: missing field `story`"),
        ("story,upvotes\nOnce, twice.,4", "line 2: the header has 2 cells and this row 3"),
        ("upvotes,story\n1,\"Once.\n2,Twice.", "line 2: a cell opens with a quotation mark"),
        ("story,Story\nOnce.,Twice.", "line 1: two columns are called `story`"),
        ("{\"story\": \"Once.\"}\n\n{\"story\": \"Tw", "line 3: not one whole JSON object"),
        ("[{\"story\": \"Once.\"}]", "one JSON array"),
        ("body,points\nOnce.,4", "no header names any of the columns"),
        ("story,upvotes\n", "it has no rows"),
    ];
    for (file, cause) in cases {
        let message = stories(file).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn pairs_have_the_same_metadata_nested_or_flat() {
    let nested = r#"{"id": "p", "a": "One.", "b": "Two.", "a_metadata": {"genre": "fable", "keywords": ["fox", "crow"]}, "model_labels": {"overall": 2.5, "genre": 4}}"#;
    let flat = "id,A,B,A genre,a_keywords,overall,genre\np,One.,Two.,fable,fox; crow,2.5,4";
    let [nested, flat] = [nested, flat].map(|file| saved(file, |path| read_pairs(path).unwrap().remove(0)));
    assert_eq!(nested, flat);
    assert_eq!(flat.a_metadata.unwrap().keywords, ["fox", "crow"]);
    assert_eq!((flat.b_metadata, flat.labels.unwrap().genre), (None, Some(4.0)));
}

#[test]
fn any_struct_can_be_a_row() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Rating {
        rater_id: String,
        score: f32,
        understood: Option<bool>,
    }
    let rows: Vec<Rating> =
        saved("Ratings\nRater ID|Score|Understood\n7|3,5|no", |path| read_rows(path).unwrap());
    assert_eq!(rows, [Rating { rater_id: "7".into(), score: 3.5, understood: Some(false) }]);
}

#[test]
fn no_question_is_in_two_splits() {
    let rows =
        (0..400).map(|row| format!("{} {}?,Story {row}.\n", ["Why", "WHY", "why"][row % 3], row % 100));
    let splits =
        saved(format!("question,story\n{}", rows.collect::<String>()), |path| Splits::open(path).unwrap());
    let parts = [&splits.train, &splits.valid, &splits.test];
    let questions = parts
        .map(|part| part.iter().map(|story| story.question.to_lowercase()).collect::<HashSet<_>>().len());
    assert_eq!(questions.iter().sum::<usize>(), 100);
    assert!((60..80).contains(&questions[0]), "{questions:?}");
}

#[test]
fn a_folder_gives_its_own_splits() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Train.csv"), CSV).unwrap();
    fs::write(folder.path().join("test.jsonl"), JSON).unwrap();
    assert!(Splits::open(folder.path()).unwrap_err().to_string().contains("no valid file"));
    fs::write(folder.path().join("valid.tsv"), "story\nOnce.").unwrap();
    let splits = Splits::open(folder.path()).unwrap();
    assert_eq!([splits.train.len(), splits.valid.len(), splits.test.len()], [2, 1, 2]);
    assert_eq!(splits.valid[0].id, "valid.tsv:2");
}
