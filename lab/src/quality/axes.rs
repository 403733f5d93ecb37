//! The axes along which passages vary most, and those that best tell stories apart.

use faer::{Mat, MatRef, Side};
use firstreader::encoder::WIDTH;
use firstreader::math::{add_scaled, centroid, dot};
use firstreader::quality::Affine;
use firstreader::quality::voice::{AXES, Voices};

/// Added to every variance within stories, as a share of the median one, since few passages cannot fix them all.
const SHRINKAGE: f32 = 0.1;

/// The mean outer product of vectors.
fn scatter(vectors: &[Vec<f32>]) -> Mat<f32> {
    let values = vectors.concat();
    let rows = MatRef::from_row_major_slice(&values, vectors.len(), WIDTH);
    rows.transpose() * rows / faer::Scale(vectors.len().max(1) as f32)
}

fn less(vectors: &[Vec<f32>], centre: &[f32]) -> Vec<Vec<f32>> {
    let mut vectors = vectors.to_vec();
    vectors.iter_mut().for_each(|vector| add_scaled(vector, -1.0, centre));
    vectors
}

/// The eigenvalues and, in columns, the eigenvectors, the largest last.
fn eigen(matrix: Mat<f32>) -> (Vec<f32>, Mat<f32>) {
    let eigen = matrix.self_adjoint_eigen(Side::Lower).expect("the vectors are finite");
    (eigen.S().column_vector().iter().map(|value| value.max(1e-5)).collect(), eigen.U().to_owned())
}

/// The last `count` columns, from the last, as functions that are zero at `centre`.
fn functions(columns: Mat<f32>, centre: &[f32], count: usize) -> Vec<Affine> {
    let function = |weights: &[f32]| Affine { bias: -dot(weights, centre), weights: weights.into() };
    (0..WIDTH).rev().take(count).map(|column| function(columns.col_as_slice(column))).collect()
}

/// `count` principal axes of passage vectors, at unit variance.
pub fn principal(passages: &[Vec<f32>], count: usize) -> Vec<Affine> {
    let centre = centroid(passages);
    let (variances, axes) = eigen(scatter(&less(passages, &centre)));
    functions(
        Mat::from_fn(WIDTH, WIDTH, |row, column| axes[(row, column)] / variances[column].sqrt()),
        &centre,
        count,
    )
}

/// The discriminants, from the passage vectors of each story.
pub fn voices(stories: &[Vec<Vec<f32>>]) -> Voices {
    let passages = stories.concat();
    let centre = centroid(&passages);
    let total = scatter(&less(&passages, &centre));
    let departures: Vec<Vec<f32>> = stories.iter().flat_map(|story| less(story, &centroid(story))).collect();
    let unbiased = passages.len() as f32 / (passages.len() - stories.len()).max(1) as f32;
    let (variances, axes) = eigen(scatter(&departures) * faer::Scale(unbiased));
    let floor = SHRINKAGE * variances[WIDTH / 2];
    let whiten =
        Mat::from_fn(WIDTH, WIDTH, |row, column| axes[(row, column)] / (variances[column] + floor).sqrt());
    let (variances, axes) = eigen(whiten.transpose() * total * &whiten);
    let spreads = variances.iter().rev().take(AXES).map(|variance| (variance - 1.0).max(0.01)).collect();
    Voices { axes: functions(whiten * axes, &centre, AXES), spreads }
}
