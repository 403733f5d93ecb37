//! Arithmetic on plain slices, written so that it vectorises.

use burn::tensor::{Device, Tensor, TensorData};

use crate::{Error, Result};

/// Adding 1.5 × 2²³ leaves the nearest integer in a float's lowest bits.
pub(crate) const ROUNDER: f32 = 12_582_912.0;

/// Folds values in eight lanes, for an operation whose order matters little.
#[inline(always)]
pub(crate) fn fold(values: &[f32], start: f32, step: impl Fn(f32, f32) -> f32) -> f32 {
    let (eights, rest) = values.as_chunks::<8>();
    let lanes =
        eights.iter().fold([start; 8], |lanes, eight| std::array::from_fn(|at| step(lanes[at], eight[at])));
    lanes.into_iter().chain(rest.iter().copied()).fold(start, &step)
}

/// The dot product.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut lanes = [0.0; 16];
    for (a, b) in a.iter().zip(b) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

/// The cosine of the angle between two vectors, or zero if either is zero.
pub fn cosine(a: &[f32], b: &[f32]) -> f32 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(f32::MIN_POSITIVE)
}

/// Scales a vector to length one, unless it is zero.
pub fn normalise(vector: &mut [f32]) {
    let scale = 1.0 / dot(vector, vector).sqrt().max(1e-12);
    vector.iter_mut().for_each(|value| *value *= scale);
}

/// The vector scaled to length one, unless it is zero.
pub fn unit(mut vector: Vec<f32>) -> Vec<f32> {
    normalise(&mut vector);
    vector
}

/// Adds `weight` times `vector` to `sum`.
pub fn add_scaled(sum: &mut [f32], weight: f32, vector: &[f32]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += weight * value);
}

/// The sum of vectors that are `width` wide, each times its weight.
pub fn weighted_sum<V: AsRef<[f32]>>(width: usize, vectors: impl IntoIterator<Item = (f32, V)>) -> Vec<f32> {
    let mut sum = vec![0.0; width];
    vectors.into_iter().for_each(|(weight, vector)| add_scaled(&mut sum, weight, vector.as_ref()));
    sum
}

/// The mean of vectors of one width.
pub fn centroid<V: AsRef<[f32]>>(vectors: &[V]) -> Vec<f32> {
    let width = vectors.first().map_or(0, |vector| vector.as_ref().len());
    weighted_sum(width, vectors.iter().map(|vector| (1.0 / vectors.len() as f32, vector)))
}

/// The logistic function.
pub fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

/// Rows that are `width` wide, laid end to end, as a tensor.
pub fn matrix(values: Vec<f32>, width: usize, device: &Device) -> Tensor<2> {
    let rows = values.len() / width;
    Tensor::from_data(TensorData::new(values, [rows, width]), device)
}

/// A tensor's numbers, from whichever device holds it. One that is not finite is the device's fault.
pub async fn read_back<const D: usize>(tensor: Tensor<D>) -> Result<Vec<f32>> {
    let data = tensor.into_data_async().await.map_err(|cause| Error::Backend(cause.to_string()))?;
    let values: Vec<f32> = data.try_into_vec().map_err(|cause| Error::Backend(cause.to_string()))?;
    match values.iter().all(|value| value.is_finite()) {
        true => Ok(values),
        false => Err(Error::Backend("it gave a number that is not finite".into())),
    }
}
