//! The gradient of the fused convolutions. Only the window that won a pooled cell receives any.

use firstreader::readers::cnn::{Kernel, Layer, Trace};
use pulp::{Arch, Simd, WithSimd};

use crate::wang::simd::add;

/// Weights summed at a time: every layer's filters have a multiple of three.
const TAPS: usize = 3;

/// Sums the gradient of a CNN's filters over regions.
pub struct Backward {
    /// The sums so far, laid out as the weights are.
    pub sums: [Vec<f32>; 3],
    layers: [Layer; 3],
    /// Each layer's weights as `[filter, row, column, channel]`.
    by_filter: [Vec<f32>; 3],
    /// The loss's slope on each layer's output.
    slopes: [Vec<f32>; 3],
}

impl Backward {
    /// Starts from zero.
    pub fn new(Kernel { layers, weights }: &Kernel) -> Self {
        let by_filter = std::array::from_fn(|index| {
            let filters = layers[index].filters;
            (0..filters)
                .flat_map(|filter| weights[index][filter..].iter().step_by(filters))
                .copied()
                .collect()
        });
        Self {
            sums: weights.each_ref().map(|weights| vec![0.0; weights.len()]),
            layers: *layers,
            by_filter,
            slopes: layers.map(|layer| vec![0.0; layer.output_len()]),
        }
    }

    /// Adds one region's share, given the loss's slope on the last layer's output.
    pub fn add(&mut self, trace: &Trace, slopes: &[f32]) {
        self.slopes[2].copy_from_slice(slopes);
        Arch::new().dispatch(Region { backward: self, trace });
    }
}

struct Region<'a> {
    backward: &'a mut Backward,
    trace: &'a Trace,
}

impl WithSimd for Region<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { backward, trace } = self;
        for (index, layer) in backward.layers.iter().enumerate().rev() {
            let [_, columns, filters] = layer.output();
            let (earlier, later) = backward.slopes.split_at_mut(index);
            let cells = Cells {
                layer,
                slopes: &later[0][..trace.filled[index + 1] * columns * filters],
                winners: &trace.winners.as_ref().expect("the trace is for learning")[index],
            };
            let (input, sums) = (&trace.maps[index], &mut backward.sums[index]);
            if filters >= 2 * S::F32_LANES {
                cells.onto_weights::<S, 2>(simd, input, sums);
            } else {
                cells.onto_weights::<S, 1>(simd, input, sums);
            }
            // The word vectors are fixed, so the first layer passes nothing on.
            if let Some(slopes) = earlier.last_mut() {
                cells.onto_input(simd, &backward.by_filter[index], slopes);
            }
        }
    }
}

/// The cells of a layer's output that are not padding.
struct Cells<'a> {
    layer: &'a Layer,
    slopes: &'a [f32],
    winners: &'a [f32],
}

impl Cells<'_> {
    /// Each filter has its own winner, so all four windows are summed, with the losers masked.
    #[inline(always)]
    fn onto_weights<S: Simd, const N: usize>(&self, simd: S, input: &[f32], sums: &mut [f32]) {
        let (layer, zero) = (self.layer, simd.splat_f32s(0.0));
        let (columns, blocks) = (layer.output()[1], layer.filters / S::F32_LANES / N);
        let slopes = S::as_simd_f32s(self.slopes).0.as_chunks::<N>().0;
        let winners = S::as_simd_f32s(self.winners).0.as_chunks::<N>().0;
        let sums = S::as_mut_simd_f32s(sums).0.as_chunks_mut::<N>().0;
        let offsets: Vec<usize> = (0..layer.window[0])
            .flat_map(|row| row * layer.line()..row * layer.line() + layer.span())
            .collect();
        let mut windows = vec![(0, [zero; N]); 4 * columns];
        for row in 0..slopes.len() / blocks / columns {
            for block in 0..blocks {
                for (column, windows) in windows.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                    let at = (row * columns + column) * blocks + block;
                    for (corner, start) in layer.corners(row, column).into_iter().enumerate() {
                        windows[corner].0 = start;
                        for n in 0..N {
                            let won = simd.equal_f32s(winners[at][n], simd.splat_f32s(corner as f32));
                            windows[corner].1[n] = simd.select_f32s(won, slopes[at][n], zero);
                        }
                    }
                }
                for (group, offsets) in offsets.as_chunks::<TAPS>().0.iter().enumerate() {
                    let at = |tap| (group * TAPS + tap) * blocks + block;
                    let mut totals = [sums[at(0)], sums[at(1)], sums[at(2)]];
                    for &(start, slope) in &windows {
                        for (total, offset) in totals.iter_mut().zip(offsets) {
                            let value = simd.splat_f32s(input[start + offset]);
                            for n in 0..N {
                                total[n] = simd.mul_add_e_f32s(value, slope[n], total[n]);
                            }
                        }
                    }
                    [sums[at(0)], sums[at(1)], sums[at(2)]] = totals;
                }
            }
        }
    }

    #[inline(always)]
    fn onto_input<S: Simd>(&self, simd: S, by_filter: &[f32], input_slopes: &mut [f32]) {
        let layer = self.layer;
        let (columns, line, span) = (layer.output()[1], layer.line(), layer.span());
        input_slopes.fill(0.0);
        for (cell, (slopes, winners)) in
            self.slopes.chunks(layer.filters).zip(self.winners.chunks(layer.filters)).enumerate()
        {
            let corners = layer.corners(cell / columns, cell % columns);
            for ((&slope, &winner), weights) in
                slopes.iter().zip(winners).zip(by_filter.chunks(layer.window[0] * span))
            {
                if winner >= 0.0 && slope != 0.0 {
                    for (row, weights) in weights.chunks(span).enumerate() {
                        add(
                            simd,
                            &mut input_slopes[corners[winner as usize] + row * line..][..span],
                            slope,
                            weights,
                        );
                    }
                }
            }
        }
    }
}
