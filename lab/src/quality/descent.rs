//! Gradient descent on exercises, for the tasters and the judge alike.

use burn::module::Module;
use burn::optim::{AdamWConfig, GradientsParams};
use burn::tensor::{Device, Tensor};
use firstreader::math::centroid;
use firstreader::quality::Scales;

use super::loss::Exercises;
use crate::progress::bar;

/// A small corpus is dealt out in smaller batches, to give about this many steps an epoch.
const LEAST_STEPS: usize = 50;
const LEAST_BATCH: usize = 8;
/// The parts in which the loss on valid is taken, which bounds its memory.
const CHECKED_AT_ONCE: usize = 128;

/// How a network learns.
pub struct Course<C> {
    /// What the progress bar says.
    pub task: String,
    pub epochs: usize,
    /// The labelled cases in a step. The pairs are dealt out over as many steps.
    pub batch: usize,
    /// The first learning rate, which falls evenly to nothing.
    pub rate: f64,
    pub weight_decay: f32,
    /// What the pairs weigh beside the labels.
    pub pair_weight: f32,
    /// A change to each batch before it is learned.
    pub vary: fn(&mut Exercises<C>),
}

impl<C: Copy> Course<C> {
    /// The network of the epoch with the least loss on `checks`, and that loss.
    pub fn teach<M: Module>(
        &self,
        mut network: M,
        mut lessons: Exercises<C>,
        checks: &Exercises<C>,
        forward: impl Fn(&M, &[C], &Device) -> Tensor<2>,
    ) -> (f32, M) {
        let loss = |network: &M, some: &Exercises<C>, device: &Device| {
            some.loss(forward(network, &some.cases(), device), self.pair_weight)
        };
        let mut optimiser = AdamWConfig::new().with_weight_decay(self.weight_decay).init();
        let mut random = fastrand::Rng::with_seed(1);
        let count = lessons.labelled.len();
        let steps = count.div_ceil((count / LEAST_STEPS).clamp(LEAST_BATCH, self.batch));
        let mut best = (f32::INFINITY, network.valid());
        for epoch in bar(&self.task, self.epochs).wrap_iter(0..self.epochs) {
            random.shuffle(&mut lessons.labelled);
            random.shuffle(&mut lessons.pairs);
            for (step, mut batch) in lessons.parts(steps).enumerate() {
                (self.vary)(&mut batch);
                let gradients = loss(&network, &batch, &Device::flex().autodiff()).backward();
                let gradients = GradientsParams::from_grads(gradients, &network);
                let left = 1.0 - (epoch * steps + step) as f64 / (self.epochs * steps) as f64;
                network = optimiser.step(self.rate * left, network, gradients);
            }
            let (candidate, parts) = (network.valid(), checks.labelled.len().div_ceil(CHECKED_AT_ONCE));
            let losses = checks.parts(parts).map(|part| loss(&candidate, &part, &Device::flex()));
            let loss = losses.map(|loss| loss.into_scalar::<f32>()).sum::<f32>() / parts as f32;
            if loss < best.0 {
                best = (loss, candidate);
            }
        }
        best
    }
}

/// The scales of some rows of inputs.
pub fn scales(rows: &[&[f32]]) -> Scales {
    let means = centroid(rows);
    let mut squares = vec![0.0; means.len()];
    for row in rows {
        squares
            .iter_mut()
            .zip(row.iter().zip(&means))
            .for_each(|(sum, (x, mean))| *sum += (x - mean).powi(2));
    }
    let deviations = squares.into_iter().map(|sum| (sum / rows.len() as f32).sqrt().max(1e-3));
    Scales(means.into_iter().zip(deviations).map(Into::into).collect())
}
