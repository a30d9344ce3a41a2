//! The vector operations with Arm's NEON, where a block is two vectors.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{BLOCK, Level, Simd};

pub(super) fn is_supported() -> bool {
    cfg!(target_endian = "little") && std::arch::is_aarch64_feature_detected!("neon")
}

#[target_feature(enable = "neon")]
pub(super) fn run<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(Level::Neon))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn find(block: &[u8; BLOCK], mask: u8, byte: u8) -> u32 {
    // Each lane keeps its own bit of a byte, and three rounds of sums in pairs gather eight lanes.
    let wanted = vdupq_n_u8(byte);
    let [_, bit_of_lane] = const { bit_vectors(1) };
    let [low, high] = vectors(*block)
        .map(|half| vandq_u8(vceqq_u8(vandq_u8(half, vdupq_n_u8(mask)), wanted), bit_of_lane[0]));
    let pairs = vpaddq_u8(low, high);
    let fours = vpaddq_u8(pairs, pairs);
    vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours)))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn narrow(pairs: &[[u8; BLOCK]; 2], pattern: i16) -> [u8; BLOCK] {
    let pattern = vdupq_n_s16(pattern);
    bytes(pairs.map(|block| {
        let [low, high] =
            vectors(block).map(|half| vqmovn_s16(veorq_s16(vreinterpretq_s16_u8(half), pattern)));
        vreinterpretq_u8_s8(vcombine_s8(low, high))
    }))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn interleave<const STEP: usize>(planes: [u64; 4]) -> [u8; BLOCK] {
    let [byte_of_lane, bit_of_lane] = const { bit_vectors(STEP) };
    // Doubling moves each byte's bits up, and subtracting -1 sets the lowest.
    bytes([0, 1].map(|half| {
        planes.into_iter().rev().fold(vdupq_n_u8(0), |block, plane| {
            let bytes = vqtbl1q_u8(vreinterpretq_u8_u64(vdupq_n_u64(plane)), byte_of_lane[half]);
            vsubq_u8(vaddq_u8(block, block), vtstq_u8(bytes, bit_of_lane[half]))
        })
    }))
}

const fn bit_vectors(step: usize) -> [[uint8x16_t; 2]; 2] {
    let [bytes, bits] = super::bit_places(step);
    [vectors(bytes), vectors(bits)]
}

#[inline(always)]
fn bytes(vectors: [uint8x16_t; 2]) -> [u8; BLOCK] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(vectors) }
}

#[inline(always)]
const fn vectors(bytes: [u8; BLOCK]) -> [uint8x16_t; 2] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(bytes) }
}
