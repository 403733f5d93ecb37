//! The product of eight-bit activations and four-bit weights, written once for any SIMD width.
//!
//! A group's 32 products for a lane come to at most 32 × 127 × 8, which fits 16 bits. So the inner loop
//! is one multiply-add of byte pairs and one 16-bit addition, and sums are widened once a group. The
//! integer arithmetic is exact and the rest has no fused operation, so every processor gives the same bits.

use super::lanes::Lanes;
use super::packed::PANEL;
use super::rows::{self, Block, TILE};
use super::{Activation, GROUP, Packed};

/// The bytes of a panel for four inputs, once each weight has a byte to itself.
const STEP: usize = 4 * PANEL;

/// Applies a layer to rows laid one after another.
#[inline(always)]
pub fn product<L: Lanes>(lanes: L, rows: &[f32], layer: &Packed, then: Activation) -> Vec<f32> {
    let (inputs, outputs) = (layer.inputs(), layer.outputs());
    let groups = inputs / GROUP;
    let blocks = rows::round(rows, layer);
    let mut sums = vec![0.0; blocks.len() / groups * TILE * outputs];
    let mut weights = vec![[[0u8; STEP]; GROUP / 4]; groups];
    for (panel, levels) in layer.levels.chunks_exact(inputs * PANEL / 2).enumerate() {
        for (step, packed) in weights.as_flattened_mut().iter_mut().zip(levels.as_chunks::<{ STEP / 2 }>().0)
        {
            let (low, high) = step.split_at_mut(STEP / 2);
            for at in (0..STEP / 2).step_by(4 * L::OUTPUTS) {
                lanes.unpack(&packed[at..], &mut low[at..], &mut high[at..]);
            }
        }
        let scales = &layer.scales.as_chunks::<PANEL>().0[panel * groups..][..groups];
        for (tile, sums) in blocks.chunks_exact(groups).zip(sums.chunks_exact_mut(TILE * outputs)) {
            let mut tile_sums = [layer.bias.as_chunks::<PANEL>().0[panel]; TILE];
            for ((block, weights), scales) in tile.iter().zip(&weights).zip(scales) {
                for half in 0..PANEL / (2 * L::OUTPUTS) {
                    add_group(lanes, block, weights, scales, half * 2 * L::OUTPUTS, &mut tile_sums);
                }
            }
            for (row, tile_sums) in tile_sums.iter().enumerate() {
                sums[row * outputs + panel * PANEL..][..PANEL].copy_from_slice(tile_sums);
            }
        }
    }
    sums.truncate(rows.len() / inputs * outputs);
    if then == Activation::Gelu {
        rows::gelu(&mut sums);
    }
    sums
}

/// Adds one group's products for a tile of rows and two registers of outputs, from `first` on.
#[inline(always)]
fn add_group<L: Lanes>(
    lanes: L,
    block: &Block,
    weights: &[[u8; STEP]; GROUP / 4],
    scales: &[f32; PANEL],
    first: usize,
    sums: &mut [[f32; PANEL]; TILE],
) {
    let columns = [first, first + L::OUTPUTS];
    let mut pairs = [[lanes.repeat([0; 4]); 2]; TILE];
    for (pairs, offsets) in pairs.iter_mut().zip(block.offsets) {
        *pairs = [lanes.start(offsets); 2];
    }
    for (step, weights) in weights.iter().enumerate() {
        let weights = [lanes.load(&weights[4 * columns[0]..]), lanes.load(&weights[4 * columns[1]..])];
        for (pairs, levels) in pairs.iter_mut().zip(&block.levels) {
            let four = lanes.repeat(levels.as_chunks().0[step]);
            *pairs =
                [lanes.add_pairs(pairs[0], four, weights[0]), lanes.add_pairs(pairs[1], four, weights[1])];
        }
    }
    for ((pairs, sums), scale) in pairs.into_iter().zip(sums).zip(block.scales) {
        for (pairs, column) in pairs.into_iter().zip(columns) {
            lanes.add_scaled(&mut sums[column..], pairs, scale, &scales[column..]);
        }
    }
}
