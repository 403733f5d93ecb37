//! Training of the paper's networks on equation 10, the squared error of log upvotes.

mod backward;
mod cnn;
mod plain;

use anyhow::{Result, ensure};
use burn::grad_clipping::GradientClippingConfig;
use burn::module::Module;
use burn::optim::{AdamWConfig, GradientsParams};
use burn::tensor::{Device, Gradients, Tensor, TensorData};

pub use cnn::SharedCnnPass;
pub use plain::{FeaturesOnly, Recurrent};

use crate::stats::mse;

const BATCH: usize = 32;
const PEAK_RATE: f64 = 2e-3;
const WEIGHT_DECAY: f32 = 0.05;

/// One story as a network takes it.
#[derive(Clone)]
pub struct Sample {
    /// The question's words, as rows of the word vectors.
    pub question: Vec<u32>,
    /// The story's words, likewise.
    pub story: Vec<u32>,
    /// The other features, scaled.
    pub inputs: Vec<f32>,
    /// Log upvotes, less their training mean.
    pub target: f32,
}

/// A way to run a network forward and backward.
pub trait Pass {
    /// The network, which may have several heads that each predict the target.
    type Network: Module;

    /// An untrained network.
    fn init(&self, device: &Device) -> Self::Network;

    /// `[batch, heads]`.
    fn forward(&mut self, network: &Self::Network, batch: &[&Sample], device: &Device) -> Tensor<2>;

    /// The parameters' gradients, after the last forward pass's loss has been taken backward.
    fn gradients(&mut self, network: &Self::Network, gradients: Gradients) -> GradientsParams {
        GradientsParams::from_grads(gradients, network)
    }

    /// Each head's predictions for `samples`, from a network that is not being trained.
    fn predict(&mut self, network: &Self::Network, samples: &[Sample]) -> Vec<Vec<f32>> {
        let samples: Vec<_> = samples.iter().collect();
        let batches = samples.chunks(BATCH).map(|batch| self.forward(network, batch, &Device::flex()));
        Tensor::cat(batches.collect(), 0).iter_dim(1).map(|head| head.into_data().iter().collect()).collect()
    }

    /// Trains a network, and gives for each head the network as it was after that head's best epoch.
    fn fit(&mut self, train: &[Sample], valid: &[Sample], epochs: usize) -> Result<Vec<Self::Network>> {
        let device = Device::flex().autodiff();
        device.seed(0);
        let mut network = self.init(&device);
        let clipping = Some(GradientClippingConfig::Norm(1.0));
        let mut optimizer =
            AdamWConfig::new().with_weight_decay(WEIGHT_DECAY).with_grad_clipping(clipping).init();
        let (mut order, mut rng) = (train.iter().collect::<Vec<_>>(), fastrand::Rng::with_seed(0));
        let targets: Vec<f32> = valid.iter().map(|sample| sample.target).collect();
        let mut best: Vec<(f64, Self::Network)> = Vec::new();
        for epoch in 0..epochs {
            rng.shuffle(&mut order);
            for (index, batch) in order.chunks(BATCH).enumerate() {
                let errors = self.forward(&network, batch, &device)
                    - stack(batch, |sample| std::slice::from_ref(&sample.target), &device);
                let gradients = self.gradients(&network, errors.square().mean().backward());
                let progress = (epoch * train.len() + index * BATCH) as f64 / (epochs * train.len()) as f64;
                network = optimizer.step(PEAK_RATE * (1.0 - progress), network, gradients);
            }
            let trained = network.valid();
            let errors: Vec<f64> =
                self.predict(&trained, valid).iter().map(|head| mse(head, &targets)).collect();
            eprintln!("epoch {} of {epochs}: valid MSE {errors:.3?}", epoch + 1);
            ensure!(errors.iter().all(|error| error.is_finite()), "training diverged");
            best.resize(errors.len(), (f64::INFINITY, trained.clone()));
            for (best, error) in best.iter_mut().zip(errors).filter(|(best, error)| *error < best.0) {
                *best = (error, trained.clone());
            }
        }
        Ok(best.into_iter().map(|(_, network)| network).collect())
    }
}

/// A matrix with one row from each sample.
fn stack(batch: &[&Sample], row: impl Fn(&Sample) -> &[f32], device: &Device) -> Tensor<2> {
    rows(batch.iter().flat_map(|sample| row(sample)).copied().collect(), batch.len(), device)
}

/// A matrix of `count` rows.
fn rows(values: Vec<f32>, count: usize, device: &Device) -> Tensor<2> {
    let shape = [count, values.len() / count];
    Tensor::from_data(TensorData::new(values, shape), device)
}
