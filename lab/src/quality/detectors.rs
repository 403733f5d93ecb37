//! Fits the logistic models that notice a foreign passage, a seam, and the wrong question.

use firstreader::encoder::Tokenizer;
use firstreader::quality::question::fit_measures;
use firstreader::quality::sheet::Detectors;
use firstreader::quality::signals::Study;
use firstreader::quality::signals::belonging::{Contrast, of_blocks, of_cuts};
use firstreader::quality::{Affine, Lens};
use firstreader::text::Span;
use rayon::prelude::*;

use super::material::{Copy, Material, Sample};
use crate::edits::Edit;
use crate::ridge::logistic;

/// The most stories that the question's fit learns from.
const MOST_ANSWERS: usize = 4_000;

/// A logistic model, or one that always gives `fallback` if the rows lack either class.
fn fit(rows: Vec<(Vec<f32>, bool)>, fallback: f32) -> Affine {
    let (inputs, labels): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    match labels.contains(&true) && labels.contains(&false) {
        true => logistic(&inputs, &labels, 3.0).into(),
        false => Affine { weights: Vec::new(), bias: fallback },
    }
}

pub fn belonging<'l>(
    material: &Material,
    lens: impl Fn(&Sample) -> &'l Lens + Sync,
    tokenizer: &Tokenizer,
) -> Detectors {
    // Each copy gives the one contrast that lies nearest to what was put in, and its original gives the others.
    let detector = |edit: Edit, contrasts: fn(&Study) -> Vec<Contrast>, miss: fn(Span, Span) -> f32| {
        let rows = |copy: &Copy| {
            let lens = lens(&material.samples[copy.original]);
            let study = Study::new(copy.story.text(), lens, tokenizer);
            let missed = |one: &Contrast| {
                let range = study.pieces()[one.pieces.start].range.start
                    ..study.pieces()[one.pieces.end - 1].range.end;
                copy.inserted.map_or(1.0, |inserted| miss(copy.story.doc.locate(range), inserted))
            };
            let nearest = contrasts(&study).into_iter().min_by(|a, b| missed(a).total_cmp(&missed(b)));
            let original = Study::new(material.samples[copy.original].story.text(), lens, tokenizer);
            let sound = contrasts(&original).into_iter().map(|one| (one.measures, false));
            sound
                .chain(nearest.filter(|one| missed(one) < 0.4).map(|one| (one.measures, true)))
                .collect::<Vec<_>>()
        };
        fit(
            material.copies.par_iter().filter(|copy| copy.edit == Some(edit)).flat_map_iter(rows).collect(),
            -8.0,
        )
    };
    Detectors {
        foreign: detector(Edit::ForeignPassage, of_blocks, |block, inserted| {
            let overlap = block.end.min(inserted.end).saturating_sub(block.start.max(inserted.start));
            1.0 - overlap as f32 / (block.end - block.start) as f32
        }),
        seam: detector(Edit::SwappedHalf, of_cuts, |block, inserted| {
            block.start.abs_diff(inserted.start) as f32 / (inserted.end - inserted.start).max(1) as f32
        }),
    }
}

/// Each story with its own question, and with the next other one of its audience.
pub fn question_fit<'l>(
    material: &Material,
    lens: impl Fn(&Sample) -> &'l Lens + Sync,
    tokenizer: &Tokenizer,
) -> Affine {
    let answers: Vec<_> =
        material.samples.iter().filter(|sample| sample.question.is_some()).take(MOST_ANSWERS).collect();
    let rows = answers.par_iter().enumerate().flat_map_iter(|(index, sample)| {
        let lens = lens(sample);
        let story = Study::new(sample.story.text(), lens, tokenizer);
        let others = answers.iter().cycle().skip(index).take(answers.len());
        let other = others
            .into_iter()
            .find(|other| other.audience == sample.audience && other.question != sample.question);
        let asked = [(sample.question, true), (other.and_then(|other| other.question), false)];
        asked.into_iter().filter_map(move |(question, is_own)| {
            Some((
                fit_measures(&story, &Study::new(material.questions[question?].text(), lens, tokenizer)),
                is_own,
            ))
        })
    });
    fit(rows.collect(), 0.0)
}
