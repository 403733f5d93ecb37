//! The statistics that every evaluation reports.
//!
//! Each takes `f32` or `f64` values. A statistic that is undefined, such as a correlation with a
//! constant or the mean of nothing, is 0, so that no table holds a NaN.

use std::fmt;

use serde::Serialize;

/// Resamples behind a bootstrap interval.
const RESAMPLES: usize = 1000;

/// The arithmetic mean.
pub fn mean<T: Copy + Into<f64>>(values: &[T]) -> f64 {
    values.iter().map(|&value| value.into()).sum::<f64>() / values.len().max(1) as f64
}

/// The sample standard deviation.
pub fn deviation<T: Copy + Into<f64>>(values: &[T]) -> f64 {
    let centre = mean(values);
    let squares: f64 = values.iter().map(|&v| (v.into() - centre).powi(2)).sum();
    (squares / values.len().saturating_sub(1).max(1) as f64).sqrt()
}

/// The share of `outcomes` that are true.
pub fn share(outcomes: &[bool]) -> f64 {
    mean(outcomes)
}

/// Pearson's linear correlation.
pub fn pearson<A: Copy + Into<f64>, B: Copy + Into<f64>>(a: &[A], b: &[B]) -> f64 {
    let (mean_a, mean_b) = (mean(a), mean(b));
    let products: f64 = paired(a, b).map(|(x, y)| (x - mean_a) * (y - mean_b)).sum();
    let spread = deviation(a) * deviation(b);
    // Rounding leaves a constant column a deviation of about 1e-16 of its size.
    if spread <= 1e-12 * (mean_a * deviation(b)).abs().max((mean_b * deviation(a)).abs()) {
        return 0.0;
    }
    products / (a.len() - 1) as f64 / spread
}

/// Spearman's rank correlation, with ties given their mean rank.
pub fn spearman<A: Copy + Into<f64>, B: Copy + Into<f64>>(a: &[A], b: &[B]) -> f64 {
    pearson(&ranks(a), &ranks(b))
}

/// Each value's rank from 1, with ties given their mean rank.
pub fn ranks<T: Copy + Into<f64>>(values: &[T]) -> Vec<f64> {
    let mut sorted: Vec<(f64, usize)> = values.iter().map(|&v| v.into()).zip(0..).collect();
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut ranks = vec![0.0; values.len()];
    let mut below = 0;
    for ties in sorted.chunk_by(|a, b| a.0 == b.0) {
        for &(_, index) in ties {
            ranks[index] = below as f64 + (ties.len() + 1) as f64 / 2.0;
        }
        below += ties.len();
    }
    ranks
}

/// The mean squared error.
pub fn mse<A: Copy + Into<f64>, B: Copy + Into<f64>>(predicted: &[A], actual: &[B]) -> f64 {
    let squares: f64 = paired(predicted, actual).map(|(p, a)| (p - a).powi(2)).sum();
    squares / actual.len().max(1) as f64
}

/// The value below which the share `q` of `values` lies, interpolated linearly.
pub fn quantile<T: Copy + Into<f64>>(values: &[T], q: f64) -> f64 {
    let mut sorted: Vec<f64> = values.iter().map(|&value| value.into()).collect();
    sorted.sort_by(f64::total_cmp);
    let Some(last) = sorted.len().checked_sub(1) else {
        return 0.0;
    };
    let position = q.clamp(0.0, 1.0) * last as f64;
    let (below, above) = (sorted[position as usize], sorted[position.ceil() as usize]);
    below + (above - below) * position.fract()
}

/// The F1 score of the true class.
pub fn f1(predicted: &[bool], actual: &[bool]) -> f64 {
    let hits = paired(predicted, actual).filter(|(p, a)| p * a > 0.0).count();
    let positives = |labels: &[bool]| labels.iter().filter(|&&label| label).count();
    f1_of_counts(hits, positives(predicted), positives(actual))
}

/// The F1 score of `predicted` items against `actual` ones, when `hits` are in both.
pub fn f1_of_counts(hits: usize, predicted: usize, actual: usize) -> f64 {
    2.0 * hits as f64 / (predicted + actual).max(1) as f64
}

