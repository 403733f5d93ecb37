//! Active learning: which texts a bagged committee agrees on least.

use anyhow::Result;

use super::Labelled;
use super::learners::{Features, Learner};

/// The classifiers in the committee.
pub const MEMBERS: usize = 11;

/// For each text of `pool`, how many members take it for a story. Each member is a logistic
/// regression on its own bootstrap sample of `train`.
pub fn votes(features: Features, train: &[Labelled], pool: &[&[u32]]) -> Result<Vec<usize>> {
    let [rows, pool] = features.rows(train, pool);
    let mut rng = fastrand::Rng::with_seed(0);
    let mut votes = vec![0; pool.len()];
    for _ in 0..MEMBERS {
        let drawn = (0..rows.len()).map(|_| rng.usize(..rows.len()));
        let (rows, labels): (Vec<_>, Vec<_>) = drawn.map(|row| (rows[row].clone(), train[row].1)).unzip();
        for (votes, is_story) in votes.iter_mut().zip(Learner::Logistic.predict(&rows, &labels, &pool)?) {
            *votes += usize::from(is_story);
        }
    }
    Ok(votes)
}

/// The indices of the `count` texts whose votes are split most evenly.
pub fn least_agreed(votes: &[usize], count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..votes.len()).collect();
    order.sort_by_key(|&index| (2 * votes[index]).abs_diff(MEMBERS));
    order.truncate(count);
    order
}
