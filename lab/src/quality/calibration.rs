//! Measures the range, the noise and the reference stories on the valid split.

use firstreader::Audience;
use firstreader::quality::Reference;
use firstreader::quality::calibration::Calibration;
use firstreader::quality::judge::Verdict;

use super::cases::Cases;
use super::labels::Labels;
use super::lessons::Lesson;
use crate::ridge::Ridge;
use crate::stats::quantile;

/// An audience with fewer stories than this is ranked among all audiences'.
const LEAST_REFERENCES: usize = 20;

/// From the verdicts on the split's samples and on its copies.
pub fn measure(cases: &Cases, samples: &[Verdict], copies: &[Verdict]) -> Calibration {
    let valid = cases.material;
    let stories: Vec<_> =
        valid.samples.iter().zip(samples).filter(|(sample, _)| sample.labels.is_scored_story()).collect();
    let error = |index: usize| {
        let labels = Some(valid.samples[index].labels).filter(Labels::is_scored_story)?;
        Some(([cases.sample(index).0.length()], labels.score()? - samples[index].score()))
    };
    let (lengths, errors): (Vec<[f32; 1]>, Vec<f32>) = (0..samples.len()).filter_map(error).unzip();
    let sizes =
        Ridge::new(&lengths, &errors.iter().map(|error| [error.abs()]).collect::<Vec<_>>()).solve(10.0);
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
        errors: [0.0; 2],
        widening: sizes.weights[0] / sizes.bias[0].max(0.01),
        noise: if shifts.is_empty() { 0.0 } else { quantile(&shifts, 0.9) as f32 },
        references: Audience::ALL.map(reference),
    };
    let even: Vec<f32> =
        errors.iter().zip(lengths).map(|(error, [length])| error / calibration.width(length)).collect();
    calibration.errors = [0.1, 0.9].map(|share| quantile(&even, share) as f32);
    calibration
}
