//! A few rows of the grid as one long row, to be read a vector at a time.
//!
//! The outer wall ends each row, so no carry passes from a row into the next. A *line* lies between
//! two rows, and is read as its upper row beside its lower. Bit `i` stands for cell `i`, or for
//! the west side of that cell.

use std::ops::Range;

use crate::Grid;
use crate::grid::reserve_zeroed;
use crate::simd::{Simd, Vector, WORDS};

/// The most lines in a strip. Its planes then stay in the fastest cache up to 700 columns.
pub const MAX_LINES: usize = 64;

/// A bit for each cell of a strip, with room to round up to whole vectors.
pub type Plane = Vec<u64>;

pub fn reserve_plane(plane: &mut Plane, grid: &Grid) {
    reserve_zeroed(plane, (MAX_LINES + 1) * grid.words_per_row() + WORDS + 1);
}

#[derive(Clone, Default)]
pub struct Strip {
    floor: Plane,
    strands: Plane,
    /// The words in a row.
    pub stride: usize,
    /// The rows that are the upper row of a line.
    pub rows: Range<usize>,
}

/// A vector of the row on one side of a line.
#[derive(Clone, Copy)]
pub struct Side {
    pub floor: Vector,
    /// The cells that have floor to their west.
    pub west: Vector,
}

impl Strip {
    pub fn reserve(&mut self, grid: &Grid) {
        reserve_plane(&mut self.floor, grid);
        reserve_plane(&mut self.strands, grid);
    }

    /// Takes the lines under these rows. All that lies under the grid is wall.
    #[inline(always)]
    pub fn load(&mut self, grid: &Grid, rows: Range<usize>) {
        self.stride = grid.words_per_row();
        let length = (rows.len() + 1) * self.stride;
        let cells = &grid.words()[rows.start * self.stride..];
        let cells = &cells[..length.min(cells.len())];
        let floor = &mut self.floor[..length];
        floor[..cells.len()].copy_from_slice(cells);
        floor[cells.len()..].fill(0);

        let strands = &mut self.strands[..length];
        strands[0] = floor[0] ^ floor[0] << 1;
        for word in 1..length {
            strands[word] = floor[word] ^ (floor[word] << 1 | floor[word - 1] >> 63);
        }
        self.rows = rows;
    }

    /// The words of all lines.
    #[inline(always)]
    pub fn words(&self) -> usize {
        self.rows.len() * self.stride
    }

    #[inline(always)]
    pub fn floor(&self) -> &[u64] {
        &self.floor
    }

    #[inline(always)]
    pub fn strands(&self) -> &[u64] {
        &self.strands
    }

    /// The vectors of a plane that cover all lines. The last may have words that mean nothing.
    #[inline(always)]
    pub fn vectors<'a>(&self, plane: &'a [u64]) -> &'a [[u64; WORDS]] {
        &plane.as_chunks().0[..self.words().div_ceil(WORDS)]
    }

    #[inline(always)]
    pub fn vectors_mut<'a>(&self, plane: &'a mut [u64]) -> &'a mut [[u64; WORDS]] {
        &mut plane.as_chunks_mut().0[..self.words().div_ceil(WORDS)]
    }

    #[inline(always)]
    pub fn upper(&self) -> Sides<'_> {
        Sides { floor: self.vectors(&self.floor), strands: self.vectors(&self.strands) }
    }

    #[inline(always)]
    pub fn lower(&self) -> Sides<'_> {
        let floor = self.vectors(&self.floor[self.stride..]);
        Sides { floor, strands: self.vectors(&self.strands[self.stride..]) }
    }
}

/// The same side of all lines.
#[derive(Clone, Copy)]
pub struct Sides<'a> {
    floor: &'a [[u64; WORDS]],
    strands: &'a [[u64; WORDS]],
}

impl Sides<'_> {
    #[inline(always)]
    pub fn at(self, simd: Simd, index: usize) -> Side {
        let floor = simd.vector(&self.floor[index]);
        Side { floor, west: floor ^ simd.vector(&self.strands[index]) }
    }
}
