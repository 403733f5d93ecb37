//! Fits the lens's directions by ridge regression on sentence vectors.

use firstreader::encoder::WIDTH;
use firstreader::math::centroid;
use firstreader::quality::lens::*;
use firstreader::quality::taste::Taste;
use firstreader::quality::voice::Voices;
use firstreader::quality::{Affine, Lens};

use super::axes;
use super::material::{Copy, Encoded, Material, Sample};
use super::upvotes::{Exposure, within_questions};
use crate::edits::Edit;
use crate::ridge::Ridge;

/// The most rows that a direction without labels is fitted on.
const MOST_ROWS: usize = 24_000;

/// The most passages of one story that the axes are fitted on, so that long stories do not rule them.
const MOST_PASSAGES: usize = 12;

/// Rows for one ridge regression, as inputs and targets.
#[derive(Default)]
struct Rows(Vec<Vec<f32>>, Vec<[f32; 1]>);

impl Rows {
    fn push(&mut self, inputs: Vec<f32>, target: f32) {
        self.0.push(inputs);
        self.1.push([target]);
    }

    /// Sets a direction, which stays zero if there are no rows. Inputs beyond the vector are fitted and dropped.
    fn fit(self, penalty: f64, direction: &mut Affine) {
        let Some(width) = self.0.first().map(Vec::len) else { return };
        let factors: Vec<f64> = (0..width).map(|input| if input < WIDTH { 1.0 } else { 1e-3 }).collect();
        *direction = Ridge::new(&self.0, &self.1).standardised().scaled(&factors).solve(penalty).into();
        direction.weights.truncate(WIDTH);
    }
}

/// A story's mean vector and its length, so that a direction need not stand in for that.
fn with_length(story: &Encoded) -> Vec<f32> {
    let length = length(story.reading.pieces.iter().map(|piece| piece.tokens as f32).sum());
    [story.mean(), vec![length, length * length]].concat()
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
                openings.push(vector(passage.start), f32::from(passage.start == 0));
            }
            if sampled || passage.end == count {
                closings.push(vector(passage.end - 1), f32::from(passage.end == count));
            }
            if sampled {
                let piece = random.usize(passage.clone());
                places.push(vector(piece), (2 * piece + 1) as f32 / count as f32 - 1.0);
                passages.push(story.mean_of(passage));
                meanings.push(story.reading.meaning(piece).to_vec());
            }
        }
    }
    for (rows, direction) in [(places, POSITION), (openings, OPENING), (closings, CLOSING)] {
        rows.fit(2_000.0, &mut directions[direction]);
    }
    directions[AXES].clone_from_slice(&axes::principal(&passages, AXES.len()));
    let (voices, taste, phrases) = (Voices::default(), Taste::default(), Default::default());
    Lens { directions, voices, usual_meaning: centroid(&meanings), taste, phrases }
}

/// Adds to `lens` the directions that learn from upvotes, copies and whole stories, in the groups that `keep` accepts.
pub fn labelled(
    mut lens: Lens,
    material: &Material,
    exposure: &Exposure,
    keep: impl Fn(usize) -> bool,
) -> Lens {
    let samples: Vec<&Sample> = material.samples.iter().filter(|sample| keep(sample.group)).collect();
    let copies: Vec<(&Sample, &Copy)> = material
        .copies
        .iter()
        .map(|copy| (&material.samples[copy.original], copy))
        .filter(|(sample, _)| keep(sample.group))
        .collect();

    let passages = |story: &Encoded| {
        story.passages().take(MOST_PASSAGES).map(|passage| story.mean_of(passage)).collect()
    };
    lens.voices = axes::voices(&samples.iter().map(|sample| passages(&sample.story)).collect::<Vec<_>>());

    let [mut upvotes, mut draw]: [Rows; 2] = Default::default();
    let voted =
        samples.iter().filter_map(|&sample| Some((sample, (sample.group, exposure.residual(sample)?))));
    let (voted, residuals): (Vec<&Sample>, Vec<_>) = voted.unzip();
    for ((sample, &(_, beyond_exposure)), within) in
        voted.iter().zip(&residuals).zip(within_questions(&residuals))
    {
        upvotes.push(with_length(&sample.story), within);
        if let Some(question) = sample.question {
            draw.push(material.questions[question].mean(), beyond_exposure);
        }
    }
    upvotes.fit(15_000.0, &mut lens.directions[UPVOTES]);
    draw.fit(30_000.0, &mut lens.directions[DRAW]);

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
            story.passages().for_each(|passage| rows.push(story.mean_of(passage), target));
        }
    }
    garbled.fit(100.0, &mut lens.directions[GARBLED]);
    disordered.fit(200.0, &mut lens.directions[DISORDERED]);
    lens
}
