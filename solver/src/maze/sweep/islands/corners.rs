//! The corners between cells, as planes of bits. A cell's bit stands for its south-west corner.
//!
//! A cut runs from corner to corner. Its *ends* touch a wall, and the corners between them are
//! *inner*: they have floor on all four sides.

use crate::Grid;
use crate::grid::reserve_zeroed;
use crate::simd::WORDS;

/// The end of a cut: twice its corner's bit, and 1 more if the cut is upright.
#[derive(Clone, Copy, Default)]
pub struct End(pub u32);

impl End {
    #[inline(always)]
    pub fn new(corner: usize, is_upright: bool) -> Self {
        Self(2 * corner as u32 + u32::from(is_upright))
    }

    /// Its plane, its word there, and its bit in that.
    #[inline(always)]
    fn place(self) -> (usize, usize, u64) {
        let corner = self.0 as usize / 2;
        (self.0 as usize % 2, corner / 64, 1 << (corner % 64))
    }
}

#[derive(Clone, Default)]
pub struct Corners {
    /// The ends that are on the side of the outline before the trophy: of the level cuts, and of the
    /// upright ones.
    pub marked: [Vec<u64>; 2],
    pub inner: Vec<u64>,
    has_inner: bool,
}

impl Corners {
    pub fn reserve(&mut self, words: usize) {
        for plane in self.marked.iter_mut().chain([&mut self.inner]) {
            reserve_zeroed(plane, words + WORDS);
        }
    }

    /// The outer wall ends each row, so the words can be taken as one long row.
    #[inline(always)]
    pub fn find_inner(&mut self, grid: &Grid) {
        let stride = grid.words_per_row();
        let length = grid.words().len() - stride;
        // The north wall has no inner corner, so the first word needs none before it.
        let inner = &mut self.inner[1..length];
        let [upper_before, upper, lower_before, lower] =
            [0, 1, stride, stride + 1].map(|start| &grid.words()[start..][..inner.len()]);
        let mut any = 0;
        for word in 0..inner.len() {
            let pairs = upper[word] & lower[word];
            inner[word] = pairs & (pairs << 1 | (upper_before[word] & lower_before[word]) >> 63);
            any |= inner[word];
        }
        self.has_inner = any != 0;
        self.inner[length..length + WORDS].fill(0);
    }

    pub fn has_inner(&self) -> bool {
        self.has_inner
    }

    #[inline(always)]
    pub fn is_inner(&self, corner: usize) -> bool {
        self.inner[corner / 64] >> (corner % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_marked(&self, end: End) -> bool {
        let (plane, word, bit) = end.place();
        self.marked[plane][word] & bit != 0
    }

    #[inline(always)]
    pub fn mark(&mut self, end: End) {
        let (plane, word, bit) = end.place();
        self.marked[plane][word] |= bit;
    }
}
