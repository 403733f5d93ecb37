//! A hash that is the same on every platform, since model files depend on it.

/// The FNV-1a hash of a string.
pub fn of(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// The hash of a sequence.
pub fn join(parts: &[u64]) -> u32 {
    let step = |hash: u64, part: &u64| (hash.rotate_left(26) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (parts.iter().fold(1, step) >> 32) as u32
}
