//! Trains the default model: the lens, the detectors, the judge, the upvote heads and the calibration.
//!
//! The judge learns from the lens's opinions, which would flatter the stories that the lens was fitted
//! on. So each training story is seen through a lens fitted without its question.

mod axes;
mod calibration;
mod cases;
mod descent;
mod detectors;
pub mod evaluate;
mod judge;
mod labels;
mod lens;
mod lessons;
mod loss;
mod material;
mod phrases;
pub mod posting;
mod review;
mod taste;
mod upvotes;

use anyhow::{Context, Result, ensure};
use burn::tensor::Device;
use firstreader::quality::judge::{Case, OUTPUTS, Verdict};
use firstreader::quality::taste::{TASTERS, Taste};
use firstreader::quality::{Fitted, Lens, QualityModel};
use firstreader::readers::ReaderKind;
use firstreader::{Audience, block_on};
use rayon::prelude::*;
use serde::Deserialize;

use crate::corpus::{QualityLabels, Splits, Story};
use crate::encoded::Store;
use cases::Cases;
use labels::Labels;
use material::{Material, Sample, fold};
use phrases::Posts;
use upvotes::Exposure;

/// How much to train on.
#[derive(clap::Args)]
pub struct Options {
    /// For each audience, how many words of unlabelled stories to encode for their upvotes
    #[arg(long, default_value_t = 200_000, value_name = "WORDS")]
    pub upvote_words: usize,
    /// Passes over the training stories for the tasters; the judge makes three times as many
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u16).range(1..))]
    pub epochs: u16,
    /// The readers to try; the one that validates best is kept
    #[arg(long, value_delimiter = ',', default_values_t = ReaderKind::ALL, value_name = "NAMES")]
    pub readers: Vec<ReaderKind>,
}

/// A story before and after it was improved.
#[derive(Deserialize)]
pub struct Revision {
    /// The story before.
    pub draft: String,
    /// The story after.
    pub revision: String,
}

