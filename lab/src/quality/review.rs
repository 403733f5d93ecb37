//! The figures on the valid split that training prints, by which its settings are chosen.

use firstreader::quality::judge::{STORY, Verdict};

use super::lessons::{LESSONS, Lesson};
use super::material::Material;
use crate::stats::{macro_f1, mean, spearman};

/// Prints agreement with the labels, and how well each lesson was learned.
pub fn print(valid: &Material, samples: &[Verdict], copies: &[Verdict]) {
    let both = || valid.samples.iter().map(|sample| sample.labels).zip(samples);
    let (labels, scores): (Vec<f32>, Vec<f32>) = both()
        .filter(|(labels, _)| labels.is_scored_story())
        .filter_map(|(labels, verdict)| Some((labels.score()?, verdict.score())))
        .unzip();
    let (actual, predicted): (Vec<bool>, Vec<bool>) = both()
        .filter_map(|(labels, verdict)| Some((labels.0[STORY]? >= 0.5, verdict.story().probability >= 0.5)))
        .unzip();
    eprintln!(
        "On valid: Spearman {:.3}; story or not, macro F1 {:.3}",
        spearman(&scores, &labels),
        macro_f1(&predicted, &actual)
    );
    for (edit, _, lesson) in LESSONS {
        let made = valid.copies.iter().zip(copies).filter(|(copy, _)| copy.edit == Some(edit));
        let shifts: Vec<f32> =
            made.map(|(copy, verdict)| verdict.score() - samples[copy.original].score()).collect();
        let measure = |of: fn(f32) -> f32| mean(&shifts.iter().copied().map(of).collect::<Vec<_>>());
        match lesson {
            _ if shifts.is_empty() => {}
            Lesson::Same => eprintln!("  {edit:?}: moves {:.3} on average", measure(f32::abs)),
            _ => eprintln!(
                "  {edit:?}: lower in {:.0}% of {}, by {:.2}",
                100.0 * measure(|shift| f32::from(shift < 0.0)),
                shifts.len(),
                measure(|shift| -shift)
            ),
        }
    }
}
