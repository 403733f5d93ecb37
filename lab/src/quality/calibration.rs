//! Measures the range, the noise and the reference stories on the valid split.

use firstreader::Audience;
use firstreader::quality::Reference;
use firstreader::quality::calibration::Calibration;
use firstreader::quality::judge::Verdict;

use super::lessons::Lesson;
use super::material::Material;
use crate::stats::quantile;

/// An audience with fewer stories than this is ranked among all audiences'.
const LEAST_REFERENCES: usize = 20;

/// From the verdicts on the split's samples and on its copies.
pub fn measure(valid: &Material, samples: &[Verdict], copies: &[Verdict]) -> Calibration {
    let stories: Vec<_> =
        valid.samples.iter().zip(samples).filter(|(sample, _)| sample.labels.is_scored_story()).collect();
    let errors: Vec<f32> = stories
        .iter()
        .filter_map(|(sample, verdict)| Some(sample.labels.score()? - verdict.score()))
        .collect();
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
    Calibration {
        errors: [0.1, 0.9].map(|share| quantile(&errors, share) as f32),
        noise: if shifts.is_empty() { 0.0 } else { quantile(&shifts, 0.9) as f32 },
        references: Audience::ALL.map(reference),
    }
}
