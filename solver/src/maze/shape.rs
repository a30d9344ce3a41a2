//! Cheap measures of a grid, from which the solver picks its methods.

use super::Maze;
use crate::grid::{east_neighbours, west_neighbours};
use crate::{Grid, Puzzle};

/// How much of a maze's floor lies in open 2×2 blocks, which floods cross many cells at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Floor {
    Narrow,
    /// Many blocks, but many corridors too.
    Mixed,
    Roomy,
}

/// Judges by a sample of the rows. A wrong guess costs only time.
#[inline(always)]
pub(super) fn floor(maze: &Maze) -> Floor {
    const SAMPLES: usize = 8;
    let grid = maze.grid();
    let (mut open, mut blocks, mut corridors) = (0, 0, 0);
    for row in (1..grid.height() - 1).step_by((grid.height() / SAMPLES) | 1) {
        for (word, (cells, below)) in grid.row(row).iter().zip(grid.row(row + 1)).enumerate() {
            let pairs = cells & below;
            open += cells.count_ones();
            blocks += (pairs & pairs >> 1).count_ones();
            corridors += straight_cells(grid, row, word).count_ones();
        }
    }
    match (blocks * 6 > open, corridors * 7 > open) {
        (false, _) => Floor::Narrow,
        (true, true) => Floor::Mixed,
        (true, false) => Floor::Roomy,
    }
}

/// The open cells that have two opposite exits and no other, in one word of an inner row.
#[inline(always)]
pub(super) fn straight_cells(grid: &Grid, row: usize, word: usize) -> u64 {
    let (above, cells, below) = (grid.row(row - 1)[word], grid.row(row), grid.row(row + 1)[word]);
    let (east, west) = (east_neighbours(cells, word), west_neighbours(cells, word));
    cells[word] & !(above ^ below) & !(east ^ west) & (east ^ above)
}

/// The shape of most carved mazes: rooms on every second row and column, and between them
/// passages that each join two rooms. Every route then goes from room to room in two steps.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lattice {
    /// The rooms' row and column, modulo 2.
    pub row: usize,
    pub column: usize,
}

impl Lattice {
    /// The lattice that all of the maze but its door lies on, if there is one.
    #[inline(always)]
    pub fn of(maze: &Maze) -> Option<Self> {
        for (row, column) in [(1, 1), (0, 1), (1, 0), (0, 0)] {
            if (Self { row, column }).holds(maze) {
                return Some(Self { row, column });
            }
        }
        None
    }

    #[inline(always)]
    fn holds(self, maze: &Maze) -> bool {
        let (grid, rooms) = (maze.grid(), 0x5555_5555_5555_5555_u64 << self.column);
        let last = grid.height() - 2;
        for row in 1..=last {
            let mut strays = 0;
            if row % 2 == self.row {
                // Each open cell that is no room needs an open cell on both sides.
                let mut before = 0;
                for &cells in grid.row(row) {
                    let changes = cells ^ (cells << 1 | before >> 63);
                    strays |= changes & (cells ^ rooms);
                    before = cells;
                }
            } else {
                let door_row = if row == last { 0 } else { u64::MAX };
                let around = grid.row(row - 1).iter().zip(grid.row(row + 1));
                for (cells, (above, below)) in grid.row(row).iter().zip(around) {
                    strays |= cells & !(rooms & above & below & door_row);
                }
            }
            if strays != 0 {
                return false;
            }
        }
        true
    }
}
