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
pub(super) fn find(block: &[u8; BLOCK], mask: u8, byte: u8) -> u32 {
    let masked = _mm256_and_si256(vector(*block), _mm256_set1_epi8(mask as i8));
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(masked, _mm256_set1_epi8(byte as i8))) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn interleave<const STEP: usize>(planes: [u64; 4]) -> [u8; BLOCK] {
    let (byte_of_lane, bit_of_lane) = const {
        let [bytes, bits] = super::bit_places(STEP);
        (vector(bytes), vector(bits))
    };
    // Doubling moves each byte's bits up, and subtracting -1 sets the lowest.
    let mut block = _mm256_setzero_si256();
    for plane in planes.into_iter().rev() {
        let bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x(plane as i64), byte_of_lane);
        let minus_one_if_set = _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bit_of_lane), bit_of_lane);
        block = _mm256_sub_epi8(_mm256_add_epi8(block, block), minus_one_if_set);
    }
    bytes(block)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn narrow([low, high]: &[[u8; BLOCK]; 2], pattern: i16) -> [u8; BLOCK] {
    let pattern = _mm256_set1_epi16(pattern);
    let low = _mm256_xor_si256(vector(*low), pattern);
    let high = _mm256_xor_si256(vector(*high), pattern);
    // Packing works on each half of the vectors, which leaves the quarters in the order 0, 2, 1, 3.
    bytes(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(low, high)))
}

#[inline(always)]
fn bytes(vector: __m256i) -> [u8; BLOCK] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(vector) }
}

#[inline(always)]
const fn vector(bytes: [u8; BLOCK]) -> __m256i {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(bytes) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn bitand(left: [u64; 4], right: [u64; 4]) -> [u64; 4] {
    words(_mm256_and_si256(from_words(left), from_words(right)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn bitor(left: [u64; 4], right: [u64; 4]) -> [u64; 4] {
    words(_mm256_or_si256(from_words(left), from_words(right)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn bitxor(left: [u64; 4], right: [u64; 4]) -> [u64; 4] {
    words(_mm256_xor_si256(from_words(left), from_words(right)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn shl(left: [u64; 4], bits: i32) -> [u64; 4] {
    words(_mm256_sll_epi64(from_words(left), _mm_cvtsi32_si128(bits)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn shr(left: [u64; 4], bits: i32) -> [u64; 4] {
    words(_mm256_srl_epi64(from_words(left), _mm_cvtsi32_si128(bits)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn shl_16(left: [u64; 4], bits: i32) -> [u64; 4] {
    words(_mm256_sll_epi16(from_words(left), _mm_cvtsi32_si128(bits)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn shr_16(left: [u64; 4], bits: i32) -> [u64; 4] {
    words(_mm256_srl_epi16(from_words(left), _mm_cvtsi32_si128(bits)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn join(quarters: [u16; 16]) -> [u64; 4] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    words(unsafe { transmute::<[u16; 16], __m256i>(quarters) })
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn split(words: [u64; 4]) -> [u16; 16] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(from_words(words)) }
}

/// Half-word `i` of the result is half-word `i + halves`, modulo 8.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn rotate(left: [u64; 4], halves: i32) -> [u64; 4] {
    let places =
        _mm256_add_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(halves));
    words(_mm256_permutevar8x32_epi32(from_words(left), places))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn is_zero(words: [u64; 4]) -> bool {
    _mm256_testz_si256(from_words(words), from_words(words)) == 1
}

#[inline(always)]
fn words(vector: __m256i) -> [u64; 4] {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(vector) }
}

#[inline(always)]
fn from_words(words: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(words) }
}
