//! The attention's softmax. Burn's CPU backend takes each exponential alone, so there a backend
//! extension takes them with a polynomial that the compiler vectorises.

use burn::backend::{Backend, Dispatch, Flex, backend_extension, tensor::FloatTensor};
use burn::tensor::{Device, Tensor, TensorData, activation};

use crate::math::{ROUNDER, fold};

/// The softmax along the last dimension.
pub fn softmax(scores: Tensor<4>) -> Tensor<4> {
    match scores.device() == Device::flex() {
        true => Tensor::from_dispatch(Dispatch::row_softmax(scores.into_dispatch())),
        false => activation::softmax(scores, 3),
    }
}

#[backend_extension(Flex)]
trait RowSoftmax: Backend {
    fn row_softmax(scores: FloatTensor<Self>) -> FloatTensor<Self>;
}

impl RowSoftmax for Flex {
    fn row_softmax(scores: FloatTensor<Self>) -> FloatTensor<Self> {
        let shape = scores.layout().shape().clone();
        let mut values: Vec<f32> = scores.to_contiguous().storage()[..shape.num_elements()].to_vec();
        for row in values.chunks_exact_mut(shape[3]) {
            let most = fold(row, f32::MIN, |most, value| if most < value { value } else { most });
            row.iter_mut().for_each(|value| *value = exp(*value - most));
            let share = 1.0 / fold(row, 0.0, |sum, value| sum + value);
            row.iter_mut().for_each(|value| *value *= share);
        }
        FloatTensor::<Self>::from_data(TensorData::new(values, shape))
    }
}

/// `eˣ` for `x` up to 0, as a whole power of two times Taylor's series for the rest. It stops falling
/// at 2⁻⁶⁰, since products that are subnormal are slow.
#[inline(always)]
fn exp(x: f32) -> f32 {
    const TERMS: [f32; 6] = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let power = x * std::f32::consts::LOG2_E;
    let power = if power < -60.0 { -60.0 } else { power };
    let whole = power + ROUNDER;
    let rest = (power - (whole - ROUNDER)) * std::f32::consts::LN_2;
    let series = TERMS.iter().fold(1.0 / 720.0, |sum, term| sum * rest + term);
    f32::from_bits(series.to_bits().wrapping_add(whole.to_bits() << 23))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_burns_own() {
        let values: Vec<f32> = (0..3 * 37).map(|at| (at as f32).sin() * (at * at) as f32 / 100.0).collect();
        let scores = Tensor::<4>::from_data(TensorData::new(values, [1, 3, 1, 37]), &Device::flex());
        let gap: f32 = (softmax(scores.clone()) - activation::softmax(scores, 3)).abs().max().into_scalar();
        assert!(gap < 1e-6, "{gap}");
    }
}
