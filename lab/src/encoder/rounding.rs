//! Rounds weights to four bits so that a layer's outputs, not its weights, change least: the method of
//! Frantar et al., "GPTQ" (2022), with the busiest inputs rounded first.

use anyhow::Result;
use faer::linalg::solvers::DenseSolveCore;
use faer::{Mat, MatRef, Side};
use firstreader::encoder::Embeddings;
use firstreader::encoder::linear::{GROUP, Packed};
use firstreader::math::{add_scaled, centroid};
use half::f16;
use rayon::prelude::*;

use super::checkpoint::Weights;

/// Added to the inputs' variances, as a share of their mean, so that rare inputs are not ignored.
const DAMPING: f64 = 0.02;

/// A number as a model file will hold it.
fn stored(value: f32) -> f32 {
    f16::from_f32(value).to_f32()
}

fn level(weight: f32, scale: f32) -> f32 {
    if scale == 0.0 { 0.0 } else { (weight / scale).round().clamp(-8.0, 7.0) }
}

/// The scale with the least weighted squared error. A negative one gives the spare level to the other side.
fn best_scale(weights: &[f32], importance: &[f32]) -> f32 {
    let extreme = weights.iter().copied().max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0);
    let error = |scale: f32| -> f32 {
        let errors = weights.iter().map(|&weight| weight - scale * level(weight, scale));
        errors.zip(importance).map(|(error, importance)| importance * error * error).sum()
    };
    let tried =
        (0..14).map(|step| stored(-extreme / (7.4 + 0.2 * step as f32))).map(|scale| (error(scale), scale));
    tried.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |best| best.1)
}

/// Rounds token embeddings about their mean, which moves into the positions.
pub fn embeddings(tokens: &[&[f32]], mut positions: Vec<f32>) -> Embeddings {
    let width = tokens[0].len();
    let mean = centroid(tokens);
    positions.chunks_mut(width).for_each(|position| add_scaled(position, 1.0, &mean));
    let centred: Vec<f32> = tokens.iter().flat_map(|row| row.iter().zip(&mean).map(|(a, b)| a - b)).collect();
    let scales: Vec<f32> = centred.par_chunks(GROUP).map(|group| best_scale(group, &[1.0; GROUP])).collect();
    let half = |index: usize| (level(centred[index], scales[index / GROUP]) + 8.0) as u8;
    let levels = (0..centred.len()).step_by(2).map(|index| half(index) | half(index + 1) << 4).collect();
    Embeddings { width, levels, scales, positions }
}

/// Rounds a layer, given rows of inputs that it has `seen`.
pub fn linear(weights: &Weights, mut seen: Vec<f32>) -> Result<Packed> {
    let inputs = weights.rows.len() / weights.bias.len();
    let centre: Vec<f32> =
        centroid(&seen.chunks(inputs).collect::<Vec<_>>()).into_iter().map(stored).collect();
    seen.chunks_mut(inputs).for_each(|row| add_scaled(row, -1.0, &centre));
    let count = seen.len() / inputs;
    let seen = MatRef::from_row_major_slice(&seen, count, inputs);
    let spread = seen.transpose() * seen;
    // The fourth root shares an input's size evenly between activations and weights.
    let typical = spread.diagonal().column_vector().sum() / inputs as f32;
    let gain: Vec<f32> =
        (0..inputs).map(|at| stored((spread[(at, at)] / typical + 0.05).powf(-0.25))).collect();
    let spread = |a: usize, b: usize| {
        let damping = if a == b { DAMPING } else { 0.0 };
        (f64::from(spread[(a, b)] / typical) + damping) * f64::from(gain[a] * gain[b])
    };
    let importance: Vec<f32> = (0..inputs).map(|at| spread(at, at) as f32).collect();
    let mut order: Vec<usize> = (0..inputs).collect();
    order.sort_by(|&a, &b| importance[b].total_cmp(&importance[a]));
    let inverse = Mat::from_fn(inputs, inputs, |a, b| spread(order[a], order[b])).llt(Side::Lower)?.inverse();
    let factor = inverse.llt(Side::Lower)?;
    // For each input in turn, how its rounding error is best made up for by those after it.
    let amends = |step: usize| -> Vec<f32> {
        let column = factor.L().col(step);
        (step + 1..inputs).map(|later| (column[later] / column[step]) as f32).collect()
    };
    let amends: Vec<Vec<f32>> = (0..inputs).map(amends).collect();

    let round_row = |row: &[f32]| {
        let row: Vec<f32> = row.iter().zip(&gain).map(|(weight, gain)| weight / gain).collect();
        let scales: Vec<f32> =
            row.chunks(GROUP).zip(importance.chunks(GROUP)).map(|(w, i)| best_scale(w, i)).collect();
        let mut pending: Vec<f32> = order.iter().map(|&input| row[input]).collect();
        let mut levels = vec![0; inputs];
        for (step, &input) in order.iter().enumerate() {
            let scale = scales[input / GROUP];
            let level = level(pending[step], scale);
            let error = pending[step] - level * scale;
            levels[input] = level as i8;
            add_scaled(&mut pending[step + 1..], -error, &amends[step]);
        }
        (levels, scales)
    };
    let rows: Vec<(Vec<i8>, Vec<f32>)> = weights.rows.par_chunks(inputs).map(round_row).collect();
    let bias = weights.rows.chunks(inputs).zip(&weights.bias);
    let bias = bias.map(|(row, bias)| bias + firstreader::math::dot(row, &centre)).collect();
    Ok(Packed::new(centre, gain, bias, |input, output| {
        (rows[output].0[input], rows[output].1[input / GROUP])
    }))
}