/// The mean of the two classes' F1 scores.
pub fn macro_f1(predicted: &[bool], actual: &[bool]) -> f64 {
    let flip = |labels: &[bool]| labels.iter().map(|label| !label).collect::<Vec<_>>();
    (f1(predicted, actual) + f1(&flip(predicted), &flip(actual))) / 2.0
}

/// A measured value with its 95% interval. Prints as `0.612 (0.571 to 0.650)`, to the precision asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The statistic over all the rows.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { value, low, high }, digits) = (self, f.precision().unwrap_or(3));
        write!(f, "{value:.digits$} ({low:.digits$} to {high:.digits$})")
    }
}

/// `statistic` over `rows`, with its percentile bootstrap interval. The same rows always give the same interval.
///
/// Rows must be independent: where they come in groups, make each group a row.
pub fn bootstrap<T: Clone>(rows: &[T], statistic: impl Fn(&[T]) -> f64) -> Estimate {
    let mut rng = fastrand::Rng::with_seed(0);
    let resampled: Vec<f64> = (0..RESAMPLES)
        .map(|_| {
            let draw = |_| rows[rng.usize(..rows.len())].clone();
            statistic(&rows.iter().map(draw).collect::<Vec<_>>())
        })
        .collect();
    Estimate { value: statistic(rows), low: quantile(&resampled, 0.025), high: quantile(&resampled, 0.975) }
}

/// [`bootstrap`] for a statistic of two columns: `bootstrap_paired(&predicted, &actual, spearman)`.
pub fn bootstrap_paired<A: Copy, B: Copy>(
    a: &[A],
    b: &[B],
    statistic: impl Fn(&[A], &[B]) -> f64,
) -> Estimate {
    assert_eq!(a.len(), b.len(), "paired columns must be equally long");
    let rows: Vec<(A, B)> = a.iter().copied().zip(b.iter().copied()).collect();
    bootstrap(&rows, |rows| {
        let (a, b): (Vec<A>, Vec<B>) = rows.iter().copied().unzip();
        statistic(&a, &b)
    })
}

fn paired<A: Copy + Into<f64>, B: Copy + Into<f64>>(a: &[A], b: &[B]) -> impl Iterator<Item = (f64, f64)> {
    assert_eq!(a.len(), b.len(), "paired columns must be equally long");
    a.iter().zip(b).map(|(&x, &y)| (x.into(), y.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn correlations_match_worked_examples() {
        assert_eq!(ranks(&[10.0, 20.0, 10.0, 5.0]), [2.5, 4.0, 2.5, 1.0]);
        assert!((pearson(&[1.0, 2.0, 3.0], &[1.0, 3.0, 2.0]) - 0.5).abs() < 1e-12);
        assert!((spearman(&[1.0, 2.0, 3.0], &[90.0, 4.0, 1.0]) + 1.0).abs() < 1e-12);
    }

    #[test]
    fn undefined_statistics_are_zero() {
        let nothing: [f64; 0] = [];
        assert_eq!(pearson(&[0.1; 3], &[1.0, 2.0, 4.0]), 0.0);
        assert_eq!(spearman(&nothing, &nothing), 0.0);
        assert_eq!(quantile(&nothing, 0.5), 0.0);
        assert_eq!(f1(&[false], &[false]), 0.0);
    }

    #[test]
    fn errors_and_quantiles_match_worked_examples() {
        assert_eq!(mse(&[1.0, 2.0], &[2.0, 5.0]), 5.0);
        assert_eq!(quantile(&[4.0, 1.0, 2.0], 0.75), 3.0);
        assert_eq!(f1(&[true, true, true, false], &[true, false, false, false]), 0.5);
    }

    #[test]
    fn a_bootstrap_interval_has_the_binomial_width() {
        let tosses: Vec<bool> = (0..400).map(|toss| toss % 2 == 0).collect();
        let heads = bootstrap(&tosses, share);
        assert_eq!(heads.value, 0.5);
        assert!((heads.high - heads.low - 2.0 * 1.96 * 0.025).abs() < 0.01);
    }
}
