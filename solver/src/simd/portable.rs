//! The vector operations on plain 64-bit words, eight bytes at a time.

use super::BLOCK;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const LOW_SEVEN: u64 = 0x7f * EACH_BYTE;

#[inline(always)]
pub(super) fn find(block: &[u8; BLOCK], byte: u8) -> u32 {
    let mut found = 0;
    for (index, &bytes) in block.as_chunks().0.iter().enumerate() {
        let differences = u64::from_le_bytes(bytes) ^ (u64::from(byte) * EACH_BYTE);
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
pub(crate) fn even_bits(mut word: u64) -> u32 {
    word &= 0x5555_5555_5555_5555;
    word = (word | word >> 1) & 0x3333_3333_3333_3333;
    word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
    word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
    (word | word >> 16) as u32
}
