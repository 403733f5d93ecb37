//! What the tasters and the judge are trained to minimise: error on labels, and broken lessons on pairs.

use burn::tensor::Tensor;
use burn::tensor::activation::{log_sigmoid, log_softmax, relu, sigmoid};
use firstreader::math::matrix;
use firstreader::quality::judge::{GENRES, OUTPUTS, RATINGS, STORY, TOPS};

use super::labels::Labels;
use super::lessons::Lesson;
use super::material::{Material, Sample};

/// The weights of squared errors in the score and in each aspect.
const RATING_WEIGHTS: [f32; 6] = [1.0, 0.4, 0.4, 0.4, 0.4, 0.4];
const STORY_WEIGHT: f32 = 2.0;
const GENRE_WEIGHT: f32 = 0.3;
/// A shift where there should be none is small, and must count for all that.
const SAME_WEIGHT: f32 = 20.0;

/// Everything that there is to learn from a split, in cases of the kind that a network reads.
#[derive(Clone)]
pub struct Exercises<C> {
    pub labelled: Vec<(C, Labels)>,
    /// An original, its copy, and how they must compare.
    pub pairs: Vec<(C, C, Lesson)>,
}

impl<C: Copy> Exercises<C> {
    /// The labels of the samples that `trust` accepts, and the copies of those that `keep` does, where they have
    /// a case. Both are named by index.
    pub fn new(
        material: &Material,
        trust: impl Fn(&Sample) -> bool,
        keep: impl Fn(&Sample) -> bool,
        sample: impl Fn(usize) -> C,
        copy: impl Fn(usize) -> Option<C>,
    ) -> Self {
        let (mut labelled, mut pairs) = (Vec::new(), Vec::new());
        for (index, one) in material.samples.iter().enumerate() {
            if trust(one) && one.labels.0.iter().any(Option::is_some) {
                labelled.push((sample(index), one.labels));
            }
        }
        for (index, one) in material.copies.iter().enumerate() {
            match (copy(index).filter(|_| keep(&material.samples[one.original])), one.lesson) {
                (None, _) => {}
                (Some(case), Lesson::Nonsense(score)) => labelled.push((case, Labels::nonsense(score))),
                (Some(case), lesson) => pairs.push((sample(one.original), case, lesson)),
            }
        }
        Self { labelled, pairs }
    }

    /// The exercises, dealt out evenly.
    pub fn parts(&self, parts: usize) -> impl Iterator<Item = Self> {
        (0..parts).map(move |index| {
            let part = |count: usize| index * count / parts..(index + 1) * count / parts;
            Self {
                labelled: self.labelled[part(self.labelled.len())].to_vec(),
                pairs: self.pairs[part(self.pairs.len())].to_vec(),
            }
        })
    }

    /// The labelled cases, the originals, then the copies.
    pub fn cases(&self) -> Vec<C> {
        let (originals, copies) =
            (self.pairs.iter().map(|pair| pair.0), self.pairs.iter().map(|pair| pair.1));
        self.labelled.iter().map(|one| one.0).chain(originals).chain(copies).collect()
    }

    /// From the outputs for [`Exercises::cases`]: the mean loss on the labelled ones, of which there must be
    /// some, plus that on the pairs.
    pub fn loss(&self, outputs: Tensor<2>, pair_weight: f32) -> Tensor<1> {
        let (labelled, pairs, device) = (self.labelled.len(), self.pairs.len(), outputs.device());
        let table = |rows: usize, values: Vec<f32>| {
            let width = values.len() / rows;
            matrix(values, width, &device)
        };
        let columns = |table: &Tensor<2>, range: std::ops::Range<usize>| {
            table.clone().narrow(1, range.start, range.len())
        };
        let spans = table(1, TOPS.map(|top| top - 1.0).into());
        let ratings = sigmoid(columns(&outputs, RATINGS)) * spans.clone() + 1.0;
        let rating_weights = table(1, RATING_WEIGHTS.into());

        let labels = || self.labelled.iter().flat_map(|one| one.1.0);
        let targets = table(labelled, labels().map(|label| label.unwrap_or(0.0)).collect());
        let given = table(labelled, labels().map(|label| f32::from(label.is_some())).collect());
        let outputs = outputs.narrow(0, 0, labelled);
        let entropy =
            |logits: Tensor<2>, truths: Tensor<2>| (-truths + 1.0) * logits.clone() - log_sigmoid(logits);
        // Near the middle of a scale this is the squared error, but it still pulls on a rating stuck at an end.
        let places = ((columns(&targets, RATINGS) - 1.0) / spans.clone()).clamp(0.0, 1.0);
        let errors: [Tensor<2>; 3] = [
            entropy(columns(&outputs, RATINGS), places) * spans.square() / 2.0 * rating_weights.clone(),
            entropy(columns(&outputs, STORY..STORY + 1), columns(&targets, STORY..STORY + 1)) * STORY_WEIGHT,
            log_softmax(columns(&outputs, GENRES), 1) * columns(&targets, GENRES) * -GENRE_WEIGHT,
        ];
        const { assert!(RATINGS.end == STORY && GENRES.end == OUTPUTS) };
        let on_labels = (Tensor::cat(errors.into(), 1) * given).sum() / labelled as f32;
        if pairs == 0 {
            return on_labels;
        }

        let lost = ratings.clone().narrow(0, labelled, pairs) - ratings.narrow(0, labelled + pairs, pairs);
        let margins = self
            .pairs
            .iter()
            .flat_map(|pair| if let Lesson::Worse(margins) = pair.2 { margins } else { [0.0; 6] });
        let margins = table(pairs, margins.collect());
        let same = table(pairs, self.pairs.iter().map(|pair| f32::from(pair.2 == Lesson::Same)).collect());
        let short = relu(margins.clone() - lost.clone()).square() * margins.sign();
        let broken = short + lost.square() * same * SAME_WEIGHT;
        on_labels + (broken * rating_weights).sum() * (pair_weight / pairs as f32)
    }
}
