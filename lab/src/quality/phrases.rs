//! Fits an audience's phrases by sparse ridge regression. It needs no encoding, so it learns from every row.

use firstreader::Audience;
use firstreader::math::{add_scaled, dot};
use firstreader::quality::Phrases;
use firstreader::text::Document;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::material::group;
use super::posting::audience;
use super::upvotes::{Exposure, within_questions};
use crate::corpus::Story;

/// A phrase is known if this many texts have it.
const LEAST_TEXTS: usize = 12;
/// The penalty, for rows whose mean squared length is one.
const PENALTY: f32 = 4.0;
/// Steps of conjugate gradients.
const STEPS: usize = 25;

struct Row {
    group: usize,
    /// Indices into [`Posts::known`].
    phrases: Vec<usize>,
    value: f32,
    votes: f32,
}

/// One audience's texts, and their log upvotes beyond their exposure and their question.
pub struct Posts {
    rows: Vec<Row>,
    known: Vec<u32>,
    /// For each known phrase, its inverse document frequency.
    rarities: Vec<f32>,
}

impl Posts {
    pub fn new(stories: &[Story], wanted: Audience, exposure: &Exposure) -> Self {
        let own = stories.iter().filter(|row| audience(row) == wanted);
        let (own, residuals): (Vec<&Story>, Vec<(usize, f32)>) =
            own.filter_map(|row| Some((row, (group(&row.question_id), exposure.residual_of(row)?)))).unzip();
        let texts: Vec<_> = own.par_iter().map(|row| Phrases::of(&Document::parse(&row.story))).collect();
        let mut counts = FxHashMap::<u32, usize>::default();
        texts.iter().flat_map(|text| &text.0).for_each(|&phrase| *counts.entry(phrase).or_default() += 1);
        let mut known: Vec<u32> = counts.keys().copied().filter(|key| counts[key] >= LEAST_TEXTS).collect();
        known.sort_unstable();

        let rows = texts.iter().zip(&residuals).zip(within_questions(&residuals));
        let rows = rows.map(|(((phrases, value), &(group, _)), votes)| {
            let phrases = phrases.iter().filter_map(|phrase| known.binary_search(phrase).ok()).collect();
            Row { group, phrases, value: *value, votes }
        });
        let rarity = |phrase| 1.0 + (texts.len() as f32 / counts[phrase] as f32).ln();
        Self { rows: rows.collect(), rarities: known.iter().map(rarity).collect(), known }
    }

    /// The model of the rows whose group `keep` accepts.
    pub fn fit(&self, keep: impl Fn(usize) -> bool) -> Phrases {
        let rows: Vec<&Row> = self.rows.iter().filter(|row| keep(row.group)).collect();
        // With more phrases than rows, the problem is solved for a weight on each row: (XXᵀ + λ) a = y.
        let weights = |on_rows: &[f32]| {
            let mut weights = vec![0.0; self.known.len()];
            for (row, weight) in rows.iter().zip(on_rows) {
                row.phrases.iter().for_each(|&phrase| weights[phrase] += weight * row.value);
            }
            weights.iter_mut().zip(&self.rarities).for_each(|(weight, rarity)| *weight *= rarity * rarity);
            weights
        };
        let predict =
            |row: &Row, weights: &[f32]| row.value * row.phrases.iter().map(|&at| weights[at]).sum::<f32>();
        let squares: Vec<f32> = self.rarities.iter().map(|rarity| rarity * rarity).collect();
        let size = rows.iter().map(|row| row.value * predict(row, &squares)).sum::<f32>() / rows.len() as f32;
        let product = |on_rows: &[f32]| {
            let weights = weights(on_rows);
            rows.iter().zip(on_rows).map(|(row, own)| predict(row, &weights) + PENALTY * size * own).collect()
        };
        let on_rows = conjugate_gradients(product, rows.iter().map(|row| row.votes).collect());
        Phrases { known: self.known.clone(), weights: weights(&on_rows) }
    }
}

/// Solves `product(x) = target`, for a symmetric and positive definite product.
fn conjugate_gradients(product: impl Fn(&[f32]) -> Vec<f32>, target: Vec<f32>) -> Vec<f32> {
    let (mut solution, mut direction, mut rest) = (vec![0.0; target.len()], target.clone(), target);
    for _ in 0..STEPS {
        let (before, bent) = (dot(&rest, &rest), product(&direction));
        let step = before / dot(&direction, &bent);
        if !step.is_normal() {
            break;
        }
        add_scaled(&mut solution, step, &direction);
        add_scaled(&mut rest, -step, &bent);
        let kept = dot(&rest, &rest) / before;
        direction.iter_mut().zip(&rest).for_each(|(along, rest)| *along = rest + kept * *along);
    }
    solution
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_that_draws_votes_is_told_from_its_words() {
        let story = |number: usize| {
            let (text, upvotes) = [("A red, fox ran.", 1), ("A red fox, ran.", 900)][number % 2];
            Story {
                question_id: format!("{}", number / 2),
                story: text.into(),
                upvotes: Some(upvotes),
                ..Story::default()
            }
        };
        let stories: Vec<Story> = (0..200).map(story).collect();
        let posts = Posts::new(&stories, Audience::Forum, &Exposure::fit(&stories));
        let gain = |phrases: Phrases| {
            phrases.appeal(&Document::parse("My red fox slept."))
                - phrases.appeal(&Document::parse("My fox red slept."))
        };
        assert!(gain(posts.fit(|_| true)) > 0.5);
        assert_eq!(gain(posts.fit(|_| false)), 0.0);
    }
}
