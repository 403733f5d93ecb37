//! Fits each audience's upvotes by equation 10's squared error in log upvotes: first from exposure, on
//! every row, and then what is left from the text, on the rows that were encoded.

use std::collections::HashMap;

use firstreader::Audience;
use firstreader::quality::Affine;
use firstreader::quality::judge::Verdict;
use firstreader::quality::upvotes::{Chance, UpvoteModel, text_terms};

use super::affines;
use super::cases::Cases;
use super::material::Sample;
use super::posting::{audience, chance, counts_upvotes};
use crate::corpus::Story;
use crate::ridge::Ridge;
use crate::stats::quantile;

/// An audience with fewer rows than this in a split is not fitted.
const LEAST_ROWS: usize = 3;

/// For each audience that the corpus has upvotes for, the effect of exposure and its typical value.
pub struct Exposure([Option<(Affine, Chance)>; 3]);

impl Exposure {
    pub fn fit(rows: &[Story]) -> Self {
        Self(Audience::ALL.map(|wanted| {
            let rows = rows.iter().filter(|row| counts_upvotes(row) && audience(row) == wanted);
            let (chances, targets): (Vec<Chance>, Vec<[f32; 1]>) =
                rows.filter_map(|row| Some((chance(row), [row.log_upvotes()? as f32]))).unzip();
            let terms: Vec<Vec<f32>> = chances.iter().map(Chance::terms).collect();
            let median = |part: fn(&Chance) -> f32| {
                quantile(&chances.iter().map(part).collect::<Vec<_>>(), 0.5) as f32
            };
            (terms.len() >= LEAST_ROWS).then(|| {
                let typical = Chance {
                    delay: median(|one| one.delay),
                    thread: median(|one| one.thread),
                    views: median(|one| one.views),
                };
                (affines(&Ridge::new(&terms, &targets).solve(5.0)).remove(0), typical)
            })
        }))
    }

    /// A sample's log upvotes less those of its exposure.
    fn residual(&self, sample: &Sample) -> Option<f32> {
        let ((log, chance), (effect, _)) = sample.votes.zip(self.0[sample.audience as usize].as_ref())?;
        Some(log - effect.at(&chance.terms()))
    }

    /// For each sample with upvotes, that residual, and the same less its question's shrunken mean.
    pub fn residuals<'a>(&self, samples: &[&'a Sample]) -> Vec<(&'a Sample, (f32, f32))> {
        let residuals: Vec<(&Sample, f32)> =
            samples.iter().filter_map(|&sample| Some((sample, self.residual(sample)?))).collect();
        let mut groups: HashMap<usize, (f32, f32)> = HashMap::new();
        for (sample, residual) in &residuals {
            let (sum, count) = groups.entry(sample.group).or_insert((0.0, 5.0));
            (*sum, *count) = (*sum + residual, *count + 1.0);
        }
        let both = |(sample, residual): (&'a Sample, f32)| {
            (sample, (residual, residual - groups[&sample.group].0 / groups[&sample.group].1))
        };
        residuals.into_iter().map(both).collect()
    }

    /// An audience's model, fitted on the first split and calibrated on the second, if both have its upvotes.
    pub fn model(
        &self,
        audience: Audience,
        [train, valid]: [(&Cases, &[Verdict]); 2],
    ) -> Option<UpvoteModel> {
        let (exposure, typical) = self.0[audience as usize].clone()?;
        let [train, valid] = [train, valid].map(|(cases, verdicts)| {
            let samples =
                cases.material.samples.iter().enumerate().filter(|(_, sample)| sample.audience == audience);
            let rows = samples.filter_map(|(index, sample)| {
                Some((text_terms(cases.sample(index), &verdicts[index]), sample.votes?))
            });
            rows.collect::<Vec<(Vec<f32>, (f32, Chance))>>()
        });
        if train.len() < LEAST_ROWS || valid.is_empty() {
            return None;
        }
        let (inputs, targets): (Vec<_>, Vec<_>) =
            train.iter().map(|(terms, (log, chance))| (terms, [log - exposure.at(&chance.terms())])).unzip();
        let text = affines(&Ridge::new(&inputs, &targets).standardised().solve(150.0)).remove(0);
        let mut model = UpvoteModel { exposure, text, typical, errors: [0.0; 3] };

        // Errors grow with exposure, so they are taken from the half of the rows whose exposure is nearest to typical.
        let distance = |chance: &Chance| {
            (model.exposure.at(&chance.terms()) - model.exposure.at(&typical.terms())).abs()
        };
        let nearer =
            quantile(&valid.iter().map(|(_, (_, chance))| distance(chance)).collect::<Vec<_>>(), 0.5) as f32;
        let near = valid.iter().filter(|(_, (_, chance))| distance(chance) <= nearer);
        let errors: Vec<f32> =
            near.map(|(terms, (log, chance))| log - model.expected_log(terms, *chance)).collect();
        model.errors = [0.1, 0.5, 0.9].map(|share| quantile(&errors, share) as f32);
        Some(model)
    }
}
