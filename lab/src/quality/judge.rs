//! Trains the judge under each reader, and keeps the one that validates best.

use burn::tensor::Device;
use firstreader::quality::Judge;
use firstreader::quality::judge::{Case, JudgeConfig};
use firstreader::readers::ReaderKind;

use super::cases::Cases;
use super::descent::{Course, scales};
use super::lessons::{Lesson, WRONG_PASSAGE};
use super::loss::Exercises;

pub fn train(train: &Cases, valid: &Cases, readers: &[ReaderKind], epochs: usize) -> (JudgeConfig, Judge) {
    let [lessons, checks] = [train, valid].map(|cases| {
        // A second rater's stories would shift the scale, and how far it follows length.
        let mut exercises = Exercises::new(
            cases.material,
            |sample| !sample.is_rated_second,
            |_| true,
            |sample| cases.sample(sample),
            |copy| Some(cases.copy(copy)),
        );
        exercises
            .pairs
            .extend(cases.choices().map(|[right, wrong]| (right, wrong, Lesson::Worse(WRONG_PASSAGE))));
        exercises
    });
    let scales =
        scales(&lessons.labelled.iter().map(|((story, _), _)| &story.features[..]).collect::<Vec<_>>());
    let trained = readers.iter().map(|&reader| {
        let (config, device) = (JudgeConfig { reader, scales: scales.clone() }, Device::flex().autodiff());
        let course = Course {
            task: format!("Training the {reader} reader"),
            // Having far fewer weights than a taster, it is slower to overfit.
            epochs: 3 * epochs,
            batch: 96,
            rate: 6e-3,
            weight_decay: 0.2,
            pair_weight: 1.5,
            vary: drop_questions,
        };
        device.seed(1);
        let forward = |judge: &Judge, cases: &[Case], device: &Device| config.forward(judge, cases, device);
        let (loss, judge) = course.teach(config.init(&device), lessons.clone(), &checks, forward);
        eprintln!("The {reader} reader's loss on valid: {loss:.4}");
        (loss, config, judge)
    });
    let (_, config, judge) = trained.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a reader to try");
    (config, judge)
}

/// Many drafts come without a question, so half the cases go without theirs.
fn drop_questions(batch: &mut Exercises<Case>) {
    batch.labelled.iter_mut().step_by(2).for_each(|one| one.0.1 = None);
    batch.pairs.iter_mut().step_by(2).for_each(|pair| (pair.0.1, pair.1.1) = (None, None));
}
