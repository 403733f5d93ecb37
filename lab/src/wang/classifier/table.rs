//! Table 3, on texts chosen as the paper chose them, with a corpus's labels in its annotators' place.

use anyhow::{Result, ensure};
use firstreader::readers::cnn::WordVectors;

use super::committee::{least_agreed, votes};
use super::learners::{Features, Learner};
use super::{Labelled, Scores, label, labelled, pair};
use crate::corpus::Splits;
use crate::stats::{bootstrap_paired, f1, share};
use crate::wang::cache::{Cache, fingerprint};
use crate::wang::markdown::table;
use crate::wang::positive;
use crate::wang::terms::Terms;

const FOLDS: usize = 10;

/// The sizes of the story classifiers.
#[derive(Clone, Copy, Debug, Hash, clap::Args)]
#[group(id = "classifier-sizes")]
pub struct Sizes {
    /// Trees in the story classifier's forest (the paper: 500)
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    pub classifier_trees: u16,
    /// Words that the story classifier counts
    #[arg(long, default_value_t = 500, value_parser = positive)]
    pub classifier_words: usize,
}

/// The fewest labelled training texts that Table 3 is made from.
pub const LEAST_LABELS: usize = 4 * FOLDS;

/// The seven classifiers under cross-validation, then what active learning gains on test texts.
pub fn table3(corpus: &Splits, vectors: &WordVectors, sizes: Sizes, cache: &Cache) -> Result<String> {
    let seen = |part: &[crate::corpus::Story]| {
        fingerprint(part.iter().map(|story| (&story.story, label(story))).collect::<Vec<_>>())
    };
    cache.get("classifiers", (seen(&corpus.train), seen(&corpus.test), vectors.checksum(), sizes), || {
        let mut terms = Terms::default();
        let (train, test) = (labelled(&mut terms, &corpus.train)?, labelled(&mut terms, &corpus.test)?);
        let (mut train, test, rows) = (pair(&train.0, &train.1), pair(&test.0, &test.1), terms.rows(vectors));
        ensure!(train.len() >= LEAST_LABELS, "Table 3 needs {LEAST_LABELS} labelled training texts");
        let dbow = Features::Vectors(vectors, &rows);
        fastrand::Rng::with_seed(0).shuffle(&mut train);
        let (first, pool) = train.split_at(1000.min(train.len() / 2));
        let count = first.len() * 2 / 5;
        let picked =
            least_agreed(&votes(dbow, first, &texts(pool))?, count).into_iter().map(|index| pool[index]);
        let active: Vec<_> = first.iter().copied().chain(picked).collect();

        let actual = labels(&test);
        let on_test = |name: String, predicted: Vec<bool>| {
            format!("{name} | {}", bootstrap_paired(&predicted, &actual, f1))
        };
        let logistic = |train| Learner::Logistic.classify(dbow, train, &texts(&test));
        let majority =
            votes(dbow, first, &texts(&test))?.into_iter().map(|votes| 2 * votes > super::committee::MEMBERS);
        let learning = [
            on_test("calling every text a story".into(), vec![true; test.len()]),
            on_test(format!("LR + DBoW on {} random texts", first.len()), logistic(first)?),
            on_test("the committee on the same".into(), majority.collect()),
            on_test(format!("LR + DBoW with {count} more at random"), logistic(&train[..active.len()])?),
            on_test(format!("LR + DBoW with the {count} least agreed on"), logistic(&active)?),
        ];
        Ok(format!(
            "{} texts, {:.0}% of them stories.\n\n{}\n{}",
            active.len(),
            100.0 * share(&labels(&active)),
            cross_validated(&active, dbow, sizes)?,
            table(&format!("active learning | F1 on {} test texts", test.len()), learning)
        ))
    })
}

fn cross_validated(all: &[Labelled], dbow: Features, sizes: Sizes) -> Result<String> {
    let (forest, counts) =
        (Learner::Forest(sizes.classifier_trees), Features::Counts(sizes.classifier_words));
    let combinations = [
        ("LR + BoW | 0.790 | 0.916 | 0.847", Learner::Logistic, counts),
        ("LR + TF-IDF | 0.593 | 1.0 | 0.744", Learner::Logistic, Features::TfIdf(sizes.classifier_words)),
        ("LR + DBoW | 0.775 | 0.869 | 0.815", Learner::Logistic, dbow),
        ("RF + BoW | 0.773 | 0.946 | 0.850", forest, counts),
        ("RF + DBoW | 0.804 | 0.881 | 0.840", forest, dbow),
        ("SVM + BoW | 0.832 | 0.818 | 0.827", Learner::Svm, counts),
        ("SVM + DBoW | 0.799 | 0.868 | 0.832", Learner::Svm, dbow),
    ];
    let mut rows =
        vec![format!("every text a story |  |  |  | {}", Scores::of(&vec![true; all.len()], &labels(all)))];
    for (published, learner, features) in combinations {
        let (mut predicted, mut actual) = (Vec::new(), Vec::new());
        for fold in 0..FOLDS {
            let part = |held: bool| -> Vec<_> {
                (0..all.len())
                    .filter(|index| (index % FOLDS == fold) == held)
                    .map(|index| all[index])
                    .collect()
            };
            predicted.extend(learner.classify(features, &part(false), &texts(&part(true)))?);
            actual.extend(labels(&part(true)));
        }
        rows.push(format!("{published} | {}", Scores::of(&predicted, &actual)));
    }
    Ok(table("classifier | paper's precision | paper's recall | paper's F1 | precision | recall | F1", rows))
}

fn texts<'a>(labelled: &[Labelled<'a>]) -> Vec<&'a [u32]> {
    labelled.iter().map(|&(text, _)| text).collect()
}

fn labels(labelled: &[Labelled]) -> Vec<bool> {
    labelled.iter().map(|&(_, label)| label).collect()
}
