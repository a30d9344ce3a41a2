//! Shows that some path is as short as the minimum cut, by building one.
//!
//! The moves that cross a marked end are the walk, and a lap round each marked island. Marking an
//! inner corner too adds a lap round that corner. So whichever are marked, the moves that pass between
//! a marked corner and a plain one hold a path from the door to the trophy.
//!
//! They are fewest if the marks on each cut are all together. So each gap between two marks of a cut
//! is filled, until the moves are as few as the minimum cut.
//!
//! ```text
//! x . . x . . o   →   x x x x . . o    Three moves cross this cut, and then one.
//! ```

use super::corners::Corners;
use crate::grid::reserve_zeroed;
use crate::maze::sweep::bits::{Adder, ones};
use crate::simd::{Simd, WORDS};
use crate::{Declined, Grid};

/// One round nearly always does. Each costs a third of what the sweep does.
const MAX_ROUNDS: usize = 4;

#[derive(Clone, Default)]
pub struct Certificate {
    /// The inner corners that are marked.
    filled: Vec<u64>,
    /// The inner corners that have a mark to their west, or to their north.
    behind: Vec<u64>,
}

impl Certificate {
    pub fn reserve(&mut self, words: usize) {
        reserve_zeroed(&mut self.filled, words + WORDS);
        reserve_zeroed(&mut self.behind, words + WORDS);
    }

    /// Declines unless it finds a path of `steps`.
    #[inline(always)]
    pub fn check(
        &mut self,
        simd: Simd,
        grid: &Grid,
        corners: &Corners,
        steps: u64,
    ) -> Result<(), Declined> {
        let stride = grid.words_per_row();
        let length = grid.words().len() - stride;
        self.filled[..length + WORDS].fill(0);
        for _ in 0..MAX_ROUNDS {
            self.look_west(simd, corners, length);
            self.fill_level_cuts(corners, length);
            self.fill_upright_cuts(corners, length, stride);
            if self.moves(grid, corners) == steps {
                return Ok(());
            }
        }
        Err(Declined)
    }

    /// A carry takes each mark east, to the end of its cut.
    #[inline(always)]
    fn look_west(&mut self, simd: Simd, corners: &Corners, length: usize) {
        // The first word is the north wall's, and has no inner corner.
        let vectors = (length - 1).div_ceil(WORDS);
        let [inner, filled, ends, ends_before] =
            [&corners.inner[1..], &self.filled[1..], &corners.marked[0][1..], &corners.marked[0]]
                .map(|plane| &plane.as_chunks::<WORDS>().0[..vectors]);
        let behind = &mut self.behind[1..].as_chunks_mut().0[..vectors];
        let mut adder = Adder::default();
        for index in 0..vectors {
            let inner = simd.vector(&inner[index]);
            let after_ends =
                simd.vector(&ends[index]) << 1 | simd.vector(&ends_before[index]) >> 63;
            let starts = after_ends & inner | simd.vector(&filled[index]);
            behind[index] = (inner.without(adder.carry_along(inner, starts)) | starts).words;
        }
    }

    /// No carry goes west, so marks go that way by doubling, and then from word to word.
    #[inline(always)]
    fn fill_level_cuts(&mut self, corners: &Corners, length: usize) {
        let ends = &corners.marked[0];
        let [behind, own_ends, next_ends] =
            [&self.behind[..length], &ends[..length], &ends[1..=length]];
        let filled = &mut self.filled[..length];
        for word in 0..length {
            let mut open = behind[word];
            let mut marks = (own_ends[word] >> 1 | next_ends[word] << 63) & open | filled[word];
            for distance in [1, 2, 4, 8, 16, 32] {
                marks |= marks >> distance & open;
                open &= open >> distance;
            }
            filled[word] = marks;
        }
        let mut comes_in = 0_u64;
        for (filled, behind) in filled.iter_mut().zip(behind).rev() {
            let at_east_edge = !u64::MAX.unbounded_shr(behind.leading_ones());
            *filled |= at_east_edge & comes_in.wrapping_neg();
            comes_in = *filled & 1;
        }
    }

    #[inline(always)]
    fn fill_upright_cuts(&mut self, corners: &Corners, length: usize, stride: usize) {
        let [inner, ends] = [&corners.inner[..length], &corners.marked[1][..length]];
        let behind = &mut self.behind[..length];
        let filled = &mut self.filled[..length];
        for column in 0..stride {
            let mut word = column;
            let mut marks = 0;
            while word < length {
                marks = marks & inner[word] | filled[word];
                behind[word] = marks;
                marks |= ends[word];
                word += stride;
            }
            marks = 0;
            while let Some(above) = word.checked_sub(stride).filter(|&above| above < length) {
                word = above;
                filled[word] |= marks & behind[word];
                marks = filled[word] | ends[word];
            }
        }
    }

    /// The moves that have a marked corner on just one side.
    #[inline(always)]
    fn moves(&self, grid: &Grid, corners: &Corners) -> u64 {
        let stride = grid.words_per_row();
        let length = grid.words().len() - 2 * stride;
        let [level, upright] = &corners.marked;
        let [before, own, below] =
            [stride - 1, stride, 2 * stride].map(|start| &grid.words()[start..][..length]);
        let [filled_above, filled, filled_next] =
            [0, stride, stride + 1].map(|start| &self.filled[start..][..length]);
        let [upright_above, upright] = [0, stride].map(|start| &upright[start..][..length]);
        let [level, level_next] = [stride, stride + 1].map(|start| &level[start..][..length]);
        let mut moves = 0;
        for word in 0..length {
            let west_corners = filled[word] | level[word];
            let east_corners = west_corners >> 1 | (filled_next[word] | level_next[word]) << 63;
            moves += ones((west_corners ^ east_corners) & own[word] & below[word]);
            let sides = (filled_above[word] | upright_above[word]) ^ (filled[word] | upright[word]);
            moves += ones(sides & own[word] & (own[word] << 1 | before[word] >> 63));
        }
        moves as u64
    }
}
