//! Skip-gram with negative sampling (Mikolov et al. 2013), with that paper's usual settings.

use fastrand::Rng;
use pulp::{Arch, Simd, WithSimd};
use rustc_hash::FxHashMap;

use crate::wang::simd::{add, dot};
use crate::wang::terms::commonest;

const WIDTH: usize = 300;
const WINDOW: usize = 5;
const NEGATIVES: usize = 5;
const RATE: f32 = 0.04;
/// Words more frequent than this share of the corpus are thinned out.
const SUBSAMPLING: f32 = 1e-4;
/// The slots in the table that negatives are drawn from.
const NOISE_SLOTS: f32 = 1e6;

/// Padded to whole SIMD registers; the padding stays zero.
type Vector = [f32; WIDTH.next_multiple_of(16)];
const ZERO: Vector = [0.0; _];

/// The `words` commonest terms of `texts`, commonest first, each with its 300 numbers.
pub fn train(texts: &[Vec<u32>], words: usize, epochs: usize) -> Vec<(u32, Vec<f32>)> {
    let counts = commonest(texts.iter().map(Vec::as_slice), words);
    let rows: FxHashMap<u32, usize> = counts.iter().map(|&(term, _)| term).zip(0..).collect();
    let threshold = SUBSAMPLING * texts.iter().map(Vec::len).sum::<usize>() as f32;
    let ratio = |&(_, count): &(u32, u32)| threshold / count as f32;
    let kept: Vec<f32> = counts.iter().map(ratio).map(|ratio| ratio.sqrt() + ratio).collect();
    let mut model = Model::new(&counts);
    let mut order: Vec<_> = texts.iter().collect();
    for epoch in 0..epochs {
        model.rng.shuffle(&mut order);
        for (index, text) in order.iter().enumerate() {
            let progress = (epoch * texts.len() + index) as f32 / (epochs * texts.len()) as f32;
            let known = text.iter().filter_map(|term| rows.get(term).copied());
            let text: Vec<usize> = known.filter(|&row| model.rng.f32() < kept[row]).collect();
            Arch::new().dispatch(Reading { model: &mut model, text: &text, rate: RATE * (1.0 - progress) });
        }
    }
    let vectors = model.inputs.iter().map(|vector| vector[..WIDTH].to_vec());
    counts.iter().map(|&(term, _)| term).zip(vectors).collect()
}

struct Model {
    inputs: Vec<Vector>,
    outputs: Vec<Vector>,
    /// Each row, in proportion to its count to the power of 3/4.
    noise: Vec<u32>,
    rng: Rng,
}

impl Model {
    fn new(counts: &[(u32, u32)]) -> Self {
        let mut rng = Rng::with_seed(0);
        let outputs = vec![ZERO; counts.len()];
        let mut inputs = outputs.clone();
        for value in inputs.iter_mut().flat_map(|vector| &mut vector[..WIDTH]) {
            *value = (rng.f32() - 0.5) / WIDTH as f32;
        }
        let weights = counts.iter().map(|&(_, count)| (count as f32).powf(0.75));
        let total: f32 = weights.clone().sum();
        let slots = |(weight, row): (f32, u32)| {
            std::iter::repeat_n(row, (NOISE_SLOTS * weight / total).ceil() as usize)
        };
        Self { inputs, outputs, noise: weights.zip(0..).flat_map(slots).collect(), rng }
    }
}

/// The updates for one text.
struct Reading<'a> {
    model: &'a mut Model,
    text: &'a [usize],
    rate: f32,
}

impl WithSimd for Reading<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { model, text, rate } = self;
        for (position, &centre) in text.iter().enumerate() {
            let reach = model.rng.usize(1..=WINDOW);
            // A window's words share their negatives, which then stay in the processor's cache.
            let negatives: [usize; NEGATIVES] =
                std::array::from_fn(|_| model.noise[model.rng.usize(..model.noise.len())] as usize);
            for near in position.saturating_sub(reach)..text.len().min(position + reach + 1) {
                if near == position {
                    continue;
                }
                let input = &mut model.inputs[text[near]];
                let mut change = ZERO;
                let wrong = negatives.into_iter().filter(|&row| row != centre).map(|row| (row, 0.0));
                for (row, label) in wrong.chain([(centre, 1.0)]) {
                    let output = &mut model.outputs[row];
                    let step = rate * (label - 1.0 / (1.0 + (-dot(simd, input, output)).exp()));
                    add(simd, &mut change, step, output);
                    add(simd, output, step, input);
                }
                add(simd, input, 1.0, &change);
            }
        }
    }
}
