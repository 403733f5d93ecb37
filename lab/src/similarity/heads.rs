//! Fits one head, choosing each rating's penalty by cross-validation.

use firstreader::math::{dot, weighted_sum};
use firstreader::similarity::head::{Expansion, Head, Spread, on_scale};

use super::RatedPairs;
use crate::ridge::Ridge;
use crate::stats::{Estimate, bootstrap_paired, deviation, mean, mse, quantile, spearman};

const LANDMARKS: usize = 200;
const PENALTIES: [f64; 4] = [0.3, 0.1, 1.0, 10.0];
/// How much harder the signals' own weights are shrunk than the landmarks', whose inputs vary less.
const LINEAR_PENALTY: f64 = 300.0;
/// How far apart the two pairs of an [`Order`] should be rated, and what falling short weighs beside a rated pair.
const MARGIN: f32 = 0.5;
const ORDER_WEIGHT: f32 = 0.3;
/// The bands of ratings in which the errors are measured apart.
const BANDS: usize = 5;
const PAIRS_A_BAND: usize = 100;

/// A rated pair, as a head sees it.
pub struct Example {
    pub signals: Vec<f32>,
    pub overall: f32,
    pub dimensions: [Option<f32>; 6],
    pub fold: usize,
    /// Whether it is from the corpus, and so counts in the reported figure and the ranges.
    pub collected: bool,
}

/// The signals of two pairs, of which one is known to be the more similar.
pub struct Order {
    pub higher: Vec<f32>,
    pub lower: Vec<f32>,
}

/// The head, and its overall rating's Spearman correlation in cross-validation. The last `linear`
/// signals are kept out of the distance to the landmarks.
pub fn fit(examples: &[Example], orders: &[Order], linear: usize) -> (Head, Estimate) {
    let expansion = expansion(examples, linear);
    let inputs: Vec<Vec<f32>> = examples.iter().map(|example| expansion.expand(&example.signals)).collect();
    let output = |label: &dyn Fn(&Example) -> Option<f32>, gaps: &[Vec<f32>]| {
        let rows = examples.iter().zip(&inputs);
        let rows: Vec<Row> =
            rows.filter_map(|(one, inputs)| Some((inputs.as_slice(), label(one)?, one.fold))).collect();
        (rows.len() >= super::FEWEST).then(|| fit_output(&rows, gaps, expansion.scales.len()))
    };
    let gap = |order: &Order| {
        weighted_sum(
            inputs[0].len(),
            [(1.0, expansion.expand(&order.higher)), (-1.0, expansion.expand(&order.lower))],
        )
    };
    let gaps: Vec<Vec<f32>> = orders.iter().map(gap).collect();
    let (overall, held_out) =
        output(&|example| Some(example.overall), &gaps).expect("the caller counted the pairs");
    let dimensions =
        std::array::from_fn(|index| output(&|example| example.dimensions[index], &[]).map(|fit| fit.0));
    let collected = held_out.into_iter().zip(examples).filter(|(_, example)| example.collected);
    let (predicted, actual): (Vec<f32>, Vec<f32>) =
        collected.map(|(rating, example)| (rating, example.overall)).unzip();
    let head = Head { spreads: spreads(&predicted, &actual), expansion, overall, dimensions };
    (head, bootstrap_paired(&predicted, &actual, spearman))
}

fn expansion(examples: &[Example], linear: usize) -> Expansion {
    let scale = |signal: usize| {
        let values: Vec<f32> = examples.iter().map(|example| example.signals[signal]).collect();
        (mean(&values) as f32, (deviation(&values) as f32).max(1e-4))
    };
    let scales: Vec<(f32, f32)> = (0..examples[0].signals.len()).map(scale).collect();
    let width = scales.len() - linear;
    // A landmark's influence falls to 1/e at the mean squared distance between two pairs.
    let mut expansion = Expansion { falloff: 1.0 / (2.0 * width as f32), scales, landmarks: Vec::new() };
    // Two decimals keep the file small.
    let landmark = |example: &Example| {
        expansion
            .standardise(&example.signals[..width])
            .iter()
            .map(|signal| (signal * 100.0).round() / 100.0)
            .collect()
    };
    let chosen = fastrand::Rng::with_seed(0).choose_multiple(examples, LANDMARKS);
    expansion.landmarks = chosen.into_iter().map(landmark).collect();
    expansion
}

