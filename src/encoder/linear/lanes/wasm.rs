//! WebAssembly's 128-bit registers. A module with a relaxed instruction does not load in a browser that
//! lacks them, so the feature `relaxed-simd` makes a build of its own. The weights fit seven bits, which
//! is where the relaxed product is exact, so both builds give the same results.

use std::arch::wasm32::*;

use super::super::{Activation, Packed, kernel};
use super::Lanes;

/// With `FOURS`, an output has one 32-bit sum in place of two of 16 bits, and takes four products at a time.
#[derive(Clone, Copy)]
struct Simd128<const FOURS: bool>;

pub fn product(rows: &[f32], layer: &Packed, then: Activation) -> Vec<f32> {
    #[cfg(feature = "relaxed-simd")]
    if has_dot_of_four() {
        return product_by::<true>(rows, layer, then);
    }
    product_by::<false>(rows, layer, then)
}

#[cfg_attr(feature = "relaxed-simd", target_feature(enable = "relaxed-simd"))]
#[inline(never)]
fn product_by<const FOURS: bool>(rows: &[f32], layer: &Packed, then: Activation) -> Vec<f32> {
    kernel::product(Simd128::<FOURS>, rows, layer, then)
}

/// Whether the four-byte product is one instruction, as with ARM's SDOT and x86's VNNI. Elsewhere it is
/// built on the two-byte product, and is slower than that alone. Only that one saturates.
#[cfg(feature = "relaxed-simd")]
#[target_feature(enable = "relaxed-simd")]
fn has_dot_of_four() -> bool {
    let (least, most) = std::hint::black_box((i8x16_splat(i8::MIN), u8x16_splat(u8::MAX)));
    let sums = i32x4_relaxed_dot_i8x16_i7x16_add(least, most, i32x4_splat(0));
    i32x4_extract_lane::<0>(sums) != 2 * i32::from(i16::MIN)
}

impl<const FOURS: bool> Lanes for Simd128<FOURS> {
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
    fn start(self, sums: [i16; 2]) -> v128 {
        let sums = self.repeat(bytemuck::cast(sums));
        if FOURS { i32x4_extadd_pairwise_i16x8(sums) } else { sums }
    }

    #[inline(always)]
    fn add_pairs(self, sums: v128, levels: v128, weights: v128) -> v128 {
        #[cfg(feature = "relaxed-simd")]
        if FOURS {
            return i32x4_relaxed_dot_i8x16_i7x16_add(levels, weights, sums);
        }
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
        let sums = f32x4_convert_i32x4(if FOURS { sums } else { i32x4_extadd_pairwise_i16x8(sums) });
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

#[cfg(all(test, feature = "relaxed-simd"))]
mod tests {
    use super::super::tests::extreme_product;
    use super::product_by;

    wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn both_relaxed_products_give_the_portable_bits() {
        extreme_product(|rows, layer, then| product_by::<true>(rows, layer, then));
        extreme_product(|rows, layer, then| product_by::<false>(rows, layer, then));
    }
}
