//! What the judge is trained to minimise: error on labels, and broken lessons on pairs.

use burn::tensor::activation::{log_sigmoid, log_softmax, relu, sigmoid};
use burn::tensor::{Device, Tensor, TensorData};
use firstreader::quality::Judge;
use firstreader::quality::judge::{Case, GENRES, JudgeConfig, OUTPUTS, RATINGS, STORY, TOPS};

use super::cases::Cases;
use super::labels::Labels;
use super::lessons::Lesson;

/// The weights of squared errors in the score and in each aspect.
const RATING_WEIGHTS: [f32; 6] = [1.0, 0.4, 0.4, 0.4, 0.4, 0.4];
const STORY_WEIGHT: f32 = 2.0;
const GENRE_WEIGHT: f32 = 0.3;
/// A shift where there should be none is small, and must count for all that.
const SAME_WEIGHT: f32 = 20.0;

/// Everything that there is to learn from a split.
#[derive(Default, Clone)]
pub struct Exercises<'a> {
    pub labelled: Vec<(Case<'a>, Labels)>,
    /// An original, its copy, and how they must compare.
    pub pairs: Vec<(Case<'a>, Case<'a>, Lesson)>,
}

impl<'a> Exercises<'a> {
    pub fn new(cases: &'a Cases) -> Self {
        let mut all = Self::default();
        for (index, sample) in cases.material.samples.iter().enumerate() {
            if sample.labels.0.iter().any(Option::is_some) {
                all.labelled.push((cases.sample(index), sample.labels));
            }
        }
        for (index, copy) in cases.material.copies.iter().enumerate() {
            match copy.lesson {
                Lesson::Nonsense(score) => all.labelled.push((cases.copy(index), Labels::nonsense(score))),
                lesson => all.pairs.push((cases.sample(copy.original), cases.copy(index), lesson)),
            }
        }
        all
    }

    /// The mean loss on the labelled cases plus that on the pairs. There must be some of each.
    pub fn loss(&self, config: &JudgeConfig, judge: &Judge, device: &Device) -> Tensor<1> {
        let (labelled, pairs) = (self.labelled.len(), self.pairs.len());
        let originals = self.pairs.iter().map(|pair| pair.0);
        let cases: Vec<Case> = self
            .labelled
            .iter()
            .map(|one| one.0)
            .chain(originals)
            .chain(self.pairs.iter().map(|pair| pair.1))
            .collect();
        let outputs = config.forward(judge, &cases, device);
        let table = |rows: usize, values: Vec<f32>| {
            let width = values.len() / rows;
            Tensor::<2>::from_data(TensorData::new(values, [rows, width]), device)
        };
        let columns = |table: &Tensor<2>, range: std::ops::Range<usize>| {
            table.clone().narrow(1, range.start, range.len())
        };
        let ratings = sigmoid(columns(&outputs, RATINGS)) * table(1, TOPS.map(|top| top - 1.0).into()) + 1.0;
        let rating_weights = table(1, RATING_WEIGHTS.into());

        let labels = || self.labelled.iter().flat_map(|one| one.1.0);
        let targets = table(labelled, labels().map(|label| label.unwrap_or(0.0)).collect());
        let given = table(labelled, labels().map(|label| f32::from(label.is_some())).collect());
        let outputs = outputs.narrow(0, 0, labelled);
        let (story, is_story) = (columns(&outputs, STORY..STORY + 1), columns(&targets, STORY..STORY + 1));
        let errors: [Tensor<2>; 3] = [
            (ratings.clone().narrow(0, 0, labelled) - columns(&targets, RATINGS)).square()
                * rating_weights.clone(),
            ((-is_story + 1.0) * story.clone() - log_sigmoid(story)) * STORY_WEIGHT,
            log_softmax(columns(&outputs, GENRES), 1) * columns(&targets, GENRES) * -GENRE_WEIGHT,
        ];
        const { assert!(RATINGS.end == STORY && GENRES.end == OUTPUTS) };
        let on_labels = (Tensor::cat(errors.into(), 1) * given).sum() / labelled as f32;

        let lost = ratings.clone().narrow(0, labelled, pairs) - ratings.narrow(0, labelled + pairs, pairs);
        let margins = self
            .pairs
            .iter()
            .flat_map(|pair| if let Lesson::Worse(margins) = pair.2 { margins } else { [0.0; 6] });
        let margins = table(pairs, margins.collect());
        let same = table(pairs, self.pairs.iter().map(|pair| f32::from(pair.2 == Lesson::Same)).collect());
        let short = relu(margins.clone() - lost.clone()).square() * margins.sign();
        let broken = short + lost.square() * same * SAME_WEIGHT;
        on_labels + (broken * rating_weights).sum() / pairs as f32
    }
}