impl Revision {
    /// The pairs in one of this project's own JSON Lines files.
    pub fn all(lines: &str) -> Result<Vec<Self>> {
        Ok(lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
    }
}

/// Fluent sentences that add up to nothing, which no forum's stories would teach the model to notice.
fn machine_stories() -> Result<Vec<Story>> {
    #[derive(Deserialize)]
    struct Row {
        story: String,
        labels: QualityLabels,
    }
    let row = |line| {
        let Row { story, labels } = serde_json::from_str(line)?;
        Ok(Story { question_id: story.clone(), story, labels: Some(labels), ..Story::default() })
    };
    include_str!("../../data/machine-stories.jsonl").lines().map(row).collect()
}

/// Fits on the train split, and chooses and calibrates on the valid split.
pub fn train(corpus: &Splits, store: &Store, options: &Options) -> Result<QualityModel> {
    let (encoder, device) = (store.encoder(), Device::flex());
    let tokenizer = encoder.tokenizer();
    let current = || QualityModel::load(store.files(), encoder, &device);
    let mut train = Material::new("train", &corpus.train, options.upvote_words, store)?;
    let mut valid = Material::new("valid", &corpus.valid, options.upvote_words / 4, store)?;
    for (name, material) in [("train", &mut train), ("valid", &mut valid)] {
        complete_labels(name, material, current, store)?;
        material.add_copies(store)?;
        ensure!(!material.copies.is_empty(), "the {name} split has no text that is a story");
    }
    let mut revisions = Revision::all(include_str!("../../data/revisions-train.jsonl"))?;
    let mut machines = machine_stories()?;
    // They must not outweigh a small corpus.
    revisions.truncate(train.samples.len() / 4);
    machines.truncate(train.samples.len() / 20);
    train.add_stories("Encoding machine-written stories", machines, store)?;
    train.add_revisions(revisions, store)?;

    let exposure = Exposure::fit(&corpus.train);
    let taste = taste::train(&train, &valid, options.epochs.into());
    eprintln!("Fitting the lens");
    let posts = Audience::ALL.map(|audience| Posts::new(&corpus.train, audience, &exposure));
    let plain = lens::unlabelled(&train);
    // There is no fold of the number `TASTERS`, so that lens is fitted on all.
    let without = |held_out: usize| {
        let tasters = taste.tasters.get(held_out..=held_out).unwrap_or(&taste.tasters).to_vec();
        Lens {
            taste: Taste { scales: taste.scales.clone(), tasters },
            phrases: posts.each_ref().map(|posts| posts.fit(train.outside(held_out))),
            ..lens::labelled(plain.clone(), &train, &exposure, train.outside(held_out))
        }
    };
    let mut folds: Vec<Lens> = (0..=TASTERS).into_par_iter().map(without).collect();
    let lens = folds.remove(TASTERS);
    let unbiased = |sample: &Sample| &folds[fold(sample.group)];
    let detectors = detectors::belonging(&train, unbiased, tokenizer);
    let train = Cases::new(&train, unbiased, &detectors, tokenizer);
    let valid = Cases::new(&valid, |_| &lens, &detectors, tokenizer);

    let (config, judge) = judge::train(&train, &valid, &options.readers, options.epochs.into());
    let verdicts = |cases: &[Case]| block_on(config.verdicts(&judge, cases, &device));
    let (on_train, on_valid) = (verdicts(&train.samples())?, verdicts(&valid.samples())?);
    let on_copies: Vec<Verdict> =
        verdicts(&(0..valid.material.copies.len()).map(|copy| valid.copy(copy)).collect::<Vec<_>>())?;
    let [answers, prompts, forum] = Audience::ALL.map(|audience| {
        exposure.model(audience, [(&train, &on_train), (&valid, &on_valid)]).map_or_else(
            || {
                eprintln!(
                    "The corpus has no upvotes for {audience}, so they follow the ratings as they do now"
                );
                current().map(|model| model.fitted.upvotes[audience as usize].without_lens())
            },
            Ok,
        )
    });
    let fitted = Fitted {
        encoder: encoder.fingerprint(),
        known_vectors: block_on(encoder.read(&encoder.known_passages()))?.concat(),
        known_outputs: verdicts(&[(&config.known_case(), None)])?[0].0.into(),
        question_fit: detectors::question_fit(train.material, unbiased, tokenizer),
        upvotes: [answers?, prompts?, forum?],
        calibration: calibration::measure([(&train, &on_train), (&valid, &on_valid)], &on_copies),
        detectors,
        judge: config,
    };
    let model = QualityModel { lens: lens.clone(), judge, fitted, device };
    review::print(valid.material, &model, tokenizer)?;
    Ok(model)
}

/// Gives the current model's opinion in place of each label that a sample lacks, so that a corpus with
/// only some kinds of label changes only those. Unlabelled samples stay so, unless all are.
fn complete_labels(
    name: &str,
    material: &mut Material,
    current: impl Fn() -> firstreader::Result<QualityModel>,
    store: &Store,
) -> Result<()> {
    let given = |labels: &Labels| labels.0.iter().flatten().count();
    let least = usize::from(material.samples.iter().any(|sample| given(&sample.labels) > 0));
    let is_partial = |labels: &Labels| (least..OUTPUTS).contains(&given(labels));
    let count = material.samples.iter().filter(|sample| is_partial(&sample.labels)).count();
    if count == 0 {
        return Ok(());
    }
    eprintln!("{count} {name} stories lack some labels, which the current model supplies");
    let model = current().context("labels are missing, and there is no model to supply them")?;
    let cases = Cases::new(material, |_| &model.lens, &model.fitted.detectors, store.encoder().tokenizer());
    let verdicts = block_on(model.verdicts(&cases.samples()))?;
    for (sample, verdict) in
        material.samples.iter_mut().zip(verdicts).filter(|(sample, _)| is_partial(&sample.labels))
    {
        let supplied = Labels::from_verdict(&verdict);
        sample.labels = Labels(std::array::from_fn(|output| sample.labels.0[output].or(supplied.0[output])));
    }
    Ok(())
}
