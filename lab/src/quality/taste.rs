//! Trains the tasters. Of the copies they learn only from nonsense, revisions and those that mean the same:
//! other damage shows between sentences, where only the judge looks.

use burn::module::Module;
use burn::tensor::Device;
use firstreader::encoder::Reading;
use firstreader::quality::taste::{Batch, Serving, TASTERS, Taste, Taster};
use rayon::prelude::*;

use super::descent::{Course, scales};
use super::lessons::Lesson;
use super::loss::Exercises;
use super::material::{Material, Sample};

/// Taster `n` is trained without fold `n`.
pub fn train(train: &Material, valid: &Material, epochs: usize) -> Taste {
    let middles =
        train.samples.iter().map(|one| one.story.reading.vector(one.story.reading.pieces.len() / 2));
    let (scales, checks) = (scales(&middles.collect::<Vec<_>>()), exercises(valid, |_| true));
    let device = Device::flex().autodiff();
    device.seed(1);
    let untrained: Vec<Taster> = (0..TASTERS).map(|_| Taster::new(&device)).collect();
    // Weights are drawn when first read, which must be in one order.
    untrained.iter().for_each(|taster| drop(taster.valid()));

    let forward = |taster: &Taster, readings: &[&Reading], device: &Device| {
        let servings: Vec<Serving> = readings.iter().map(|&reading| (reading, &[None][..])).collect();
        taster.forward(&Batch::new(&servings, &scales, device))
    };
    let trained = untrained.into_par_iter().enumerate().map(|(fold, taster)| {
        let task = format!("Training taster {} of {TASTERS}", fold + 1);
        let course =
            Course { task, epochs, batch: 64, rate: 2e-3, weight_decay: 0.3, pair_weight: 0.1, vary: |_| {} };
        let outside = train.outside(fold);
        course.teach(taster, exercises(train, |sample| outside(sample.group)), &checks, forward)
    });
    let (losses, tasters): (Vec<f32>, _) = trained.unzip();
    eprintln!("The tasters' losses on valid: {losses:.4?}");
    Taste { tasters, scales }
}

fn exercises(material: &Material, keep: impl Fn(&Sample) -> bool) -> Exercises<&Reading> {
    let copy = |index: usize| {
        let copy = &material.copies[index];
        (copy.edit.is_none() || !matches!(copy.lesson, Lesson::Worse(_))).then_some(&copy.story.reading)
    };
    Exercises::new(material, &keep, &keep, |index| &material.samples[index].story.reading, copy)
}
