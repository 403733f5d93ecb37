//! Linear and logistic regression with an L2 penalty. The bias is never penalised.

use faer::linalg::matmul::matmul;
use faer::linalg::solvers::Solve;
use faer::{Accum, Mat, Par, Side};
use firstreader::math::{dot, sigmoid};
use firstreader::quality::Affine;

/// Rows converted to `f64` at a time, which bounds the memory that a fit needs.
const BLOCK: usize = 1024;
/// Newton's method converges in under ten steps unless the classes are separable.
const NEWTON_STEPS: usize = 30;

/// A fitted affine map.
#[derive(Clone, Debug, PartialEq)]
pub struct Linear {
    /// One row of input weights for each output, rows end to end.
    pub weights: Vec<f32>,
    /// One bias for each output.
    pub bias: Vec<f32>,
}

impl Linear {
    /// Every output for one row of inputs.
    pub fn predict(&self, inputs: &[f32]) -> Vec<f32> {
        assert_eq!(inputs.len() * self.bias.len(), self.weights.len());
        let rows = self.weights.chunks(inputs.len()).zip(&self.bias);
        rows.map(|(row, bias)| dot(row, inputs) + bias).collect()
    }

    /// The probability of the true class, for a model from [`logistic`].
    pub fn probability(&self, inputs: &[f32]) -> f32 {
        sigmoid(self.predict(inputs)[0])
    }
}

/// A model of one output, in the form that the engine stores.
impl From<Linear> for Affine {
    fn from(Linear { weights, bias }: Linear) -> Self {
        assert_eq!(bias.len(), 1);
        Self { weights, bias: bias[0] }
    }
}

/// The normal equations of a least-squares problem: gathered once, then solved for any penalty.
///
/// ```text
/// let model = Ridge::new(&inputs, &targets).standardised().solve(10.0);
/// ```
pub struct Ridge {
    gram: Mat<f64>,
    cross: Mat<f64>,
    input_mean: Vec<f64>,
    target_mean: Vec<f64>,
    total_weight: f64,
    /// What each input's penalty is multiplied by.
    penalties: Vec<f64>,
}

impl Ridge {
    /// Gathers rows of `inputs` with their rows of `targets`. There must be at least one.
    pub fn new(inputs: &[impl AsRef<[f32]>], targets: &[impl AsRef<[f32]>]) -> Self {
        Self::weighted(inputs, targets, &vec![1.0; inputs.len()])
    }

    /// As [`Ridge::new`], with a weight on each row's squared error.
    pub fn weighted(inputs: &[impl AsRef<[f32]>], targets: &[impl AsRef<[f32]>], weights: &[f32]) -> Self {
        let inputs: Vec<&[f32]> = inputs.iter().map(AsRef::as_ref).collect();
        let targets: Vec<&[f32]> = targets.iter().map(AsRef::as_ref).collect();
        Self::gather(&inputs, &targets, weights)
    }

    fn gather(inputs: &[&[f32]], targets: &[&[f32]], weights: &[f32]) -> Self {
        assert!(!inputs.is_empty() && inputs.len() == targets.len());
        assert_eq!(inputs.len(), weights.len());
        let total_weight = weights.iter().map(|&weight| f64::from(weight)).sum();
        let input_mean = column_means(inputs, weights, total_weight);
        let target_mean = column_means(targets, weights, total_weight);
        let width = input_mean.len();
        let mut gram = Mat::zeros(width, width);
        let mut cross = Mat::zeros(width, target_mean.len());
        for start in (0..inputs.len()).step_by(BLOCK) {
            let block = |rows: &[&[f32]], mean: &[f64]| {
                Mat::from_fn(mean.len(), BLOCK.min(rows.len() - start), |column, row| {
                    let centred = f64::from(rows[start + row][column]) - mean[column];
                    centred * f64::from(weights[start + row].sqrt())
                })
            };
            let (x, y) = (block(inputs, &input_mean), block(targets, &target_mean));
            matmul(&mut gram, Accum::Add, &x, x.transpose(), 1.0, Par::Seq);
            matmul(&mut cross, Accum::Add, &x, y.transpose(), 1.0, Par::Seq);
        }
        let penalties = vec![1.0; width];
        Self { gram, cross, input_mean, target_mean, total_weight, penalties }
    }

    /// Penalises as if every input had unit variance. The fitted model still takes raw inputs.
    pub fn standardised(mut self) -> Self {
        for (input, penalty) in self.penalties.iter_mut().enumerate() {
            let variance = self.gram[(input, input)] / self.total_weight;
            if variance > 1e-12 {
                *penalty *= variance;
            }
        }
        self
    }

    /// Multiplies each input's penalty by its factor, to shrink some inputs harder than others.
    pub fn scaled(mut self, factors: &[f64]) -> Self {
        assert_eq!(factors.len(), self.penalties.len());
        for (penalty, factor) in self.penalties.iter_mut().zip(factors) {
            *penalty *= factor;
        }
        self
    }

