//! Table 4: distributions fitted to upvotes by maximum likelihood.

use std::f64::consts::{PI, TAU};

use crate::stats::quantile;
use crate::wang::markdown::table;

const ITERATIONS: usize = 300;

/// Counts are whole numbers, so a component of a mixture could close in on one of them and have any
/// likelihood at all. No density may pass this, just as no count's probability can.
const MOST_DENSITY: f64 = 1.0;

/// A density over upvotes. Pareto, with `x_m` = 1, and log-normal are over 1 + upvotes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Density {
    Pareto { shape: f64 },
    LogNormal { mean: f64, deviation: f64 },
    Exponential { rate: f64 },
    HalfNormal { deviation: f64 },
    Gaussian { mean: f64, deviation: f64 },
}

use Density::*;

impl Density {
    /// The logarithm of the density at a count.
    pub fn log(self, count: f64) -> f64 {
        let normal = |x: f64, mean: f64, deviation: f64| {
            -0.5 * ((x - mean) / deviation).powi(2) - (deviation * TAU.sqrt()).ln()
        };
        match self {
            Pareto { shape } => shape.ln() - (shape + 1.0) * count.ln_1p(),
            LogNormal { mean, deviation } => normal(count.ln_1p(), mean, deviation) - count.ln_1p(),
            Exponential { rate } => rate.ln() - rate * count,
            HalfNormal { deviation } => normal(count, 0.0, deviation) + 2f64.ln(),
            Gaussian { mean, deviation } => normal(count, mean, deviation),
        }
    }

    /// The likeliest density of this family for counts with the given weights.
    pub fn fit(self, weighted: &[(f64, f64)]) -> Self {
        let total = weighted.iter().map(|(_, weight)| weight).sum::<f64>().max(f64::MIN_POSITIVE);
        let mean_of = |of: &dyn Fn(f64) -> f64| {
            weighted.iter().map(|&(count, weight)| weight * of(count)).sum::<f64>() / total
        };
        let moments = |of: fn(f64) -> f64| {
            let mean = mean_of(&of);
            (mean, mean_of(&|count| (of(count) - mean).powi(2)).sqrt().max(1.0 / MOST_DENSITY / TAU.sqrt()))
        };
        match self {
            Pareto { .. } => Pareto { shape: mean_of(&f64::ln_1p).recip().min(MOST_DENSITY) },
            Exponential { .. } => Exponential { rate: mean_of(&|count| count).recip().min(MOST_DENSITY) },
            HalfNormal { .. } => {
                HalfNormal { deviation: mean_of(&|count| count * count).max(2.0 / PI).sqrt() }
            }
            LogNormal { .. } => {
                let (mean, deviation) = moments(f64::ln_1p);
                LogNormal { mean, deviation }
            }
            Gaussian { .. } => {
                let (mean, deviation) = moments(|count| count);
                Gaussian { mean, deviation }
            }
        }
    }

    fn parameters(self) -> usize {
        if matches!(self, LogNormal { .. } | Gaussian { .. }) { 2 } else { 1 }
    }
}

/// Each distinct count, ascending, with how often it occurs.
pub fn tally(counts: &[f64]) -> Vec<(f64, f64)> {
    let mut sorted = counts.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as f64)).collect()
}

/// The negative log-likelihood of a mixture after expectation-maximisation from `start`.
fn mixture(start: &[Density], tally: &[(f64, f64)]) -> f64 {
    let stories: f64 = tally.iter().map(|(_, stories)| stories).sum();
    let mut parts: Vec<(f64, Density)> =
        start.iter().map(|&density| (1.0 / start.len() as f64, density)).collect();
    let mut loss = 0.0;
    for _ in 0..ITERATIONS {
        let mut shares = vec![Vec::new(); parts.len()];
        loss = 0.0;
        for &(count, weight) in tally {
            let logs: Vec<f64> =
                parts.iter().map(|(share, density)| share.ln() + density.log(count)).collect();
            let most = logs.iter().copied().fold(f64::MIN, f64::max);
            let total = most + logs.iter().map(|log| (log - most).exp()).sum::<f64>().ln();
            loss -= weight * total;
            for (shares, log) in shares.iter_mut().zip(logs) {
                shares.push((count, weight * (log - total).exp()));
            }
        }
        for (part, shares) in parts.iter_mut().zip(&shares) {
            *part = (shares.iter().map(|(_, weight)| weight).sum::<f64>() / stories, part.1.fit(shares));
        }
    }
    loss
}

