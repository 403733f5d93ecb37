//! A split's samples and copies, pooled as the judge reads them.

use firstreader::encoder::Tokenizer;
use firstreader::quality::Lens;
use firstreader::quality::judge::{Case, Verdict};
use firstreader::quality::lens::DIRECTIONS;
use firstreader::quality::sheet::{Detectors, Pooled, Sheet};
use firstreader::quality::signals::Study;
use firstreader::quality::upvotes::text_terms;
use rayon::prelude::*;

use super::material::{Encoded, Material, Sample};

pub struct Cases<'a> {
    pub material: &'a Material,
    /// For each sample, its story and its question.
    samples: Vec<(Pooled, Option<[f32; DIRECTIONS]>)>,
    copies: Vec<Pooled>,
    /// For each sample, the lens that it was seen through.
    lenses: Vec<&'a Lens>,
}

impl<'a> Cases<'a> {
    /// Pools each text through the lens of its sample.
    pub fn new(
        material: &'a Material,
        lens: impl Fn(&Sample) -> &'a Lens + Sync,
        detectors: &Detectors,
        tokenizer: &Tokenizer,
    ) -> Self {
        let pool = |story: &Encoded, sample: &Sample| {
            Sheet::new(&Study::new(story.text(), lens(sample), tokenizer), detectors).pool([None]).remove(0)
        };
        let samples = material.samples.par_iter().map(|sample| {
            let question =
                sample.question.map(|question| lens(sample).view(&material.questions[question].mean()));
            (pool(&sample.story, sample), question)
        });
        let copies =
            material.copies.par_iter().map(|copy| pool(&copy.story, &material.samples[copy.original]));
        let lenses = material.samples.iter().map(&lens).collect();
        Self { material, samples: samples.collect(), copies: copies.collect(), lenses }
    }

    pub fn sample(&self, index: usize) -> Case<'_> {
        (&self.samples[index].0, self.samples[index].1.as_ref())
    }

    pub fn samples(&self) -> Vec<Case<'_>> {
        (0..self.samples.len()).map(|index| self.sample(index)).collect()
    }

    /// What a sample's upvotes are estimated from.
    pub fn text_terms(&self, index: usize, verdict: &Verdict) -> Vec<f32> {
        let sample = &self.material.samples[index];
        let phrases = &self.lenses[index].phrases[sample.audience as usize];
        text_terms(&sample.story.doc, phrases, self.sample(index), verdict)
    }

    /// A copy under its original's question.
    pub fn copy(&self, index: usize) -> Case<'_> {
        (&self.copies[index], self.sample(self.material.copies[index].original).1)
    }
}
