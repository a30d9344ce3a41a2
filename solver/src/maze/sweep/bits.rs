//! Arithmetic on rows of bits that are longer than a word. The lowest bit is the furthest west.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::simd::{Simd, Vector};

/// Adds two rows, a vector at a time from the west.
#[derive(Default)]
pub struct Adder {
    carry: u32,
}

impl Adder {
    /// Clears each run that has a bit of `starts` at its west end, and sets the bit past its east
    /// end. `starts` must lie within the runs.
    #[inline(always)]
    pub fn carry_along(&mut self, runs: Vector, starts: Vector) -> Vector {
        runs.long_add(starts, &mut self.carry)
    }
}

/// Writes bits one after another.
pub struct Writer {
    /// The unfinished word.
    held: u64,
}

impl Writer {
    pub const EMPTY: Self = Self { held: 0 };

    /// Puts bits at the end of those that a word holds so far, and gives that word.
    #[inline(always)]
    pub fn put(&mut self, bits: u64, places: Range<usize>) -> u64 {
        let used = places.start % 64;
        let word = self.held | bits << used;
        let is_full = places.start / 64 != places.end / 64;
        self.held = select_unpredictable(is_full, bits >> 1 >> (63 - used), word);
        word
    }

    #[inline(always)]
    pub fn finish(self) -> u64 {
        self.held
    }
}

/// The 64 bits from a place on. Those past the end are clear.
#[inline(always)]
pub fn read(words: &[u64], place: usize) -> u64 {
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    ((word(place / 64) | word(place / 64 + 1) << 64) >> (place % 64)) as u64
}

pub fn flip(words: &mut [u64], place: usize) {
    words[place / 64] ^= 1 << (place % 64);
}

/// The number of set bits before a place.
#[inline(always)]
pub fn rank(words: impl IntoIterator<Item = u64>, place: usize) -> usize {
    let mut count = 0;
    for (index, word) in words.into_iter().enumerate().take(place / 64 + 1) {
        let before = if index == place / 64 { (1 << (place % 64)) - 1 } else { u64::MAX };
        count += ones(word & before);
    }
    count
}

/// The place of the set bit that has this many before it.
#[inline(always)]
pub fn select(simd: Simd, words: impl IntoIterator<Item = u64>, mut rank: usize) -> usize {
    let mut place = 0;
    for word in words {
        if rank < ones(word) {
            return place + simd.deposit(1 << rank, word).trailing_zeros() as usize;
        }
        rank -= ones(word);
        place += 64;
    }
    place
}

/// The number of set bits.
#[inline(always)]
pub fn ones(word: u64) -> usize {
    word.count_ones() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_that_span_two_words_are_read_back() {
        let mut writer = Writer::EMPTY;
        let words = [writer.put(0b101_1001, 60..67), writer.finish()];
        assert_eq!(read(&words, 60), 0b101_1001);
        assert_eq!(rank(words, 65), 3);
    }
}
