//! Fits the lens's directions by ridge regression on sentence vectors.

use firstreader::encoder::WIDTH;
use firstreader::math::{add_scaled, centroid, dot};
use firstreader::quality::judge::{GENRES, RATINGS, STORY};
use firstreader::quality::lens::*;
use firstreader::quality::voice::Voices;
use firstreader::quality::{Affine, Lens};

use super::lessons::Lesson;
use super::material::{Copy, Encoded, Material, Sample};
use super::upvotes::Exposure;
use super::{affines, axes};
use crate::edits::Edit;
use crate::ridge::Ridge;

/// The most rows that a direction without labels is fitted on.
const MOST_ROWS: usize = 24_000;

/// The most passages of one story that the axes are fitted on, so that long stories do not rule them.
const MOST_PASSAGES: usize = 12;

/// How many labelled stories a copy that means the same counts for. It takes names and gender out of the opinions.
const SAME_WEIGHT: f32 = 20.0;
/// How much harder the slopes are shrunk than the opinions.
const SLOPE_PENALTY: f64 = 5.0;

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
        let centre = [centroid(&self.0), centroid(&self.1)];
        for (inputs, targets, weight) in steps {
            for sign in [0.5, -0.5] {
                let [mut x, mut y] = centre.clone();
                add_scaled(&mut x, sign, &inputs);
                add_scaled(&mut y, sign, &targets);
                self.push(x, &y, 2.0 * weight);
            }
        }
    }

    /// Fills `directions`, which stay zero if there are no rows: one for each target from the vector, then
    /// one for each from its product with length, if the rows have that. Length itself is fitted and dropped.
    fn fit(self, penalty: f64, directions: &mut [Affine]) {
        let Some(width) = self.0.first().map(Vec::len) else { return };
        let factor = |input: usize| {
            if input < WIDTH {
                1.0
            } else if input < width / WIDTH * WIDTH {
                SLOPE_PENALTY
            } else {
                1e-3
            }
        };
        let ridge = Ridge::weighted(&self.0, &self.1, &self.2).standardised();
        let fitted = affines(&ridge.scaled(&(0..width).map(factor).collect::<Vec<_>>()).solve(penalty));
        for (index, direction) in directions.iter_mut().enumerate() {
            let (part, whole) = (index / fitted.len(), &fitted[index % fitted.len()]);
            *direction = Affine { weights: whole.weights[part * WIDTH..][..WIDTH].into(), bias: whole.bias };
        }
    }
}

/// A story's mean vector; if a `centre` is given, its departure from that times its length; and its
/// length, so that the directions need not stand in for it.
fn inputs(story: &Encoded, centre: Option<&[f32]>) -> Vec<f32> {
    let length = length(story.reading.pieces.iter().map(|piece| piece.tokens as f32).sum());
    let mean = story.mean();
    let sloped = mean.iter().zip(centre.unwrap_or(&[])).map(|(value, centre)| length * (value - centre));
    mean.iter().copied().chain(sloped).chain([length, length * length]).collect()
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
                passages.push(story.mean_of(passage));
                meanings.push(story.reading.meaning(piece).to_vec());
            }
        }
    }
    for (rows, direction) in [(places, POSITION), (openings, OPENING), (closings, CLOSING)] {
        rows.fit(2_000.0, &mut directions[direction..=direction]);
    }
    directions[AXES].clone_from_slice(&axes::principal(&passages, AXES.len()));
    Lens { directions, voices: Voices::default(), usual_meaning: centroid(&meanings) }
}

/// Adds to `lens` the directions that learn from labels, copies and whole stories, on the samples that `keep` accepts.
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
    let centre = centroid(&samples.iter().map(|sample| sample.story.mean()).collect::<Vec<_>>());
    let steps = |outputs: std::ops::Range<usize>, centre| {
        let steps = copies.iter().filter_map(|(sample, copy)| {
            let (targets, weight) = match copy.lesson {
                Lesson::Same => (vec![0.0; outputs.len()], SAME_WEIGHT),
                Lesson::Worse(margins) if copy.edit.is_none() && outputs == RATINGS => {
                    (margins.map(|margin| 2.0 * margin).to_vec(), 1.0)
                }
                _ => return None,
            };
            let mut step = inputs(&sample.story, centre);
            add_scaled(&mut step, -1.0, &inputs(&copy.story, centre));
            Some((step, targets, weight))
        });
        steps.collect()
    };
    let opinions = |outputs: std::ops::Range<usize>, centre, penalty: f64, directions: &mut [Affine]| {
        let mut rows = Rows::default();
        for sample in &samples {
            if let Some(targets) =
                sample.labels.0[outputs.clone()].iter().copied().collect::<Option<Vec<f32>>>()
            {
                rows.push(inputs(&sample.story, centre), &targets, 1.0);
            }
        }
        if !rows.0.is_empty() {
            rows.push_steps(steps(outputs, centre));
        }
        rows.fit(penalty, directions);
    };
    let mut ratings = lens.directions[..2 * RATINGS.end].to_vec();
    opinions(RATINGS, Some(&centre[..]), 700.0, &mut ratings);
    let (plain, slopes) = ratings.split_at_mut(RATINGS.end);
    slopes.iter_mut().for_each(|slope| slope.bias = -dot(&slope.weights, &centre));
    lens.directions[RATINGS].clone_from_slice(plain);
    lens.directions[SLOPES].clone_from_slice(slopes);
    opinions(STORY..GENRES.end, None, 600.0, &mut lens.directions[STORY..GENRES.end]);

    let passages = |story: &Encoded| {
        story.passages().take(MOST_PASSAGES).map(|passage| story.mean_of(passage)).collect()
    };
    lens.voices = axes::voices(&samples.iter().map(|sample| passages(&sample.story)).collect::<Vec<_>>());

    let [mut upvotes, mut draw]: [Rows; 2] = Default::default();
    for (sample, (beyond_exposure, beyond_question)) in exposure.residuals(&samples) {
        upvotes.push(inputs(&sample.story, None), &[beyond_question], 1.0);
        if let Some(question) = sample.question {
            draw.push(material.questions[question].mean(), &[beyond_exposure], 1.0);
        }
    }
    upvotes.fit(15_000.0, &mut lens.directions[UPVOTES..=UPVOTES]);
    draw.fit(30_000.0, &mut lens.directions[DRAW..=DRAW]);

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
    disordered.fit(200.0, &mut lens.directions[DISORDERED..=DISORDERED]);
    lens
}
