//! The work list of one round.

use crate::grid::reserve_zeroed;

/// The cells that a search has yet to handle, gathered by tile; the newest tile comes out first.
#[derive(Clone, Default)]
pub struct Frontier {
    cells: Vec<u64>,
    tiles: Vec<u32>,
    length: usize,
}

impl Frontier {
    /// Empties the frontier and makes room for this many tiles.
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
