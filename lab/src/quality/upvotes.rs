//! Fits each audience's upvotes by equation 10's squared error in log upvotes: first from exposure, on
//! every row, and then what is left from the text, on the rows that were encoded.

use std::collections::HashMap;

use firstreader::Audience;
use firstreader::quality::Affine;
use firstreader::quality::judge::Verdict;
use firstreader::quality::upvotes::{Chance, UpvoteModel};

use super::cases::Cases;
use super::material::Sample;
use super::posting::{audience, votes};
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
            let rows = rows.iter().filter(|row| audience(row) == wanted);
            let (chances, targets): (Vec<Chance>, Vec<[f32; 1]>) =
                rows.filter_map(votes).map(|(log, chance)| (chance, [log])).unzip();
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
                (Ridge::new(&terms, &targets).solve(5.0).into(), typical)
            })
        }))
    }

    /// A sample's log upvotes less those of its exposure.
    pub fn residual(&self, sample: &Sample) -> Option<f32> {
        self.beyond(sample.audience, sample.votes?)
    }

    /// The same for a row that was not encoded.
    pub fn residual_of(&self, row: &Story) -> Option<f32> {
        self.beyond(audience(row), votes(row)?)
    }

    fn beyond(&self, audience: Audience, (log, chance): (f32, Chance)) -> Option<f32> {
        Some(log - self.0[audience as usize].as_ref()?.0.at(&chance.terms()))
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
                Some((cases.text_terms(index, &verdicts[index]), sample.votes?))
            });
            rows.collect::<Vec<(Vec<f32>, (f32, Chance))>>()
        });
        if train.len() < LEAST_ROWS || valid.is_empty() {
            return None;
        }
        let (inputs, targets): (Vec<_>, Vec<_>) =
            train.iter().map(|(terms, (log, chance))| (terms, [log - exposure.at(&chance.terms())])).unzip();
        let text = Ridge::new(&inputs, &targets).standardised().solve(150.0).into();
        let bounds = [0.0, 1.0].map(|share| quantile(targets.as_flattened(), share) as f32);
        let mut model = UpvoteModel { exposure, text, bounds, typical, errors: [0.0; 3] };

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

/// Each residual less the shrunken mean of its group.
pub fn within_questions(residuals: &[(usize, f32)]) -> Vec<f32> {
    let mut groups: HashMap<usize, (f32, f32)> = HashMap::new();
    for &(group, residual) in residuals {
        let (sum, count) = groups.entry(group).or_insert((0.0, 5.0));
        (*sum, *count) = (*sum + residual, *count + 1.0);
    }
    residuals.iter().map(|(group, residual)| residual - groups[group].0 / groups[group].1).collect()
}
