//! The averaged perceptron (Collins 2002).

use firstreader::features::tagger::Weights;

/// Weights in training.
pub struct Perceptron {
    pub weights: Weights<i32>,
    /// Each weight's changes, times the step at which they were made: this gives its mean over all steps.
    timed: Vec<i64>,
    step: i64,
}

impl Perceptron {
    pub fn new(size: usize) -> Self {
        Self { weights: Weights(vec![0; size]), timed: vec![0; size], step: 1 }
    }

    /// Moves on to the next example.
    pub fn step(&mut self) {
        self.step += 1;
    }

    /// Adds `change` to each feature's weight for `class`.
    pub fn update(&mut self, features: &[u32], class: usize, change: i32) {
        for &feature in features {
            let place = self.weights.place(feature) + class;
            self.weights.0[place] += change;
            self.timed[place] += self.step * i64::from(change);
        }
    }

    /// The mean weights, in thirds. Those under one change are noise, and dropped so that the file compresses.
    pub fn averaged(&self) -> Weights<i8> {
        let rounded = |(&weight, &timed): (&i32, &i64)| {
            let mean = f64::from(weight) - timed as f64 / self.step as f64;
            if mean.abs() < 0.9 { 0 } else { (3.0 * mean).round() as i8 }
        };
        Weights(self.weights.0.iter().zip(&self.timed).map(rounded).collect())
    }
}
