//! A grid cut into 8×8 tiles, one word each, so that a search moves up to 64 cells at once.
//!
//! Byte `r` of a tile is its row `r`. A ring of blocked tiles surrounds the grid, so every real
//! tile has four neighbours.

use crate::grid::reserve_zeroed;
use crate::{Direction, Grid, Point};

/// A tile's westmost column.
pub(crate) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

#[derive(Clone, Default)]
pub(crate) struct Tiles {
    /// The open cells of each tile.
    pub open: Vec<u64>,
    pub layout: TileLayout,
}

/// Where each tile of a grid is stored.
#[derive(Debug, Default, Clone, Copy)]
pub(crate) struct TileLayout {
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
        ((at.row / 8 + 1) * self.stride + at.column / 8, 1 << (at.row % 8 * 8 + at.column % 8))
    }

    /// A real tile's north-west cell.
    #[inline]
    pub fn corner(self, tile: usize) -> Point {
        let (tile, stride) = (tile as u32, self.stride as u32);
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
pub(crate) fn shift(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::North => cells >> 8,
        Direction::East => (cells & !LAST_COLUMN) << 1,
        Direction::South => cells << 8,
        Direction::West => (cells & !FIRST_COLUMN) >> 1,
    }
}

/// Moves cells one step, and gives those that land in the neighbouring tile.
#[inline(always)]
pub(crate) fn spill(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::North => cells << 56,
        Direction::East => (cells & LAST_COLUMN) >> 7,
        Direction::South => cells >> 56,
        Direction::West => (cells & FIRST_COLUMN) << 7,
    }
}

/// The cells that a search has yet to handle, gathered by tile; the newest tile comes out first.
#[derive(Clone, Default)]
pub(crate) struct Frontier {
    cells: Vec<u64>,
    tiles: Vec<u32>,
    length: usize,
}

impl Frontier {
    /// Empties the frontier and makes room for so many tiles.
    pub fn reset(&mut self, tiles: usize) {
        while self.pop().is_some() {}
        reserve_zeroed(&mut self.cells, tiles);
        reserve_zeroed(&mut self.tiles, tiles + 1);
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Adds cells, which may be none. Whether there are any is too random to branch on.
    #[inline(always)]
    pub fn add(&mut self, tile: usize, cells: u64) {
        let before = self.cells[tile];
        self.cells[tile] = before | cells;
        self.tiles[self.length] = tile as u32;
        self.length += usize::from((before == 0) & (cells != 0));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, u64)> {
        self.length = self.length.checked_sub(1)?;
        let tile = self.tiles[self.length] as usize;
        Some((tile, std::mem::take(&mut self.cells[tile])))
    }
}
