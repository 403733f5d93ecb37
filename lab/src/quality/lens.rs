//! Fits the lens's directions by ridge regression on sentence vectors.

use faer::{MatRef, Side};
use firstreader::encoder::{Meaning, WIDTH};
use firstreader::math::{add_scaled, dot};
use firstreader::quality::judge::{GENRES, RATINGS, STORY};
use firstreader::quality::lens::*;
use firstreader::quality::{Affine, Lens};

use super::lessons::Lesson;
use super::material::{Copy, Encoded, Material, Sample};
use super::upvotes::Exposure;
use super::{affines, knob};
use crate::edits::Edit;
use crate::ridge::Ridge;

/// The most rows that a direction without labels is fitted on.
const MOST_ROWS: usize = 24_000;

/// Rows for one ridge regression, as inputs, targets and weight.
#[derive(Default)]
struct Rows(Vec<Vec<f32>>, Vec<Vec<f32>>, Vec<f32>);

impl Rows {
    fn push(&mut self, inputs: Vec<f32>, targets: &[f32], weight: f32) {
        self.0.push(inputs);
        self.1.push(targets.to_vec());
        self.2.push(weight);
    }

    /// Asks that a step in the inputs make a given step in the targets, by two rows either side of the mean.
    fn push_steps(&mut self, steps: Vec<(Vec<f32>, Vec<f32>, f32)>) {
        let centre = [mean(&self.0), mean(&self.1)];
        for (inputs, targets, weight) in steps {
            for sign in [0.5, -0.5] {
                let [mut x, mut y] = centre.clone();
                add_scaled(&mut x, sign, &inputs);
                add_scaled(&mut y, sign, &targets);
                self.push(x, &y, 2.0 * weight);
            }
        }
    }

    /// Fills `directions`, which stay zero if there are no rows. Inputs past the vector are dropped.
    fn fit(self, penalty: f64, directions: &mut [Affine]) {
        if !self.0.is_empty() {
            let mut factors = vec![1.0; WIDTH];
            factors.resize(self.0[0].len(), 1e-3);
            let model =
                Ridge::weighted(&self.0, &self.1, &self.2).standardised().scaled(&factors).solve(penalty);
            directions.clone_from_slice(&affines(&model));
            directions.iter_mut().for_each(|direction| direction.weights.truncate(WIDTH));
        }
    }
}

fn mean(rows: &[Vec<f32>]) -> Vec<f32> {
    let mut mean = vec![0.0; rows.first().map_or(0, Vec::len)];
    rows.iter().for_each(|row| add_scaled(&mut mean, 1.0 / rows.len() as f32, row));
    mean
}

/// A story's mean vector, and its length, so that the direction need not stand in for length.
fn with_length(story: &Encoded) -> Vec<f32> {
    [story.mean(), vec![(story.doc.words.len() as f32 / 300.0).ln()]].concat()
}

/// The directions that need no labels: a sentence's place in its story, and the principal axes.
pub fn unlabelled(material: &Material) -> Lens {
    let mut directions = vec![Affine { weights: vec![0.0; WIDTH], bias: 0.0 }; DIRECTIONS];
    let [mut places, mut openings, mut closings]: [Rows; 3] = Default::default();
    let (mut passages, mut meanings) = (Vec::new(), Vec::new());
    let mut random = fastrand::Rng::with_seed(1);
    let all: usize = material.samples.iter().map(|sample| sample.story.passages().count()).sum();
    for Sample { story, .. } in &material.samples {
        let count = story.reading.pieces.len();
        let vector = |piece: usize| story.reading.vector(piece).to_vec();
        for passage in story.passages() {
            // Every passage starts and ends its own context, so ends are told only from other passages' ends.
            let sampled = random.usize(..all) < MOST_ROWS;
            if sampled || passage.start == 0 {
                openings.push(vector(passage.start), &[f32::from(passage.start == 0)], 1.0);
            }
            if sampled || passage.end == count {
                closings.push(vector(passage.end - 1), &[f32::from(passage.end == count)], 1.0);
            }
            if sampled {
                let piece = random.usize(passage.clone());
                places.push(vector(piece), &[(2 * piece + 1) as f32 / count as f32 - 1.0], 1.0);
                meanings.push(story.reading.meaning(piece).to_vec());
                passages.push(story.mean_of(passage));
            }
        }
    }
    for (rows, direction) in [(places, POSITION), (openings, OPENING), (closings, CLOSING)] {
        rows.fit(2_000.0, &mut directions[direction..=direction]);
    }
    directions[AXES].clone_from_slice(&axes(passages));
    let usual_meaning = mean(&meanings);
    debug_assert_eq!(usual_meaning.len(), Meaning::WIDTH);
    Lens { directions, usual_meaning }
}

