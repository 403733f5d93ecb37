//! A linear SVM by dual coordinate descent, as in LIBLINEAR (Hsieh et al. 2008). smartcore's SVM
//! works through a kernel, which for Table 3's twenty fits takes minutes rather than a second.

use firstreader::math::{add_scaled, dot};

use crate::ridge::Linear;

/// C, for rows whose mean squared length is 1.
const COST: f32 = 10.0;
const PASSES: usize = 100;

/// The separating plane, on whose positive side are the rows labelled true.
pub fn fit(rows: &[Vec<f32>], labels: &[bool]) -> Linear {
    let squares: Vec<f32> = rows.iter().map(|row| dot(row, row)).collect();
    // The bias is the weight of one more input, as long as a typical row.
    let typical = (squares.iter().sum::<f32>() / rows.len() as f32).max(f32::EPSILON);
    let (mut weights, mut bias, mut duals) = (vec![0.0; rows[0].len()], 0.0, vec![0.0_f32; rows.len()]);
    let (mut order, mut rng) = ((0..rows.len()).collect::<Vec<_>>(), fastrand::Rng::with_seed(0));
    for _ in 0..PASSES {
        rng.shuffle(&mut order);
        for &row in &order {
            let sign = if labels[row] { 1.0 } else { -1.0 };
            let shortfall = 1.0 - sign * (dot(&weights, &rows[row]) + bias);
            let dual = (duals[row] + shortfall / (squares[row] + typical)).clamp(0.0, COST / typical);
            let step = sign * (dual - duals[row]);
            add_scaled(&mut weights, step, &rows[row]);
            bias += step * typical;
            duals[row] = dual;
        }
    }
    Linear { weights, bias: vec![bias] }
}
