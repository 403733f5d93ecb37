//! WebAssembly's 128-bit registers. A module with a relaxed instruction does not load in a browser that
//! lacks them, so the feature `relaxed-simd` makes a build of its own. The weights fit seven bits, which
//! is where the relaxed product is exact, so both builds give the same results.

use std::arch::wasm32::*;

use super::super::{Activation, Packed, kernel};
use super::Lanes;

#[derive(Clone, Copy)]
struct Simd128;

#[cfg_attr(feature = "relaxed-simd", target_feature(enable = "relaxed-simd"))]
#[inline(never)]
pub fn product(rows: &[f32], layer: &Packed, then: Activation) -> Vec<f32> {
    kernel::product(Simd128, rows, layer, then)
}

impl Lanes for Simd128 {
    const OUTPUTS: usize = 4;
    type Register = v128;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> v128 {
        // SAFETY: the slice has 16 bytes, and the load needs no alignment.
        unsafe { v128_load(bytes[..16].as_ptr().cast()) }
    }

    #[inline(always)]
    fn unpack(self, packed: &[u8], low: &mut [u8], high: &mut [u8]) {
        let packed = self.load(packed);
        store(low, v128_and(packed, u8x16_splat(15)));
        store(high, u8x16_shr(packed, 4));
    }

    #[inline(always)]
    fn repeat(self, four: [i8; 4]) -> v128 {
        i32x4_splat(bytemuck::cast(four))
    }

    #[inline(always)]
    fn add_pairs(self, sums: v128, levels: v128, weights: v128) -> v128 {
        #[cfg(feature = "relaxed-simd")]
        let pairs = i16x8_relaxed_dot_i8x16_i7x16(levels, weights);
        #[cfg(not(feature = "relaxed-simd"))]
        let pairs = i16x8_add(
            i16x8_mul(i16x8_shr(i16x8_shl(levels, 8), 8), v128_and(weights, i16x8_splat(15))),
            i16x8_mul(i16x8_shr(levels, 8), u16x8_shr(weights, 8)),
        );
        i16x8_add(sums, pairs)
    }

    #[inline(always)]
    fn add_scaled(self, outputs: &mut [f32], sums: v128, scale: f32, scales: &[f32]) {
        let sums = f32x4_convert_i32x4(i32x4_extadd_pairwise_i16x8(sums));
        let scales = f32x4_mul(f32x4_splat(scale), self.load(bytemuck::cast_slice(scales)));
        let total = f32x4_add(self.load(bytemuck::cast_slice(outputs)), f32x4_mul(sums, scales));
        store(bytemuck::cast_slice_mut(outputs), total);
    }
}

#[inline(always)]
fn store(bytes: &mut [u8], register: v128) {
    // SAFETY: the slice has 16 bytes, and the store needs no alignment.
    unsafe { v128_store(bytes[..16].as_mut_ptr().cast(), register) }
}
