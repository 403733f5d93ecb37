//! The three convolutions on a CPU, each fused with its ReLU and pooling.
//!
//! Done as separate tensor operations, the first layer alone writes and rereads 108,000 numbers a
//! region. Here a pooled cell's sums never leave the registers, and padding is skipped. The result
//! is that of [`RegionCnn::convolve`](super::RegionCnn::convolve), which runs on any device.

use pulp::{Arch, Simd, WithSimd};

use super::{Layer, REGION_WORDS, WordVectors};

/// A CNN's filters in main memory.
pub struct Kernel {
    /// The layers' shapes.
    pub layers: [Layer; 3],
    /// Each layer's weights.
    pub weights: [Vec<f32>; 3],
}

/// What a pass over one region leaves behind. Reusing one saves allocating it.
#[derive(Clone, Default)]
pub struct Trace {
    /// The region's word vectors, then each layer's output.
    pub maps: [Vec<f32>; 4],
    /// How many rows of each of `maps` are not padding.
    pub filled: [usize; 4],
    /// For each layer's outputs, which of the four [`Layer::corners`] won, or -1 if ReLU cut all off.
    /// Only learning needs them.
    pub winners: Option<[Vec<f32>; 3]>,
}

impl Trace {
    /// A trace that keeps the winners.
    pub fn for_learning() -> Self {
        Self { winners: Some(Default::default()), ..Self::default() }
    }
}

impl Kernel {
    /// The last layer's output for a region, given as its words' rows in `vectors`.
    pub fn convolve<'t>(&self, vectors: &WordVectors, region: &[u32], trace: &'t mut Trace) -> &'t [f32] {
        trace.maps[0].resize(REGION_WORDS * vectors.width(), 0.0);
        vectors.fill(region, &mut trace.maps[0]);
        trace.filled[0] = region.len();
        for (index, &layer) in self.layers.iter().enumerate() {
            let [all_rows, columns, filters] = layer.output();
            let rows = trace.filled[index].div_ceil(2).min(all_rows);
            trace.filled[index + 1] = rows;
            let (inputs, outputs) = trace.maps.split_at_mut(index + 1);
            let (output, mut winners) = (&mut outputs[0], trace.winners.as_mut().map(|all| &mut all[index]));
            output.resize(layer.output_len(), 0.0);
            winners.iter_mut().for_each(|winners| winners.resize(layer.output_len(), 0.0));
            let (output, padding) = output.split_at_mut(rows * columns * filters);
            padding.fill(0.0);
            let (input, weights) = (&inputs[index], &self.weights[index]);
            Arch::new().dispatch(Pass { layer, input, weights, output, winners });
        }
        &trace.maps[3]
    }
}

struct Pass<'a> {
    layer: Layer,
    input: &'a [f32],
    weights: &'a [f32],
    output: &'a mut [f32],
    winners: Option<&'a mut Vec<f32>>,
}

impl WithSimd for Pass<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        if self.layer.filters >= 2 * S::F32_LANES { self.run::<S, 2>(simd) } else { self.run::<S, 1>(simd) }
    }
}

impl Pass<'_> {
    /// Works on `N` registers of filters at a time, for each of the four pooled windows.
    #[inline(always)]
    fn run<S: Simd, const N: usize>(self, simd: S) {
        let Self { layer, input, .. } = self;
        let (line, span, columns) = (layer.line(), layer.span(), layer.output()[1]);
        let blocks = layer.filters / S::F32_LANES / N;
        let weights = S::as_simd_f32s(self.weights).0.as_chunks::<N>().0;
        let output = S::as_mut_simd_f32s(self.output).0.as_chunks_mut::<N>().0;
        let mut winners = self.winners.map(|all| S::as_mut_simd_f32s(all).0.as_chunks_mut::<N>().0);
        // A block's weights are put side by side, so that the inner loop only walks forward.
        let weights: Vec<[S::f32s; N]> =
            (0..blocks).flat_map(|block| weights[block..].iter().step_by(blocks).copied()).collect();
        // For each weight of a filter, the input under it in each of the four windows.
        let mut patch = vec![[0.0; 4]; layer.window[0] * span];
        let zero = simd.splat_f32s(0.0);
        for cell in 0..output.len() / blocks {
            let corners = layer.corners(cell / columns, cell % columns);
            for (row, patch) in patch.chunks_exact_mut(span).enumerate() {
                let [a, b, c, d] = corners.map(|corner| &input[corner + row * line..][..span]);
                for (four, (((a, b), c), d)) in patch.iter_mut().zip(a.iter().zip(b).zip(c).zip(d)) {
                    *four = [*a, *b, *c, *d];
                }
            }
            for (block, weights) in weights.chunks_exact(patch.len()).enumerate() {
                let mut sums = [[zero; N]; 4];
                for (four, weight) in patch.iter().zip(weights) {
                    for (sums, &value) in sums.iter_mut().zip(four) {
                        let value = simd.splat_f32s(value);
                        for n in 0..N {
                            sums[n] = simd.mul_add_e_f32s(value, weight[n], sums[n]);
                        }
                    }
                }
                let larger = |a, b| simd.select_f32s(simd.less_than_f32s(a, b), b, a);
                let best: [S::f32s; N] =
                    std::array::from_fn(|n| sums.iter().map(|sums| sums[n]).fold(zero, larger));
                output[cell * blocks + block] = best;
                let Some(winners) = &mut winners else { continue };
                for n in 0..N {
                    let mut winner = zero;
                    for (corner, sums) in sums.iter().enumerate().rev() {
                        let wins = simd.equal_f32s(sums[n], best[n]);
                        winner = simd.select_f32s(wins, simd.splat_f32s(corner as f32), winner);
                    }
                    let is_cut = simd.equal_f32s(best[n], zero);
                    winners[cell * blocks + block][n] =
                        simd.select_f32s(is_cut, simd.splat_f32s(-1.0), winner);
                }
            }
        }
    }
}
