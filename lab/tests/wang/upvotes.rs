//! Table 5's models, the trained readers and the report.

use std::fs;

use burn::tensor::Device;
use fastrand::Rng;
use firstreader::model::ModelFiles;
use firstreader::readers::ReaderKind;
use firstreader::readers::cnn::CnnReaders;
use firstreader::text::Document;
use firstreader::{Audience, block_on};
use firstreader_lab::corpus::{Splits, Story};
use firstreader_lab::stats::mse;
use firstreader_lab::wang::{Model, Options, Split, Study, rows};
use tempfile::{TempDir, tempdir};

use crate::corpus::{DULL, GRIPPING, run, stories, text, write};

fn options(cache: &TempDir) -> Options {
    let mut options = Options { epochs: 25, trees: 10, bag_words: 30, ..Options::default() };
    options.cache.folder = cache.path().into();
    options.vectors.vector_epochs = 100;
    options
}

fn error(study: &Study, model: Model) -> f64 {
    let actual: Vec<f64> =
        study.parts(Split::Unseen).test.iter().filter_map(|story| story.log_upvotes()).collect();
    mse(&study.predictions(model, Split::Unseen).unwrap(), &actual)
}

#[test]
fn the_classical_models_learn_and_the_question_helps() {
    let (corpus, cache) = (Splits::by_question(stories(200)), tempdir().unwrap());
    let options = options(&cache);
    let study = Study::new(&corpus, &options).unwrap();
    for model in [Model::Forest, Model::Lasso, Model::Svr] {
        assert!(error(&study, model) < 0.3 * error(&study, Model::Mean), "{model:?}");
    }
    assert!(error(&study, Model::ForestOnAnswer) > 2.0 * error(&study, Model::Forest));
}

#[test]
fn every_reader_learns_and_is_saved_as_an_estimator() {
    let (corpus, cache) = (Splits::by_question(stories(200)), tempdir().unwrap());
    let options = options(&cache);
    let study = Study::new(&corpus, &options).unwrap();
    let mut files = ModelFiles::default();
    for (name, bytes) in CnnReaders::FILES.iter().zip(study.readers().unwrap().to_files()) {
        files.insert(*name, bytes);
    }
    let readers = CnnReaders::load(&files, &Device::flex()).unwrap();
    let [gripping, dull] =
        [GRIPPING, DULL].map(|sentences| Document::parse(&text(&sentences, 9, &mut Rng::with_seed(1))));
    let [urgent, idle] = ["Which dragon roared at you?", "Which clerk yawned at you?"].map(Document::parse);
    // Without the question's text no model can do better than this.
    let floor = (6f64.ln() / 2.0).powi(2) * 0.8;
    for kind in ReaderKind::ALL {
        assert!(error(&study, Model::Reader(kind)) < floor, "{kind}");
        let estimate = |story, question| {
            block_on(readers.expected_log(kind, story, question, Audience::Forum)).unwrap().mean
        };
        assert!(estimate(&gripping, None) > estimate(&dull, None) + 1.0, "{kind}");
        assert!(estimate(&dull, Some(&urgent)) > estimate(&dull, Some(&idle)) + 0.5, "{kind}");
    }
}

#[test]
fn one_command_fills_every_table_and_a_rerun_trains_nothing() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    write(path("corpus.jsonl"), &stories(64));
    fs::write(path("inquirer.csv"), "Entry,ANI,Positiv\nDRAGON,ANI,\nGOOD,,Positiv\nDESK,,\n").unwrap();
    let parts = ["upvotes", "random-split", "classifiers", "distributions", "statistics", "categories"];
    fs::write(
        path("page.md"),
        parts.map(|part| format!("Prose.\n<!-- {part} -->\nstale\n<!-- end -->\n")).concat(),
    )
    .unwrap();
    let line = "tables @corpus.jsonl --page @page.md --plot @plot.svg --reference @inquirer.csv --cache @cache \
        --epochs 1 --random-epochs 1 --trees 3 --classifier-trees 5 --bag-words 6";
    let results = || {
        fs::read_dir(path("cache"))
            .unwrap()
            .map(|file| file.unwrap().metadata().unwrap().modified().unwrap())
            .max()
    };
    run(folder.path(), line).unwrap();
    let (page, last_result) = (fs::read_to_string(path("page.md")).unwrap(), results());
    assert_eq!(page.matches("Prose.").count(), parts.len());
    assert!(!page.contains("stale") && !page.contains("NaN"), "{page}");
    for row in [
        "| LSTM-A |",
        "| Holistic+26+A |",
        "| 5 Gaussians |",
        "| 64 stories |",
        "| Positive | Positiv | 1 | 1.00 | 1.00 |",
    ] {
        assert!(page.contains(row), "{row} is not in {page}");
    }
    assert!(page.contains("| RF + BoW | 0.773 | 0.946 | 0.850 | 1.000 | 1.000 | 1.000 |"), "{page}");
    assert!(fs::read_to_string(path("plot.svg")).unwrap().matches("<circle").count() > 5);

    run(folder.path(), line).unwrap();
    assert_eq!((fs::read_to_string(path("page.md")).unwrap(), results()), (page, last_result));
}

#[test]
fn only_fair_samples_of_upvotes_are_used() {
    let story = |source: &str, upvotes| Story { source: source.into(), upvotes, ..Story::default() };
    let train = vec![
        story("askreddit-2016", Some(3)),
        story("askreddit-top-2019", Some(900)),
        story("aesop", None),
        story("", Some(0)),
    ];
    let enough = Splits { train: vec![train.clone(); 5].concat(), valid: train.clone(), test: train.clone() };
    assert_eq!(rows::select(&enough).unwrap().valid, [train[0].clone(), train[3].clone()]);
    let corpus = Splits { train, ..Splits::default() };
    let refusal = Study::new(&corpus, &Options::default()).err().unwrap().to_string();
    assert!(refusal.contains("2 stories with `upvotes`"), "{refusal}");
}
