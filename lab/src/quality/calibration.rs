//! Measures the range, the noise and the reference stories.

use firstreader::Audience;
use firstreader::quality::Reference;
use firstreader::quality::calibration::Calibration;
use firstreader::quality::judge::Verdict;

use super::cases::Cases;
use super::lessons::Lesson;
use super::material::Sample;
use crate::ridge::Ridge;
use crate::stats::quantile;

/// An audience with fewer stories than this is ranked among all audiences'.
const LEAST_REFERENCES: usize = 20;

/// An audience's own range needs this many stories.
const LEAST_ERRORS: usize = 200;

/// How far a story's label is above its score.
struct Miss {
    audience: Audience,
    length: f32,
    error: f32,
}

fn misses(cases: &Cases, verdicts: &[Verdict]) -> Vec<Miss> {
    let samples = cases.material.samples.iter().zip(verdicts).enumerate();
    let miss = |(index, (sample, verdict)): (usize, (&Sample, &Verdict))| {
        let labels =
            Some(sample.labels).filter(|labels| labels.is_scored_story() && !sample.is_rated_second)?;
        let error = labels.score()? - verdict.score();
        Some(Miss { audience: sample.audience, length: cases.sample(index).0.length(), error })
    };
    samples.filter_map(miss).collect()
}

/// Sets how the range differs by length and audience from both splits, since valid alone is too small for
/// that, and then its size from valid.
fn fit_ranges(calibration: &mut Calibration, train: &[Miss], valid: &[Miss]) {
    let all = || train.iter().chain(valid);
    let (lengths, sizes): (Vec<_>, Vec<_>) = all().map(|miss| ([miss.length], [miss.error.abs()])).unzip();
    let line = Ridge::new(&lengths, &sizes).solve(10.0);
    calibration.widening = line.weights[0] / line.bias[0].max(0.01);
    let even = |miss: &Miss| miss.error / calibration.width(miss.length);
    let shapes = Audience::ALL.map(|audience| {
        let has_enough = all().filter(|miss| miss.audience == audience).count() >= LEAST_ERRORS;
        let own: Vec<f32> = all().filter(|miss| miss.audience == audience || !has_enough).map(even).collect();
        [(quantile(&own, 0.1) as f32).min(-0.01), (quantile(&own, 0.9) as f32).max(0.01)]
    });
    let reach = |miss: &Miss| even(miss) / shapes[miss.audience as usize][usize::from(miss.error > 0.0)];
    let size = quantile(&valid.iter().map(reach).collect::<Vec<_>>(), 0.8) as f32;
    eprintln!("The ranges on valid are {size:.2} times as wide as on both splits");
    calibration.errors = shapes.map(|shape| shape.map(|error| error * size));
}

/// From the verdicts on each split's samples, and on valid's copies.
pub fn measure([train, (cases, samples)]: [(&Cases, &[Verdict]); 2], copies: &[Verdict]) -> Calibration {
    let valid = cases.material;
    let stories: Vec<_> =
        valid.samples.iter().zip(samples).filter(|(sample, _)| sample.labels.is_scored_story()).collect();
    let same = valid.copies.iter().zip(copies).filter(|(copy, _)| copy.lesson == Lesson::Same);
    let shifts: Vec<f32> =
        same.map(|(copy, verdict)| (verdict.score() - samples[copy.original].score()).abs()).collect();
    let reference = |audience: Audience| {
        let has_enough =
            stories.iter().filter(|(sample, _)| sample.audience == audience).count() >= LEAST_REFERENCES;
        let own = stories.iter().filter(|(sample, _)| sample.audience == audience || !has_enough);
        let scores: Vec<f32> = own.map(|(_, verdict)| verdict.score()).collect();
        let quantiles =
            (0..=100).map(|percent| quantile(&scores, f64::from(percent) / 100.0) as f32).collect();
        Reference { audience, count: scores.len(), quantiles }
    };
    let mut calibration = Calibration {
        errors: Default::default(),
        widening: 0.0,
        noise: if shifts.is_empty() { 0.0 } else { quantile(&shifts, 0.9) as f32 },
        references: Audience::ALL.map(reference),
    };
    fit_ranges(&mut calibration, &misses(train.0, train.1), &misses(cases, samples));
    calibration
}
