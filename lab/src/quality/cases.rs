//! A split's samples and copies, pooled as the judge reads them.

use firstreader::encoder::Tokenizer;
use firstreader::quality::Lens;
use firstreader::quality::judge::Case;
use firstreader::quality::lens::DIRECTIONS;
use firstreader::quality::sheet::{Detectors, Pooled, Sheet};
use firstreader::quality::signals::Study;
use rayon::prelude::*;

use super::material::{Encoded, Material, Sample};

pub struct Cases<'a> {
    pub material: &'a Material,
    /// For each sample, its story and its question.
    samples: Vec<(Pooled, Option<[f32; DIRECTIONS]>)>,
    copies: Vec<Pooled>,
}

impl<'a> Cases<'a> {
    /// Pools each text through the lens of its sample.
    pub fn new<'l>(
        material: &'a Material,
        lens: impl Fn(&Sample) -> &'l Lens + Sync,
        detectors: &Detectors,
        tokenizer: &Tokenizer,
    ) -> Self {
        let pool = |story: &Encoded, sample: &Sample| {
            Sheet::new(&Study::new(story.text(), lens(sample), tokenizer), detectors).pool(None)
        };
        let samples = material.samples.par_iter().map(|sample| {
            let question =
                sample.question.map(|question| lens(sample).view(&material.questions[question].mean()));
            (pool(&sample.story, sample), question)
        });
        let copies =
            material.copies.par_iter().map(|copy| pool(&copy.story, &material.samples[copy.original]));
        Self { material, samples: samples.collect(), copies: copies.collect() }
    }

    pub fn sample(&self, index: usize) -> Case<'_> {
        (&self.samples[index].0, self.samples[index].1.as_ref())
    }

    pub fn samples(&self) -> Vec<Case<'_>> {
        (0..self.samples.len()).map(|index| self.sample(index)).collect()
    }

    /// A copy under its original's question.
    pub fn copy(&self, index: usize) -> Case<'_> {
        (&self.copies[index], self.sample(self.material.copies[index].original).1)
    }
}