fn axes(mut vectors: Vec<Vec<f32>>) -> Vec<Affine> {
    let centre = mean(&vectors);
    vectors.iter_mut().for_each(|vector| add_scaled(vector, -1.0, &centre));
    let values = vectors.concat();
    let rows = MatRef::from_row_major_slice(&values, vectors.len(), WIDTH);
    let eigen = (rows.transpose() * rows).self_adjoint_eigen(Side::Lower).expect("the vectors are finite");
    let axis = |axis: usize| {
        let deviation = (eigen.S()[axis] / vectors.len() as f32).max(1e-3).sqrt();
        let weights: Vec<f32> = eigen.U().col(axis).iter().map(|weight| weight / deviation).collect();
        Affine { bias: -dot(&weights, &centre), weights }
    };
    (0..WIDTH).rev().take(AXES.len()).map(axis).collect()
}

/// Adds to `lens` the directions that learn from labels and copies, on the samples that `keep` accepts.
pub fn labelled(
    mut lens: Lens,
    material: &Material,
    exposure: &Exposure,
    keep: impl Fn(&Sample) -> bool,
) -> Lens {
    let samples: Vec<&Sample> = material.samples.iter().filter(|sample| keep(sample)).collect();
    let copies: Vec<(&Sample, &Copy)> = material
        .copies
        .iter()
        .map(|copy| (&material.samples[copy.original], copy))
        .filter(|(sample, _)| keep(sample))
        .collect();
    let steps = |outputs: std::ops::Range<usize>| {
        let steps = copies.iter().filter_map(|(sample, copy)| {
            let (targets, weight) = match copy.lesson {
                Lesson::Same => (vec![0.0; outputs.len()], knob("SAME", 20.0)),
                Lesson::Worse(margins) if copy.edit.is_none() && outputs == RATINGS => {
                    (margins.map(|margin| 2.0 * margin).to_vec(), knob("REVISE", 1.0))
                }
                _ => return None,
            };
            let mut step = with_length(&sample.story);
            add_scaled(&mut step, -1.0, &with_length(&copy.story));
            Some((step, targets, weight))
        });
        steps.collect()
    };
    for (outputs, penalty) in [(RATINGS, knob("RIDGE", 1500.0)), (STORY..GENRES.end, 600.0)] {
        let mut rows = Rows::default();
        for sample in &samples {
            if let Some(targets) =
                sample.labels.0[outputs.clone()].iter().copied().collect::<Option<Vec<f32>>>()
            {
                rows.push(with_length(&sample.story), &targets, 1.0);
            }
        }
        if !rows.0.is_empty() {
            rows.push_steps(steps(outputs.clone()));
        }
        rows.fit(penalty.into(), &mut lens.directions[outputs]);
    }

    let [mut upvotes, mut draw]: [Rows; 2] = Default::default();
    for (sample, (beyond_exposure, beyond_question)) in exposure.residuals(&samples) {
        upvotes.push(with_length(&sample.story), &[beyond_question], 1.0);
        if let Some(question) = sample.question {
            draw.push(material.questions[question].mean(), &[beyond_exposure], 1.0);
        }
    }
    upvotes.fit(knob("VOTES", 15_000.0).into(), &mut lens.directions[UPVOTES..=UPVOTES]);
    draw.fit(knob("DRAW", 30_000.0).into(), &mut lens.directions[DRAW..=DRAW]);

    let [mut garbled, mut disordered]: [Rows; 2] = Default::default();
    for (sample, copy) in &copies {
        let (rows, degree) = match copy.edit {
            Some(Edit::ShuffledWords) => (&mut garbled, 1.0),
            Some(Edit::Babble) => (&mut garbled, 0.6),
            Some(Edit::DroppedWords | Edit::Typos) => (&mut garbled, 0.3),
            Some(Edit::ShuffledSentences | Edit::Salad) => (&mut disordered, 1.0),
            _ => continue,
        };
        for (story, target) in [(&sample.story, 0.0), (&copy.story, degree)] {
            story.passages().for_each(|passage| rows.push(story.mean_of(passage), &[target], 1.0));
        }
    }
    garbled.fit(100.0, &mut lens.directions[GARBLED..=GARBLED]);
    disordered.fit(knob("ORDER", 200.0).into(), &mut lens.directions[DISORDERED..=DISORDERED]);
    lens
}
