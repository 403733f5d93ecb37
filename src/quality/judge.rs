//! The network that reads a pooled story: one of the paper's readers, with the question as its first
//! region and weights of its own, beside a direct linear path from the story's features. Both correct the
//! tasters' opinion.

use std::ops::Range;

use burn::module::Module;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::tensor::{Device, Tensor};
use serde::{Deserialize, Serialize};

use super::lens::DIRECTIONS;
use super::sheet::{COLUMNS, FEATURES, OPINION, Pooled, REGIONS};
use super::{Aspects, Genre, Scales, StoryEstimate};
use crate::Result;
use crate::math::{matrix, read_back, sigmoid};
use crate::readers::{Reader, ReaderConfig, ReaderKind};

/// The outputs that are ratings: the score, then the aspects. Each is the logit of its place on its scale.
pub const RATINGS: Range<usize> = 0..6;
/// The top of each rating's scale, which starts at 1.
pub const TOPS: [f32; 6] = [10.0, 5.0, 5.0, 5.0, 5.0, 5.0];
/// The logit that the text is a story.
pub const STORY: usize = RATINGS.end;
/// A logit for each of [`Genre::ALL`].
pub const GENRES: Range<usize> = STORY + 1..STORY + 1 + Genre::ALL.len();
/// How many outputs there are.
pub const OUTPUTS: usize = GENRES.end;

/// The numbers in a region's vector.
const WIDTH: usize = 10;

/// The judge's shape, and how its inputs are scaled.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct JudgeConfig {
    /// Which reader it has.
    pub reader: ReaderKind,
    /// The features' scales. A column is scaled as its mean is.
    pub scales: Scales,
}

/// A story and the lens's view of its question, if it has one.
pub type Case<'a> = (&'a Pooled, Option<&'a [f32; DIRECTIONS]>);

/// The network.
#[derive(Module, Debug)]
pub struct Judge {
    question: Linear,
    region: Linear,
    reader: Reader,
    direct: Linear,
}

impl JudgeConfig {
    /// An untrained judge.
    pub fn init(&self, device: &Device) -> Judge {
        let mut reader = ReaderConfig::new(self.reader, REGIONS + 1, WIDTH, FEATURES, OUTPUTS);
        reader.dropout = 0.3;
        Judge {
            question: LinearConfig::new(DIRECTIONS, WIDTH).with_bias(false).init(device),
            region: LinearConfig::new(COLUMNS, WIDTH).init(device),
            reader: reader.init(device),
            direct: LinearConfig::new(FEATURES, OUTPUTS).with_initializer(Initializer::Zeros).init(device),
        }
    }

    /// A made-up story of ordinary values, whose outputs a trained model records for checking a device.
    pub fn known_case(&self) -> Pooled {
        let value = |column: usize, region: usize| {
            let [mean, deviation] = self.scales.0[column];
            mean + deviation * ((column + 7 * region) as f32).sin()
        };
        let regions = (0..REGIONS).map(|region| std::array::from_fn(|column| value(column, region)));
        Pooled { regions: regions.collect(), features: std::array::from_fn(|column| value(column, REGIONS)) }
    }

    /// The verdict of a judge of this shape on each case.
    pub async fn verdicts(&self, judge: &Judge, cases: &[Case<'_>], device: &Device) -> Result<Vec<Verdict>> {
        let outputs = read_back(self.forward(judge, cases, device)).await?;
        Ok(outputs.as_chunks().0.iter().copied().map(Verdict).collect())
    }

    /// Runs a judge of this shape on cases: `[cases, OUTPUTS]`.
    pub fn forward(&self, judge: &Judge, cases: &[Case], device: &Device) -> Tensor<2> {
        let [mut questions, mut regions, mut features, mut opinions]: [Vec<f32>; 4] = Default::default();
        for (story, question) in cases {
            match question {
                Some(view) => questions.extend(self.scales.apply(*view)),
                None => questions.extend([0.0; DIRECTIONS]),
            }
            story.regions.iter().for_each(|region| regions.extend(self.scales.apply(region)));
            features.extend(self.scales.apply(&story.features));
            opinions.extend(&story.features[OPINION]);
        }
        let question = judge.question.forward(matrix(questions, DIRECTIONS, device));
        let regions = judge.region.forward(matrix(regions, COLUMNS, device));
        let parts =
            vec![question.reshape([cases.len(), 1, WIDTH]), regions.reshape([cases.len(), REGIONS, WIDTH])];
        // A tenth of a story varies several times as much as the whole, by which it was scaled.
        let regions = (Tensor::cat(parts, 1) / 3.0).tanh();
        let features = matrix(features, FEATURES, device);
        let correction = judge.reader.forward(regions, features.clone()) + judge.direct.forward(features);
        // A rating's logit varies by about a half, so small steps in the weights must make smaller ones in it.
        matrix(opinions, OUTPUTS, device) + correction / 3.0
    }
}

/// The judge's outputs for one story.
#[derive(Debug, Clone, Copy)]
pub struct Verdict(pub [f32; OUTPUTS]);

impl Verdict {
    /// The score, then the aspects.
    pub fn ratings(&self) -> [f32; 6] {
        std::array::from_fn(|rating| 1.0 + (TOPS[rating] - 1.0) * sigmoid(self.0[rating]))
    }

    /// The score from 1 to 10.
    pub fn score(&self) -> f32 {
        self.ratings()[0]
    }

    /// The aspects from 1 to 5.
    pub fn aspects(&self) -> Aspects {
        let [_, engagement, coherence, emotion, prose, ending] = self.ratings();
        Aspects { engagement, coherence, emotion, prose, ending }
    }

    /// Whether it is a story, and a genre that agrees with that.
    pub fn story(&self) -> StoryEstimate {
        let probability = sigmoid(self.0[STORY]);
        let kinds = Genre::ALL.into_iter().zip(&self.0[GENRES]).filter(|(genre, _)| *genre != Genre::None);
        let likeliest = kinds.max_by(|a, b| a.1.total_cmp(b.1)).filter(|_| probability >= 0.5);
        StoryEstimate { probability, genre: likeliest.map_or(Genre::None, |(genre, _)| genre) }
    }
}
