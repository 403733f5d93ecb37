//! Trains and measures the tagger and the subject finder, which stand in for the paper's Frog parser.

mod perceptron;
mod treebank;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use firstreader::features::tagger::{Tag, Tagger, Weights, stem, subjects, tagging};

use crate::encoded::save;
use crate::stats::{Estimate, bootstrap, f1_of_counts};
use perceptron::Perceptron;
use treebank::Sentence;

const EPOCHS: usize = 8;
const TAG_WEIGHTS: usize = 1 << 19;
const SUBJECT_WEIGHTS: usize = 1 << 17;

/// Train the tagger and subject finder on a treebank
#[derive(clap::Args)]
pub struct Args {
    /// The CoNLL-U file to learn from
    pub train: PathBuf,
    /// The CoNLL-U file to measure on
    pub test: PathBuf,
    /// The folder to write the model to
    #[arg(long, value_name = "FOLDER")]
    pub out: PathBuf,
}

/// How well a tagger does on sentences already split into tokens.
pub struct Accuracy {
    /// The share of tokens tagged rightly.
    pub tagging: Estimate,
    /// The F1 score of subject-verb pairs, found from the tagger's own tags.
    pub clauses: Estimate,
}

impl Args {
    /// Trains, saves and measures.
    pub fn train(&self) -> Result<Accuracy> {
        let (train, test) = (treebank::read(&self.train)?, treebank::read(&self.test)?);
        let train: Vec<&Sentence> = train.iter().collect();
        let tagger = Tagger {
            tags: train_tags(&train),
            subjects: train_subjects(&train),
            irregular: irregular(&train),
        };
        save(&self.out, Tagger::FILE, &tagger.save())?;
        Ok(measure(&tagger, &test))
    }

    /// Trains, saves and prints the accuracy.
    pub fn run(self) -> Result<()> {
        let Accuracy { tagging, clauses } = self.train()?;
        println!("Tagging accuracy: {tagging}\nSubject-verb F1: {clauses}");
        Ok(())
    }
}

/// The indices of the examples, shuffled anew for each epoch.
fn epochs(examples: usize) -> impl Iterator<Item = usize> {
    let mut rng = fastrand::Rng::with_seed(0);
    (0..EPOCHS).flat_map(move |_| {
        let mut order: Vec<usize> = (0..examples).collect();
        rng.shuffle(&mut order);
        order
    })
}

fn train_tags(sentences: &[&Sentence]) -> Weights<i8> {
    let mut model = Perceptron::new(TAG_WEIGHTS);
    for sentence in epochs(sentences.len()).map(|index| sentences[index]) {
        let mut tags = Vec::new();
        for word in &sentence.words {
            let features = tagging::features(&sentence.forms, &tags);
            let guess = tagging::best(&model.weights, &features);
            if guess != word.tag {
                model.update(&features, word.tag as usize, 1);
                model.update(&features, guess as usize, -1);
            }
            model.step();
            tags.push(guess);
        }
    }
    model.averaged()
}

/// Each half is tagged by a tagger trained on the other, so that the finder meets real tagging errors.
fn train_subjects(sentences: &[&Sentence]) -> Weights<i8> {
    let (first, second) = sentences.split_at(sentences.len() / 2);
    let mut examples = Vec::new();
    for (half, other) in [(first, second), (second, first)] {
        let tagger = train_tags(other);
        for sentence in half {
            let tags = tagging::tag(&tagger, &sentence.forms);
            for subject in 0..tags.len() {
                let choices = subjects::choices(&sentence.forms, &tags, subject);
                let verb = sentence
                    .clauses
                    .iter()
                    .find(|clause| clause.subject == subject)
                    .map(|clause| clause.verb);
                examples.extend(
                    choices.iter().position(|choice| choice.verb == verb).map(|right| (choices, right)),
                );
            }
        }
    }
    let mut model = Perceptron::new(SUBJECT_WEIGHTS);
    for (choices, right) in epochs(examples.len()).map(|index| &examples[index]) {
        let right = &choices[*right];
        if let Some(wrong) = subjects::best(&model.weights, choices).filter(|guess| guess.verb != right.verb)
        {
            model.update(&right.features, 0, 1);
            model.update(&wrong.features, 0, -1);
        }
        model.step();
    }
    model.averaged()
}

/// The commonest lemma of each verb or noun form, where stemming would not lead to it.
fn irregular(sentences: &[&Sentence]) -> BTreeMap<String, String> {
    let mut counts: BTreeMap<String, BTreeMap<String, usize>> = BTreeMap::new();
    for word in sentences.iter().flat_map(|sentence| &sentence.words) {
        let form = word.text.to_lowercase();
        if Tagger::may_be_irregular(&form, word.tag) {
            *counts.entry(form).or_default().entry(word.lemma.to_lowercase()).or_default() += 1;
        }
    }
    let commonest = |(form, lemmas): (String, BTreeMap<String, usize>)| {
        let (lemma, _) = lemmas.into_iter().max_by_key(|&(_, count)| count)?;
        (lemma != "_" && stem(&form) != stem(&lemma)).then_some((form, lemma))
    };
    counts.into_iter().filter_map(commonest).collect()
}

fn measure(tagger: &Tagger, sentences: &[Sentence]) -> Accuracy {
    let count = |sentence: &Sentence| {
        let tags: Vec<Tag> = tagging::tag(&tagger.tags, &sentence.forms);
        let right = tags.iter().zip(&sentence.words).filter(|(tag, word)| **tag == word.tag).count();
        let found = subjects::find(&tagger.subjects, &sentence.forms, &tags);
        let hits = found.iter().filter(|clause| sentence.clauses.contains(clause)).count();
        [right, tags.len(), hits, found.len(), sentence.clauses.len()]
    };
    let counts: Vec<[usize; 5]> = sentences.iter().map(count).collect();
    let total = |rows: &[[usize; 5]], column: usize| rows.iter().map(|row| row[column]).sum::<usize>();
    Accuracy {
        tagging: bootstrap(&counts, |rows| total(rows, 0) as f64 / total(rows, 1) as f64),
        clauses: bootstrap(&counts, |rows| f1_of_counts(total(rows, 2), total(rows, 3), total(rows, 4))),
    }
}
