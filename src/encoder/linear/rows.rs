//! The element-wise work on either side of the product, in loops that the compiler vectorises.

use super::{GROUP, Packed};
use crate::math::ROUNDER;

/// The rows that the kernel multiplies at once.
pub const TILE: usize = 4;

/// One group of inputs for a tile of rows, rounded to eight bits.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Block {
    pub levels: [[i8; GROUP]; TILE],
    /// What the weights' offset of 8 adds to each of an output's two 16-bit sums, negated.
    pub offsets: [[i16; 2]; TILE],
    pub scales: [f32; TILE],
}

/// Rounds the rows: for each tile, a block a group. The last tile is filled up with zeros.
#[inline(always)]
pub fn round(rows: &[f32], layer: &Packed) -> Vec<Block> {
    let groups = layer.inputs() / GROUP;
    let zero = Block { levels: [[0; GROUP]; TILE], offsets: [[0; 2]; TILE], scales: [0.0; TILE] };
    let mut blocks = vec![zero; (rows.len() / layer.inputs()).div_ceil(TILE) * groups];
    let (centres, gains) = (layer.centre.as_chunks::<GROUP>().0, layer.gain.as_chunks::<GROUP>().0);
    for (index, values) in rows.as_chunks::<GROUP>().0.iter().enumerate() {
        let (row, group) = (index / groups, index % groups);
        let (block, row) = (&mut blocks[row / TILE * groups + group], row % TILE);
        let (centre, gain) = (&centres[group], &gains[group]);
        let (mut even, mut largest) = ([0.0; GROUP], 0);
        for at in 0..GROUP {
            even[at] = (values[at] - centre[at]) * gain[at];
            largest = largest.max(even[at].abs().to_bits() as i32);
        }
        let scale = f32::from_bits(largest as u32).max(1e-20) / 127.0;
        let (inverse, mut levels) = (1.0 / scale, [0i32; GROUP]);
        for at in 0..GROUP {
            levels[at] = (even[at] * inverse + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
            block.levels[row][at] = levels[at] as i8;
        }
        let mut sums = [0i32; 4];
        for four in levels.as_chunks::<4>().0 {
            sums = std::array::from_fn(|at| sums[at].wrapping_add(four[at]));
        }
        block.offsets[row] = [0, 2].map(|at| sums[at].wrapping_add(sums[at + 1]).wrapping_mul(-8) as i16);
        block.scales[row] = scale;
    }
    blocks
}

/// `x Φ(x)`, with the error function of Abramowitz and Stegun's formula 7.1.28, good to 3 × 10⁻⁷.
#[inline(always)]
pub fn gelu(values: &mut [f32]) {
    const TERMS: [f32; 6] = [2.765_672e-4, 1.520_143e-4, 9.270_527e-3, 4.228_201e-2, 7.052_308e-2, 1.0];
    for value in values {
        let size = value.abs();
        let z = size * std::f32::consts::FRAC_1_SQRT_2;
        let mut power = TERMS.iter().fold(4.306_38e-5, |sum, term| sum * z + term);
        for _ in 0..4 {
            power *= power;
        }
        *value = 0.5 * (*value + size - size / power);
    }
}
