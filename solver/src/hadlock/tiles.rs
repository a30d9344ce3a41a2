//! A grid cut into 8×8 tiles, one word each, so that a search moves up to 64 cells at once.
//!
//! Byte `r` of a tile is its row `r`. A ring of blocked tiles surrounds the grid, so every real
//! tile has four neighbours.

use crate::grid::reserve_zeroed;
use crate::{Direction, Grid, Point};

/// A tile's westmost column.
pub const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

#[derive(Clone, Default)]
pub struct Tiles {
    /// The open cells of each tile.
    pub open: Vec<u64>,
    pub layout: TileLayout,
}

/// Where each tile of a grid is stored.
#[derive(Debug, Default, Clone, Copy)]
pub struct TileLayout {
    stride: usize,
    pub count: usize,
}

impl TileLayout {
    pub fn of(grid: &Grid) -> Self {
        // One spare column is both the east side of a row and the west side of the next.
        let stride = grid.words_per_row() * 8 + 1;
        Self { stride, count: stride * (grid.height().div_ceil(8) + 2) }
    }

    /// The tile that holds a point, and the point's bit in it.
    #[inline]
    pub fn locate(self, at: Point) -> (usize, u64) {
        let cell = self.cell(at);
        (cell / 64, 1 << (cell % 64))
    }

    /// A point's number, counting tile by tile. The point may be a step outside the grid.
    #[inline]
    pub fn cell(self, at: Point) -> usize {
        let row = at.row.wrapping_add(8);
        let column = at.column.wrapping_add(8);
        (row / 8 * self.stride + column / 8 - 1) * 64 + row % 8 * 8 + column % 8
    }

    /// A real tile's north-west cell.
    #[inline]
    pub fn corner(self, tile: usize) -> Point {
        let tile = tile as u32;
        let stride = self.stride as u32;
        Point::new((tile / stride - 1) as usize * 8, (tile % stride) as usize * 8)
    }

    #[inline]
    pub fn neighbour(self, tile: usize, direction: Direction) -> usize {
        tile.wrapping_add_signed(direction.offset(self.stride))
    }
}

impl Tiles {
    pub fn reserve(&mut self, grid: &Grid) {
        reserve_zeroed(&mut self.open, TileLayout::of(grid).count);
    }

    pub fn copy(&mut self, other: &Self) {
        self.layout = other.layout;
        self.open.clear();
        self.open.extend_from_slice(&other.open[..other.layout.count]);
    }

    pub fn load(&mut self, grid: &Grid) {
        self.reserve(grid);
        self.layout = TileLayout::of(grid);
        self.open[..self.layout.count].fill(0);
        let words = grid.words_per_row();
        let tile_rows = self.open.chunks_mut(self.layout.stride).skip(1);
        for (band, tiles) in grid.words().chunks(8 * words).zip(tile_rows) {
            for (word, tiles) in tiles.as_chunks_mut().0.iter_mut().enumerate() {
                let row = |row: usize| band.get(row * words + word).copied().unwrap_or(0);
                *tiles = transpose_bytes(std::array::from_fn(row));
            }
        }
    }
}

/// Byte `b` of word `w` becomes byte `w` of word `b`.
#[inline]
fn transpose_bytes(mut words: [u64; 8]) -> [u64; 8] {
    for (gap, mask) in [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)] {
        for low in 0..8 {
            if low & gap == 0 {
                let swapped = (words[low] >> (8 * gap) ^ words[low + gap]) & mask;
                words[low] ^= swapped << (8 * gap);
                words[low + gap] ^= swapped;
            }
        }
    }
    words
}

/// Moves cells one step, and keeps those that stay in their tile.
#[inline(always)]
pub fn shift(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::North => cells >> 8,
        Direction::East => (cells & !LAST_COLUMN) << 1,
        Direction::South => cells << 8,
        Direction::West => (cells & !FIRST_COLUMN) >> 1,
    }
}

/// Moves cells one step, and gives those that land in the neighbouring tile.
#[inline(always)]
pub fn spill(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::North => cells << 56,
        Direction::East => (cells & LAST_COLUMN) >> 7,
        Direction::South => cells >> 56,
        Direction::West => (cells & FIRST_COLUMN) << 7,
    }
}
