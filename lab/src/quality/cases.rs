//! A split's samples and copies, pooled as the judge reads them.

use firstreader::encoder::Tokenizer;
use firstreader::quality::Lens;
use firstreader::quality::judge::{Case, Verdict};
use firstreader::quality::lens::DIRECTIONS;
use firstreader::quality::sheet::{Detectors, Pooled, Sheet};
use firstreader::quality::signals::Study;
use firstreader::quality::upvotes::text_terms;
use rayon::prelude::*;

use super::material::{Copy, Encoded, Material, Sample};
use crate::edits::Edit;

pub struct Cases<'a> {
    pub material: &'a Material,
    /// For each sample, its story and its question.
    samples: Vec<(Pooled, Option<[f32; DIRECTIONS]>)>,
    /// For each copy, its story. One with a foreign passage is also pooled without that, and without another.
    copies: Vec<Vec<Pooled>>,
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
        let pool = |story: &Encoded, sample: &Sample, left_out: Vec<Option<usize>>| {
            Sheet::new(&Study::new(story.text(), lens(sample), tokenizer), detectors).pool(left_out)
        };
        let samples = material.samples.par_iter().map(|sample| {
            let question =
                sample.question.map(|question| lens(sample).view(&material.questions[question].mean()));
            (pool(&sample.story, sample, vec![None]).remove(0), question)
        });
        let copies = material
            .copies
            .par_iter()
            .map(|copy| pool(&copy.story, &material.samples[copy.original], left_out(copy)));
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
        self.copy_without(index, 0)
    }

    /// Each copy with a foreign passage: without it, and without one of its own.
    pub fn choices(&self) -> impl Iterator<Item = [Case<'_>; 2]> {
        let foreign = (0..self.copies.len()).filter(|&index| self.copies[index].len() > 1);
        foreign.map(|index| [1, 2].map(|part| self.copy_without(index, part)))
    }

    fn copy_without(&self, index: usize, part: usize) -> Case<'_> {
        (&self.copies[index][part], self.sample(self.material.copies[index].original).1)
    }
}

/// What to leave out of a copy: nothing; then, if it has a foreign passage, that one and another.
fn left_out(copy: &Copy) -> Vec<Option<usize>> {
    let Some(inserted) = copy.inserted.filter(|_| copy.edit == Some(Edit::ForeignPassage)) else {
        return vec![None];
    };
    let Encoded { doc, reading } = &copy.story;
    let middle = inserted.start.midpoint(inserted.end);
    let piece = reading.pieces.partition_point(|piece| doc.locate(piece.range.clone()).end < middle);
    let (foreign, passages) = (reading.pieces[piece].passage, copy.story.passages().count());
    let others = (0..passages).filter(|&passage| passage != foreign).collect::<Vec<_>>();
    let other = fastrand::Rng::with_seed(copy.original as u64).choice(others);
    other.map_or(vec![None], |other| vec![None, Some(foreign), Some(other)])
}
