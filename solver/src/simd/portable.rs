//! The vector operations on plain 64-bit words, eight bytes at a time.

use super::{BLOCK, Level, Simd};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const LOW_SEVEN: u64 = 0x7f * EACH_BYTE;

#[inline(always)]
pub(super) fn run<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(Level::Portable))
}

#[inline(always)]
pub(super) fn narrow(pairs: &[[u8; BLOCK]; 2], pattern: i16) -> [u8; BLOCK] {
    let pairs = pairs.as_flattened().as_chunks().0;
    std::array::from_fn(|lane| (i16::from_le_bytes(pairs[lane]) ^ pattern).clamp(-128, 127) as u8)
}

#[inline(always)]
pub(super) fn find(block: &[u8; BLOCK], mask: u8, byte: u8) -> u32 {
    let mut found = 0;
    for (index, &bytes) in block.as_chunks().0.iter().enumerate() {
        let differences = u64::from_le_bytes(bytes) & (u64::from(mask) * EACH_BYTE)
            ^ (u64::from(byte) * EACH_BYTE);
        // Adding 127 to a byte's low seven bits carries into its top bit unless they are all 0.
        let equal = !(((differences & LOW_SEVEN) + LOW_SEVEN) | differences | LOW_SEVEN);
        // The product has the top bit of each byte side by side in its highest byte.
        found |= ((equal.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32) << (8 * index);
    }
    found
}

#[inline(always)]
pub(super) fn interleave<const STEP: usize>(planes: [u64; 4]) -> [u8; BLOCK] {
    /// For each byte, its eight bits as eight bytes.
    const SPREAD: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | (byte % 2) as u64;
            byte += 1;
        }
        table
    };
    let planes = planes.map(|plane| if STEP == 2 { even_bits(plane) } else { plane as u32 });
    let mut block = [0; BLOCK];
    for (index, bytes) in block.as_chunks_mut().0.iter_mut().enumerate() {
        let spread =
            |plane: usize| SPREAD[usize::from(planes[plane].to_le_bytes()[index])] << plane;
        *bytes = (spread(0) | spread(1) | spread(2) | spread(3)).to_le_bytes();
    }
    block
}

/// Bits 0, 2, 4 and so on, side by side. `pext` would do it, but is microcoded before Zen 3.
#[inline(always)]
fn even_bits(mut word: u64) -> u32 {
    word &= 0x5555_5555_5555_5555;
    word = (word | word >> 1) & 0x3333_3333_3333_3333;
    word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
    word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
    (word | word >> 16) as u32
}
