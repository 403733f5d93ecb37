//! What stays the same through a story and differs between stories: narrator, tense, cast, world.
//!
//! The axes are the linear discriminants of passages by story, scaled so that passages of one story
//! vary by 1 along each. Two stretches are then compared as in probabilistic LDA (Ioffe 2006).

use super::Affine;

/// How many axes there are.
pub const AXES: usize = 160;

/// The discriminant axes.
#[derive(Debug, Clone, Default)]
pub struct Voices {
    /// Functions of a sentence vector.
    pub axes: Vec<Affine>,
    /// How much stories vary along each.
    pub spreads: Vec<f32>,
}

/// A stretch of text along the axes.
#[derive(Debug, Clone)]
pub struct Voice {
    /// The sum over its tokens.
    pub sums: Vec<f32>,
    /// How many tokens.
    pub tokens: f32,
}

impl Voices {
    /// The log of the odds that two stretches come from one story rather than two.
    pub fn log_odds(&self, a: &Voice, b: &Voice) -> f32 {
        // A typical passage has 80 tokens. More tell more, though never all.
        let [noise_a, noise_b] = [a, b].map(|voice| 0.2 + 64.0 / voice.tokens);
        let log_density = |value: f32, variance: f32| -0.5 * (value * value / variance + variance.ln());
        let odds = |((&spread, sum_a), sum_b): ((&f32, &f32), &f32)| {
            let (x, trust) = (sum_a / a.tokens, spread / (spread + noise_b));
            log_density(x - trust * sum_b / b.tokens, spread * (1.0 - trust) + noise_a)
                - log_density(x, spread + noise_a)
        };
        self.spreads.iter().zip(&a.sums).zip(&b.sums).map(odds).sum()
    }
}
