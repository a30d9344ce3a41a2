//! The vector operations with AVX2, and the scalar bit instructions that came with it.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{BLOCK, Level, Simd};

pub(super) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn run<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(Level::Avx2))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn find(block: &[u8; BLOCK], byte: u8) -> u32 {
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(vector(*block), _mm256_set1_epi8(byte as i8))) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn interleave<const STEP: usize>(planes: [u64; 4]) -> [u8; BLOCK] {
    let (byte_of_lane, bit_of_lane) = const {
        let (mut bytes, mut bits, mut lane) = ([0; BLOCK], [0; BLOCK], 0);
        while lane < BLOCK {
            bytes[lane] = (lane * STEP / 8) as u8;
            bits[lane] = 1 << (lane * STEP % 8);
            lane += 1;
        }
        (vector(bytes), vector(bits))
    };
    let mut block = _mm256_setzero_si256();
    for plane in planes.into_iter().rev() {
        let bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x(plane as i64), byte_of_lane);
        let minus_one_if_set = _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bit_of_lane), bit_of_lane);
        block = _mm256_sub_epi8(_mm256_add_epi8(block, block), minus_one_if_set);
    }
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(block) }
}

#[inline(always)]
const fn vector(bytes: [u8; BLOCK]) -> __m256i {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(bytes) }
}