/// Inputs, a rating and a fold.
type Row<'a> = (&'a [f32], f32, usize);

/// The weights for one rating, and each row's rating by the weights fitted without its fold.
///
/// Each of `gaps` is the difference of an order's inputs, and has a squared hinge loss: it counts only
/// while it falls short of the margin.
fn fit_output(rows: &[Row], gaps: &[Vec<f32>], signals: usize) -> (Vec<f32>, Vec<f32>) {
    let constant = rows[0].0.len() - 1;
    let mut factors = vec![1.0; constant + 1];
    factors[..signals].fill(LINEAR_PENALTY);
    factors[constant] = 1e-3;
    let problem = |fold: usize, short: &[&Vec<f32>]| {
        // Where every pair is in one fold, there is nothing to hold out.
        let all = rows.iter().all(|row| row.2 == fold);
        let rated = rows.iter().filter(|row| all || row.2 != fold).map(|row| (row.0.to_vec(), [row.1], 1.0));
        // Giving each gap with both signs leaves it no use for a bias.
        let signed = |gap: &Vec<f32>, sign: f32| {
            (weighted_sum(gap.len(), [(sign, gap)]), [sign * MARGIN], ORDER_WEIGHT / 2.0)
        };
        let ordered = short.iter().flat_map(|gap| [signed(gap, 1.0), signed(gap, -1.0)]);
        let (inputs, targets, weights): (Vec<_>, Vec<_>, Vec<_>) = rated.chain(ordered).collect();
        Ridge::weighted(&inputs, &targets, &weights).scaled(&factors)
    };
    let weights = |problem: &Ridge, penalty| {
        let mut model = problem.solve(penalty);
        model.weights[constant] += model.bias[0];
        model.weights
    };
    let mut short = Vec::new();
    for _ in 0..gaps.len().min(3) {
        let current = weights(&problem(RatedPairs::FOLDS, &short), PENALTIES[0]);
        short = gaps.iter().filter(|gap| dot(&current, gap) < MARGIN).collect();
    }
    let without = |fold| problem(fold, &short);
    let problems: Vec<Ridge> = (0..RatedPairs::FOLDS).map(without).collect();
    let actual: Vec<f32> = rows.iter().map(|row| row.1).collect();
    let held_out = |penalty| {
        let fits: Vec<Vec<f32>> = problems.iter().map(|problem| weights(problem, penalty)).collect();
        (penalty, rows.iter().map(|row| on_scale(dot(&fits[row.2], row.0))).collect::<Vec<f32>>())
    };
    let best =
        PENALTIES.into_iter().map(held_out).min_by(|a, b| mse(&a.1, &actual).total_cmp(&mse(&b.1, &actual)));
    let (penalty, ratings) = best.expect("there are penalties");
    (weights(&without(RatedPairs::FOLDS), penalty), ratings)
}

fn spreads(predicted: &[f32], actual: &[f32]) -> Vec<Spread> {
    let mut errors: Vec<(f32, f32)> = predicted.iter().zip(actual).map(|(&p, &a)| (p, a - p)).collect();
    errors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let spread = |band: &[(f32, f32)]| {
        let (ratings, errors): (Vec<f32>, Vec<f32>) = band.iter().copied().unzip();
        let [below, above] = [0.1, 0.9].map(|share| quantile(&errors, share) as f32);
        Spread { rating: mean(&ratings) as f32, below, above }
    };
    let bands = (errors.len() / PAIRS_A_BAND).clamp(1, BANDS);
    errors.chunks(errors.len().div_ceil(bands)).map(spread).collect()
}