    /// Minimises the summed squared error plus `penalty`, which must be positive, times the squared weights.
    pub fn solve(&self, penalty: f64) -> Linear {
        let solution = self.penalised(penalty).solve(&self.cross);
        let mut model = Linear { weights: Vec::new(), bias: Vec::new() };
        for (output, mean) in self.target_mean.iter().enumerate() {
            let weights = solution.col_as_slice(output);
            let at_mean: f64 = weights.iter().zip(&self.input_mean).map(|(w, x)| w * x).sum();
            model.weights.extend(weights.iter().map(|&weight| weight as f32));
            model.bias.push((mean - at_mean) as f32);
        }
        model
    }

    /// The variance of each weight, then of the bias, for targets with noise of variance 1.
    /// Exact for ordinary least squares, that is, for a negligible `penalty`.
    pub fn variances(&self, penalty: f64) -> Vec<f64> {
        let width = self.input_mean.len();
        let inverse = self.penalised(penalty).solve(Mat::<f64>::identity(width, width));
        let mean = &self.input_mean;
        let cells = (0..width).flat_map(|i| (0..width).map(move |j| (i, j)));
        let at_mean: f64 = cells.map(|(i, j)| mean[i] * inverse[(i, j)] * mean[j]).sum();
        let weights = (0..width).map(|input| inverse[(input, input)]);
        weights.chain([at_mean + 1.0 / self.total_weight]).collect()
    }

    fn penalised(&self, penalty: f64) -> impl Solve<f64> {
        let mut gram = self.gram.clone();
        for (input, factor) in self.penalties.iter().enumerate() {
            gram[(input, input)] += penalty * factor;
        }
        gram.llt(Side::Lower).expect("finite inputs and a positive penalty give a definite matrix")
    }
}

/// Ridge logistic regression, by iteratively reweighted least squares: minimises the summed log loss
/// plus `penalty / 2` times the squared weights of the standardised inputs.
pub fn logistic(inputs: &[impl AsRef<[f32]>], labels: &[bool], penalty: f64) -> Linear {
    let scales = Ridge::new(inputs, &vec![[0.0]; inputs.len()]).standardised().penalties;
    let mut model = Linear { weights: vec![0.0; scales.len()], bias: vec![0.0] };
    let mut logits = vec![0.0_f32; inputs.len()];
    for _ in 0..NEWTON_STEPS {
        let (targets, weights): (Vec<[f32; 1]>, Vec<f32>) = (logits.iter().zip(labels))
            .map(|(logit, &label)| {
                let p = sigmoid(*logit);
                let curvature = (p * (1.0 - p)).max(1e-5);
                ([logit + (f32::from(label) - p) / curvature], curvature)
            })
            .unzip();
        model = Ridge::weighted(inputs, &targets, &weights).scaled(&scales).solve(penalty);
        let next: Vec<f32> = inputs.iter().map(|row| model.predict(row.as_ref())[0]).collect();
        if next.iter().zip(&logits).all(|(new, old)| (new - old).abs() < 1e-3) {
            break;
        }
        logits = next;
    }
    model
}

fn column_means(rows: &[&[f32]], weights: &[f32], total_weight: f64) -> Vec<f64> {
    let mut means = vec![0.0; rows[0].len()];
    for (row, &weight) in rows.iter().zip(weights) {
        assert_eq!(row.len(), means.len(), "rows must be equally wide");
        let share = f64::from(weight) / total_weight;
        for (mean, &value) in means.iter_mut().zip(*row) {
            *mean += share * f64::from(value);
        }
    }
    means
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(actual: &[f32], expected: &[f32]) {
        let near = actual.iter().zip(expected).all(|(a, e)| (a - e).abs() < 1e-3);
        assert!(near, "{actual:?} is not {expected:?}");
    }

    #[test]
    fn recovers_two_outputs_despite_a_constant_input() {
        let mut rng = fastrand::Rng::with_seed(1);
        let inputs: Vec<_> = (0..BLOCK + 7).map(|_| [rng.f32(), rng.f32(), 1.0]).collect();
        let targets: Vec<_> = inputs.iter().map(|[x, y, _]| [2.0 * x - y + 3.0, *y]).collect();
        let model = Ridge::new(&inputs, &targets).standardised().solve(1e-6);
        assert_near(&model.weights, &[2.0, -1.0, 0.0, 0.0, 1.0, 0.0]);
        assert_near(&model.bias, &[3.0, 0.0]);
    }

    #[test]
    fn the_penalty_shrinks_the_slope_and_spares_the_bias() {
        let model = Ridge::new(&[[-1.0], [1.0]], &[[9.0], [11.0]]).solve(2.0);
        assert_near(&model.predict(&[1.0]), &[10.5]);
    }

    #[test]
    fn logistic_regression_finds_each_groups_odds() {
        let inputs = [[0.0], [0.0], [0.0], [0.0], [5.0], [5.0]];
        let model = logistic(&inputs, &[true, false, false, false, true, false], 1e-6);
        assert_near(&[model.probability(&[0.0]), model.probability(&[5.0])], &[0.25, 0.5]);
    }
}
