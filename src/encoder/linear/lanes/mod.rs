//! The few operations that the kernel needs of a SIMD register, for each kind of processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use wasm::product;

/// A processor's SIMD. Holding a value is the proof that its instructions can run.
pub trait Lanes: Copy {
    /// The outputs in a register, each with four bytes or two 16-bit sums.
    const OUTPUTS: usize;
    type Register: Copy;

    /// A register's worth of bytes.
    fn load(self, bytes: &[u8]) -> Self::Register;
    /// Splits a register's worth of bytes into their low and high halves.
    fn unpack(self, packed: &[u8], low: &mut [u8], high: &mut [u8]);
    /// The same four bytes for every output.
    fn repeat(self, four: [i8; 4]) -> Self::Register;
    /// The same two sums for every output.
    #[inline(always)]
    fn start(self, sums: [i16; 2]) -> Self::Register {
        self.repeat(bytemuck::cast(sums))
    }
    /// Multiplies signed bytes by weights under 16, and adds each pair of products to a 16-bit sum, wrapping.
    fn add_pairs(
        self,
        sums: Self::Register,
        levels: Self::Register,
        weights: Self::Register,
    ) -> Self::Register;
    /// Adds to each output its two sums, times `scale` times its own scale.
    fn add_scaled(self, outputs: &mut [f32], sums: Self::Register, scale: f32, scales: &[f32]);
}

/// The kernel, on the best SIMD that this processor has.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub fn product(rows: &[f32], layer: &super::Packed, then: super::Activation) -> Vec<f32> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::product(rows, layer, then) };
    }
    super::kernel::product(portable::Portable, rows, layer, then)
}

#[cfg(test)]
mod tests {
    use super::super::{Activation, Packed, kernel};

    #[test]
    fn every_processor_gives_the_same_bits_even_at_the_extremes() {
        extreme_product(super::product);
    }

    pub fn extreme_product(product: fn(&[f32], &Packed, Activation) -> Vec<f32>) {
        let wave = |index: usize| (index as f32 * 0.7).sin();
        let level =
            |input: usize, output: usize| if output == 0 { -8 } else { (wave(input * output) * 7.9) as i8 };
        let layer = Packed::new(vec![0.0; 128], vec![1.0; 128], vec![0.5; 32], |i, o| (level(i, o), 0.25));
        let rows: Vec<f32> = (0..5 * 128).map(|index| if index < 128 { -1.0 } else { wave(index) }).collect();
        let portable = kernel::product(super::portable::Portable, &rows, &layer, Activation::None);
        assert_eq!(product(&rows, &layer, Activation::None), portable);
        assert!((portable[0] - (128.0 * 8.0 * 0.25 + 0.5)).abs() < 1e-3);
    }
}
