//! A user's own vectors and Inquirer, and the making of the built-in categories.

use std::fs::{self, File};

use burn::tensor::Device;
use firstreader::features::categories::{Category, Lexicon};
use firstreader::model::ModelFiles;
use firstreader::readers::cnn::{CnnReaders, WordVectors};
use firstreader_lab::corpus::Splits;
use firstreader_lab::wang::{Options, Study};
use flate2::read::GzDecoder;
use tempfile::tempdir;

use crate::corpus::{run, stories, write};

fn vector(vectors: &WordVectors, word: &str) -> Vec<f32> {
    let mut vector = vec![0.0; vectors.width()];
    vectors.fill(&[vectors.row(word)], &mut vector);
    vector
}

#[test]
fn word2vec_puts_words_of_one_topic_together() {
    let (corpus, cache, mut options) =
        (Splits::by_question(stories(200)), tempdir().unwrap(), Options::default());
    options.cache.folder = cache.path().into();
    options.vectors.vector_epochs = 100;
    let study = Study::new(&corpus, &options).unwrap();
    let vectors = study.vectors().unwrap();
    let cosine = |a, b| firstreader::math::cosine(&vector(vectors, a), &vector(vectors, b));
    assert_eq!(vectors.width(), 300);
    assert!(cosine("dragon", "wizard") > cosine("dragon", "clerk") + 0.5);
    assert_eq!(vector(vectors, "the"), vector(vectors, "and"));
}

#[test]
fn readers_train_on_a_users_vectors_and_inquirer() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    write(path("corpus.jsonl"), &stories(64));
    let inquirer =
        "Entry,Object,ANI,Defined\nDRAGON#1,Object,,| 10% noun: a kite\nDRAGON#2,,ANI,| 90% noun: a beast\n";
    fs::write(path("inquirer.csv"), inquirer).unwrap();
    let train = |vectors: &str| {
        fs::write(path("vectors.txt"), vectors).unwrap();
        run(
            folder.path(),
            "train @corpus.jsonl --out @model --vectors @vectors.txt --inquirer @inquirer.csv --epochs 1 --cache @cache",
        )?;
        Ok::<_, anyhow::Error>(CnnReaders::load(
            &ModelFiles::builtin_with(Some(&path("model")))?,
            &Device::flex(),
        )?)
    };
    let glove = train("Dragon 1 0 0.5\nclerk 0 1 -2\nthe 1 1 1\ndragon 9 9 9\n").unwrap();
    let word2vec = train("\u{feff}3 3\r\ndragon 1 0 0.5 \r\n\r\nclerk 0 1 -2 \r\nthe 1 1 1 \r\n").unwrap();
    assert_eq!(glove.vectors, word2vec.vectors);
    assert_eq!(glove.vectors.words(), 2);
    let dragons = glove.settings.lexicon.unwrap().of("Dragons");
    assert_eq!(dragons.iter().collect::<Vec<_>>(), [Category::Animal]);

    for (vectors, cause) in [
        ("a 1 2\nb 1\n", "line 2 has 1 numbers, not 2"),
        ("a 1 2\nb 1 2 3\n", "line 2 has more than 2 numbers"),
        ("a 1 2\nb 1 NaN\n", "line 2: \"NaN\" is not a number"),
        ("\n", "it has no vectors"),
    ] {
        let refusal = format!("{:#}", train(vectors).err().unwrap());
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_form_takes_the_categories_of_its_commonest_sense() {
    let folder = tempdir().unwrap();
    let files = [
        (
            "data.noun",
            "  a licence\n1 05 n 01 mouse 0 000 | rodent\n2 06 n 01 mouse 0 000 | pointer\n3 13 n 01 apple 0 000 | fruit\n",
        ),
        ("index.noun", "mouse n 2 0 2 0 2 1\napple n 1 0 1 0 3\n"),
        ("noun.exc", "mice mouse\n"),
        ("cntlist.rev", "mouse%1:05:00:: 2 14\n"),
    ];
    for part in ["verb", "adj", "adv"] {
        for name in [format!("data.{part}"), format!("index.{part}"), format!("{part}.exc")] {
            fs::write(folder.path().join(name), "").unwrap();
        }
    }
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    run(folder.path(), "lexicon --wordnet @. --out @lexicon.gz").unwrap();
    let lexicon: Lexicon =
        serde_json::from_reader(GzDecoder::new(File::open(folder.path().join("lexicon.gz")).unwrap()))
            .unwrap();
    let of = |word| lexicon.of(word).iter().collect::<Vec<_>>();
    assert_eq!(of("mice"), [Category::Animal]);
    assert_eq!(of("apples"), [Category::Object, Category::Food]);
    assert_eq!(of("dreadful"), [Category::Negative]);
}
