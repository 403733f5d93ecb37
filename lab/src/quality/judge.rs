//! Trains the judge under each reader, and keeps the one that validates best.

use burn::module::{Module, Param};
use burn::optim::{AdamWConfig, GradientsParams};
use burn::tensor::{Device, Tensor, TensorData};
use firstreader::quality::Judge;
use firstreader::quality::judge::{JudgeConfig, OUTPUTS, TOPS};
use firstreader::quality::sheet::FEATURES;
use firstreader::readers::ReaderKind;

use super::cases::Cases;
use super::loss::Exercises;
use crate::progress::bar;
use crate::ridge::Ridge;
use crate::stats::{deviation, mean};

/// The labelled cases in a step. The pairs are dealt out over as many steps.
const BATCH: usize = 96;
/// The first learning rate, which falls evenly to nothing.
const RATE: f64 = 5e-3;
const WEIGHT_DECAY: f32 = 0.5;

pub fn train(train: &Cases, valid: &Cases, readers: &[ReaderKind], epochs: usize) -> (JudgeConfig, Judge) {
    let (lessons, checks) = (Exercises::new(train), Exercises::new(valid));
    let scale = |feature: usize| {
        let values: Vec<f32> =
            lessons.labelled.iter().map(|((story, _), _)| story.features[feature]).collect();
        [mean(&values) as f32, (deviation(&values) as f32).max(1e-3)]
    };
    let scales: Vec<[f32; 2]> = (0..FEATURES).map(scale).collect();
    let trained = readers.iter().map(|&reader| {
        let config = JudgeConfig { reader, scales: scales.clone() };
        let (loss, judge) = descend(&config, lessons.clone(), &checks, epochs);
        eprintln!("The {reader} reader's loss on valid: {loss:.4}");
        (loss, config, judge)
    });
    let (_, config, judge) = trained.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a reader to try");
    (config, judge)
}

/// The judge of the epoch with the least loss on `checks`, and that loss.
fn descend(config: &JudgeConfig, mut lessons: Exercises, checks: &Exercises, epochs: usize) -> (f32, Judge) {
    let device = Device::flex().autodiff();
    device.seed(1);
    let mut judge = start(config, &lessons, &device);
    let mut optimiser = AdamWConfig::new().with_weight_decay(WEIGHT_DECAY).init();
    let mut random = fastrand::Rng::with_seed(1);
    let steps = lessons.labelled.len().div_ceil(BATCH).min(lessons.pairs.len());
    let mut best = (f32::INFINITY, judge.valid());
    for epoch in bar(&format!("Training the {} reader", config.reader), epochs).wrap_iter(0..epochs) {
        random.shuffle(&mut lessons.labelled);
        random.shuffle(&mut lessons.pairs);
        for step in 0..steps {
            let part = |count: usize| step * count / steps..(step + 1) * count / steps;
            let mut batch = Exercises {
                labelled: lessons.labelled[part(lessons.labelled.len())].to_vec(),
                pairs: lessons.pairs[part(lessons.pairs.len())].to_vec(),
            };
            // Many drafts come without a question, so half the cases go without theirs.
            batch.labelled.iter_mut().step_by(2).for_each(|one| one.0.1 = None);
            batch.pairs.iter_mut().step_by(2).for_each(|pair| (pair.0.1, pair.1.1) = (None, None));
            let gradients =
                GradientsParams::from_grads(batch.loss(config, &judge, &device).backward(), &judge);
            let left = 1.0 - (epoch * steps + step) as f64 / (epochs * steps) as f64;
            judge = optimiser.step(RATE * left, judge, gradients);
        }
        let candidate = judge.valid();
        let loss: f32 = checks.loss(config, &candidate, &Device::flex()).into_scalar();
        if loss < best.0 {
            best = (loss, candidate);
        }
    }
    best
}

/// A judge whose direct path is the ridge regression of the outputs on the features.
fn start(config: &JudgeConfig, lessons: &Exercises, device: &Device) -> Judge {
    let (mut weights, mut bias) = (Vec::new(), Vec::new());
    for output in 0..OUTPUTS {
        let logit = |label: f32| match TOPS.get(output) {
            Some(top) => 4.4 * ((label - 1.0) / (top - 1.0) - 0.5),
            None => 6.0 * (label - 0.5),
        };
        let rows = lessons.labelled.iter().filter_map(|((story, _), labels)| {
            Some((config.scale(&story.features).collect::<Vec<f32>>(), [logit(labels.0[output]?)]))
        });
        let (inputs, targets): (Vec<_>, Vec<_>) = rows.unzip();
        let model = Ridge::new(&inputs, &targets).solve(300.0);
        weights.extend(model.weights);
        bias.extend(model.bias);
    }
    let by_feature: Vec<f32> =
        (0..FEATURES).flat_map(|feature| weights[feature..].iter().step_by(FEATURES).copied()).collect();
    let mut judge = config.init(device);
    judge.direct.weight =
        Param::from_tensor(Tensor::from_data(TensorData::new(by_feature, [FEATURES, OUTPUTS]), device));
    judge.direct.bias = Some(Param::from_tensor(Tensor::from_floats(&bias[..], device)));
    judge
}
