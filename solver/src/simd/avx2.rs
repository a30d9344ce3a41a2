//! The vector operations with AVX2, and the scalar bit instructions that came with it.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

use super::{BLOCK, FRESH, Level, Numbers, Simd};

pub(super) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// Before Zen 3, which is family 0x19, AMD's and Hygon's CPUs take hundreds of cycles for `pext`.
pub(super) fn has_fast_pext() -> bool {
    static IS_FAST: LazyLock<bool> = LazyLock::new(|| {
        // These two calls are safe only in later versions of Rust than our oldest.
        #[allow(unused_unsafe)]
        // SAFETY: every x86-64 CPU has `cpuid`, with these two leaves.
        let [vendor, version] = unsafe { [__cpuid(0).ebx, __cpuid(1).eax] };
        let family = (version >> 8 & 0xf) + (version >> 20 & 0xff);
        !matches!(&vendor.to_le_bytes(), b"Auth" | b"Hygo") || family >= 0x19
    });
    *IS_FAST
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
pub(super) fn without(left: [u64; 4], right: [u64; 4]) -> [u64; 4] {
    words(_mm256_andnot_si256(from_words(right), from_words(left)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn long_add(left: [u64; 4], right: [u64; 4], carry: &mut u32) -> [u64; 4] {
    /// Each set of words, as a 1 in each.
    static ONES: [[u64; 4]; 16] = {
        let mut table = [[0; 4]; 16];
        let mut entry = 0;
        while entry < 64 {
            table[entry / 4][entry % 4] = ((entry / 4) >> (entry % 4)) as u64 & 1;
            entry += 1;
        }
        table
    };
    let top_bits = |vector| _mm256_movemask_pd(_mm256_castsi256_pd(vector)) as u32;
    let left = from_words(left);
    let right = from_words(right);
    let sum = _mm256_add_epi64(left, right);
    let lost = _mm256_andnot_si256(sum, _mm256_or_si256(left, right));
    let overflowed = top_bits(_mm256_or_si256(_mm256_and_si256(left, right), lost));
    // With a bit for each word, one small sum takes the carries through the words that are full.
    let full = top_bits(_mm256_cmpeq_epi64(sum, _mm256_set1_epi64x(-1)));
    let carries = (2 * overflowed + *carry + full) ^ full;
    *carry = carries >> 4;
    words(_mm256_add_epi64(sum, from_words(ONES[carries as usize % 16])))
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

#[inline]
#[target_feature(enable = "bmi2")]
pub(super) fn extract(word: u64, mask: u64) -> u64 {
    _pext_u64(word, mask)
}

#[inline]
#[target_feature(enable = "bmi2")]
pub(super) fn deposit(bits: u64, mask: u64) -> u64 {
    _pdep_u64(bits, mask)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn permute(old: Numbers, places: &Numbers) -> Numbers {
    numbers(_mm256_permutevar8x32_epi32(from_numbers(old), from_numbers(*places)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn spread(old: Numbers, places: &Numbers, first: u32) -> Numbers {
    let places = from_numbers(*places);
    let moved = _mm256_permutevar8x32_epi32(from_numbers(old), places);
    let fresh = _mm256_add_epi32(places, _mm256_set1_epi32(first.wrapping_sub(FRESH) as i32));
    // The blend goes by each lane's top bit, which is `FRESH`.
    let [moved, fresh, places] = [moved, fresh, places].map(|lanes| _mm256_castsi256_ps(lanes));
    numbers(_mm256_castps_si256(_mm256_blendv_ps(moved, fresh, places)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn members(block: &[u8; BLOCK], set: u64) -> u32 {
    let block = vector(*block);
    let each_bit = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    let byte_index = _mm256_and_si256(_mm256_srli_epi16::<3>(block), _mm256_set1_epi8(7));
    let byte = _mm256_shuffle_epi8(_mm256_set1_epi64x(set as i64), byte_index);
    let bit = _mm256_shuffle_epi8(each_bit, block);
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(byte, bit), bit)) as u32
}

#[inline(always)]
fn numbers(vector: __m256i) -> Numbers {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(vector) }
}

#[inline(always)]
fn from_numbers(numbers: Numbers) -> __m256i {
    // SAFETY: both types are 32 bytes in which every bit pattern is valid.
    unsafe { transmute(numbers) }
}
