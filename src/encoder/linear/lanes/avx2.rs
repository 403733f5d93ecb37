//! 256-bit registers on x86-64.

use std::arch::x86_64::*;

use super::super::{Activation, Packed, kernel};
use super::Lanes;

/// Made only in [`product`], which makes every `unsafe` below sound.
#[derive(Clone, Copy)]
struct Avx2;

#[target_feature(enable = "avx2")]
pub fn product(rows: &[f32], layer: &Packed, then: Activation) -> Vec<f32> {
    kernel::product(Avx2, rows, layer, then)
}

impl Lanes for Avx2 {
    const OUTPUTS: usize = 8;
    type Register = __m256i;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> __m256i {
        unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
    }

    #[inline(always)]
    fn unpack(self, packed: &[u8], low: &mut [u8], high: &mut [u8]) {
        unsafe {
            let (packed, mask) = (self.load(packed), _mm256_set1_epi8(15));
            _mm256_storeu_si256(low[..32].as_mut_ptr().cast(), _mm256_and_si256(packed, mask));
            _mm256_storeu_si256(
                high[..32].as_mut_ptr().cast(),
                _mm256_and_si256(_mm256_srli_epi16(packed, 4), mask),
            );
        }
    }

    #[inline(always)]
    fn repeat(self, four: [i8; 4]) -> __m256i {
        unsafe { _mm256_set1_epi32(bytemuck::cast(four)) }
    }

    #[inline(always)]
    fn add_pairs(self, sums: __m256i, levels: __m256i, weights: __m256i) -> __m256i {
        unsafe { _mm256_add_epi16(sums, _mm256_maddubs_epi16(weights, levels)) }
    }

    #[inline(always)]
    fn add_scaled(self, outputs: &mut [f32], sums: __m256i, scale: f32, scales: &[f32]) {
        let outputs = outputs[..8].as_mut_ptr();
        unsafe {
            let sums = _mm256_cvtepi32_ps(_mm256_madd_epi16(sums, _mm256_set1_epi16(1)));
            let scales = _mm256_mul_ps(_mm256_set1_ps(scale), _mm256_loadu_ps(scales[..8].as_ptr()));
            _mm256_storeu_ps(outputs, _mm256_add_ps(_mm256_loadu_ps(outputs), _mm256_mul_ps(sums, scales)));
        }
    }
}
