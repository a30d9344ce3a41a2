//! Stage 4: which strands of each row the walker has followed.
//!
//! A mark is one bit. The marks go down the grid as the numbers of [`links`](super::links) did,
//! but 64 at a time. Only one ever changes: that of the strand on which the walk stops.

use super::bits::{self, Writer, ones};
use super::turns::Row;
use crate::simd::Simd;

/// Holds marks by rank. What lies past the last strand means nothing.
pub struct Marks<'a, const WORDS: usize> {
    /// The marks of all strands, in the order that they start.
    at_caps: &'a [u64],
    /// The strands that have started.
    started: usize,
    /// The strands that cross the line above the row in hand.
    passing: [u64; WORDS],
    /// The strands of that row, unless it has no turns.
    in_row: [u64; WORDS],
}

impl<'a, const WORDS: usize> Marks<'a, WORDS> {
    #[inline(always)]
    pub fn new(at_caps: &'a [u64]) -> Self {
        Self { at_caps, started: 0, passing: [0; WORDS], in_row: [0; WORDS] }
    }

    /// Puts in the marks of the strands that start in a row, and gives those of all its strands.
    #[inline(always)]
    pub fn enter_row(&mut self, simd: Simd, row: Row) -> &mut [u64; WORDS] {
        let mut read = 0;
        let mut started = self.started;
        for (&[caps, _], marks) in row.words.iter().zip(&mut self.in_row) {
            let old = simd.deposit(bits::read(&self.passing, read), !caps);
            let new = simd.deposit(bits::read(self.at_caps, started), caps);
            *marks = old | new;
            read += 64 - ones(caps);
            started += ones(caps);
        }
        self.started = started;
        if row.strands == 0 { &mut self.passing } else { &mut self.in_row }
    }

    /// Takes out the marks of the strands that end in a row.
    #[inline(always)]
    pub fn leave_row(&mut self, simd: Simd, row: Row) {
        if row.strands == 0 {
            return;
        }
        let mut writer = Writer::EMPTY;
        let mut place = 0;
        for (&[_, cups], &marks) in row.words.iter().zip(&self.in_row) {
            let next_place = place + ones(!cups);
            self.passing[place / 64] = writer.put(simd.extract(marks, !cups), place..next_place);
            place = next_place;
        }
        if let Some(last) = self.passing.get_mut(place / 64) {
            *last = writer.finish();
        }
    }
}

/// Turns a row's marks by rank into marks by column.
#[inline(always)]
pub fn by_column(simd: Simd, by_rank: &[u64], strands: &[u64], marked: &mut [u64]) {
    let mut rank = 0;
    for (&strands, marked) in strands.iter().zip(marked) {
        *marked = simd.deposit(bits::read(by_rank, rank), strands);
        rank += ones(strands);
    }
}
