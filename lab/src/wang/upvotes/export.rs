//! Turns the trained readers into estimators for stories that have not been posted.

use anyhow::Result;
use firstreader::readers::ReaderKind;
use firstreader::readers::cnn::{Calibration, CnnReaders, Exposure, Settings};
use firstreader::{Audience, block_on};

use super::dataset::Example;
use super::{Split, Study};
use crate::stats::{deviation, mean, quantile};
use crate::wang::networks::{Pass, Sample, SharedCnnPass};

/// A trained network's output should need no stretching: its slope is taken to be 1 give or take
/// this, so that a few valid stories cannot turn a reader upside down.
const SLOPE_DOUBT: f64 = 0.3;

impl Study<'_> {
    /// The five readers, each calibrated on each audience's valid stories as if their exposure
    /// were typical. An audience that the corpus lacks gets the calibration of the whole corpus.
    pub fn readers(&self) -> Result<CnnReaders> {
        let (vectors, examples) = (self.vectors()?, self.examples(Split::Unseen));
        let scaler = examples.scaler();
        let exposures = Audience::ALL.map(|audience| {
            let rows = rows_for(audience, &examples.train).into_iter();
            typical(&rows.map(|row| examples.train[row].exposure).collect::<Vec<_>>())
        });
        let valid = [self.samples(Split::Unseen, false)?.valid, self.samples(Split::Unseen, true)?.valid];
        let readers = ReaderKind::ALL
            .iter()
            .map(|&kind| self.reader(kind, Split::Unseen))
            .collect::<Result<Vec<_>>>()?;
        let mut pass = SharedCnnPass::new(vectors, &[]);
        let calibrations = ReaderKind::ALL.map(|kind| {
            let network = readers[kind as usize].clone().into();
            Audience::ALL.map(|audience| {
                let rows = rows_for(audience, &examples.valid);
                let targets: Vec<f32> = rows.iter().map(|&row| examples.valid[row].target).collect();
                let inputs = |row: usize| {
                    scaler.apply(&examples.valid[row].counts.inputs(&exposures[audience as usize]))
                };
                valid.each_ref().map(|samples| {
                    let unposted = |&row: &usize| Sample { inputs: inputs(row), ..samples[row].clone() };
                    calibrate(
                        &pass.predict(&network, &rows.iter().map(unposted).collect::<Vec<_>>())[0],
                        &targets,
                    )
                })
            })
        });
        let mut known_answers = [0.0; _];
        for (answer, reader) in known_answers.iter_mut().zip(&readers) {
            *answer = block_on(reader.known_answer(vectors))?;
        }
        let settings =
            Settings { lexicon: self.inquirer.clone(), scaler, exposures, calibrations, known_answers };
        Ok(CnnReaders { vectors: vectors.clone(), readers, settings })
    }
}

fn rows_for(audience: Audience, examples: &[&Example]) -> Vec<usize> {
    let all = 0..examples.len();
    let own: Vec<usize> = all.clone().filter(|&row| examples[row].exposure.audience == audience).collect();
    if own.len() < 2 { all.collect() } else { own }
}

fn typical(exposures: &[Exposure]) -> Exposure {
    let median =
        |of: fn(&Exposure) -> f32| quantile(&exposures.iter().map(of).collect::<Vec<_>>(), 0.5) as f32;
    Exposure {
        audience: exposures[0].audience,
        views: median(|exposure| exposure.views),
        delay_s: median(|exposure| exposure.delay_s),
        question_upvotes: median(|exposure| exposure.question_upvotes),
    }
}

/// Least squares, with the slope drawn towards 1.
fn calibrate(outputs: &[f32], targets: &[f32]) -> Calibration {
    let (mean_output, mean_target) = (mean(outputs), mean(targets));
    let prior = (deviation(targets).max(1e-3) / SLOPE_DOUBT).powi(2);
    let (mut products, mut squares) = (prior, prior);
    for (&output, &target) in outputs.iter().zip(targets) {
        products += (f64::from(output) - mean_output) * (f64::from(target) - mean_target);
        squares += (f64::from(output) - mean_output).powi(2);
    }
    let slope = products / squares;
    let intercept = mean_target - slope * mean_output;
    let error = |(&output, &target): (&f32, &f32)| f64::from(target) - intercept - slope * f64::from(output);
    let errors: Vec<f64> = outputs.iter().zip(targets).map(error).collect();
    let errors = [0.1, 0.5, 0.9].map(|share| quantile(&errors, share) as f32);
    Calibration { intercept: intercept as f32, slope: slope as f32, errors }
}
