//! Plain loops, for the compiler to vectorise as it can.

use std::array::from_fn;

use bytemuck::cast;

use super::Lanes;

#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    const OUTPUTS: usize = 4;
    type Register = [i16; 8];

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> [i16; 8] {
        bytemuck::pod_read_unaligned(&bytes[..16])
    }

    #[inline(always)]
    fn unpack(self, packed: &[u8], low: &mut [u8], high: &mut [u8]) {
        let packed: u128 = cast(self.load(packed));
        let mask = u128::from_ne_bytes([15; 16]);
        low[..16].copy_from_slice(&(packed & mask).to_ne_bytes());
        high[..16].copy_from_slice(&(packed >> 4 & mask).to_ne_bytes());
    }

    #[inline(always)]
    fn repeat(self, four: [i8; 4]) -> [i16; 8] {
        cast([four; 4])
    }

    #[inline(always)]
    fn add_pairs(self, sums: [i16; 8], levels: [i16; 8], weights: [i16; 8]) -> [i16; 8] {
        from_fn(|at| {
            let (levels, weights) = (levels[at], weights[at]);
            sums[at].wrapping_add((levels << 8 >> 8) * (weights & 15) + (levels >> 8) * (weights >> 8))
        })
    }

    #[inline(always)]
    fn add_scaled(self, outputs: &mut [f32], sums: [i16; 8], scale: f32, scales: &[f32]) {
        for at in 0..4 {
            outputs[at] +=
                (i32::from(sums[2 * at]) + i32::from(sums[2 * at + 1])) as f32 * (scale * scales[at]);
        }
    }
}