/// The seven fits to non-negative counts, beside the published ones.
pub fn table4(counts: &[f64]) -> String {
    const PAPER_STORIES: f64 = 28_320.0;
    let gaussian =
        |share| Gaussian { mean: quantile(counts, share), deviation: 1.0 + quantile(counts, share) };
    let (pareto, exponential) =
        (Pareto { shape: 0.5 }, Exponential { rate: 1.0 / (1.0 + quantile(counts, 0.5)) });
    let fits = [
        ("Pareto", 133_514.0, vec![pareto]),
        ("Log-normal", 144_765.0, vec![LogNormal { mean: 0.0, deviation: 1.0 }]),
        ("Exponential", 187_594.0, vec![exponential]),
        ("Half-normal", 221_202.0, vec![HalfNormal { deviation: 1.0 }]),
        ("Pareto + Exponential", 132_848.0, vec![pareto, exponential]),
        ("Gaussian", 238_675.0, vec![gaussian(0.5)]),
        ("5 Gaussians", 139_462.0, [0.2, 0.6, 0.8, 0.95, 0.995].map(gaussian).into()),
    ];
    let (tally, stories) = (tally(counts), counts.len() as f64);
    let rows = fits.map(|(name, published, start)| {
        let loss = mixture(&start, &tally);
        let parameters = start.iter().map(|density| density.parameters() + 1).sum::<usize>() - 1;
        let criterion = 2.0 * loss + parameters as f64 * stories.ln();
        format!(
            "{name} | {published} | {:.3} | {loss:.0} | {:.3} | {parameters} | {criterion:.0}",
            published / PAPER_STORIES,
            loss / stories
        )
    });
    table("distribution | paper's NLL | a story | NLL | a story | parameters | BIC", rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pareto_counts(shape: f64) -> Vec<f64> {
        (0..2000).map(|rank| ((f64::from(rank) + 0.5) / 2000.0).powf(-1.0 / shape) - 1.0).collect()
    }

    #[test]
    fn a_fit_recovers_the_distribution_that_made_the_counts() {
        let tally = tally(&pareto_counts(0.6));
        let Pareto { shape } = Pareto { shape: 1.0 }.fit(&tally) else { unreachable!() };
        assert!((shape - 0.6).abs() < 0.01, "{shape}");
        // A Pareto distribution's entropy is 1 + 1/shape - ln(shape).
        let loss = mixture(&[Pareto { shape: 1.0 }], &tally) / 2000.0;
        assert!((loss - (1.0 + 1.0 / 0.6 - 0.6_f64.ln())).abs() < 0.01, "{loss}");
    }

    #[test]
    fn a_mixture_finds_two_humps() {
        let tally = tally(&[9.0, 10.0, 11.0, 99.0, 100.0, 101.0]);
        let start = [0.0, 150.0].map(|mean| Gaussian { mean, deviation: 50.0 });
        let expected = 6.0 * (2f64.ln() + 0.5 + 0.5 * (TAU * 2.0 / 3.0).ln());
        assert!((mixture(&start, &tally) - expected).abs() < 1e-6);
    }

    #[test]
    fn counts_that_are_all_alike_give_finite_figures() {
        let table = table4(&[0.0; 20]);
        assert!(!table.contains("NaN") && !table.contains("inf"), "{table}");
    }
}
