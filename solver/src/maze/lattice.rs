//! Finds whether a maze is carved on a lattice, so that a table can leave out its passages.

use super::Maze;
use crate::Puzzle;

/// The shape of most carved mazes: rooms on every second row and column, and between them
/// passages that each join two rooms. Every route then goes from room to room in two steps.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lattice {
    /// The rooms' row and column, modulo 2.
    pub row: usize,
    pub column: usize,
}

impl Lattice {
    /// The lattice that all of the maze but its door lies on, if there is one.
    #[inline(always)]
    pub fn of(maze: &Maze) -> Option<Self> {
        let lattices = [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(row, column)| Self { row, column });
        #[expect(clippy::manual_find, reason = "`find` is not inlined, and so not vectorised")]
        for lattice in lattices {
            if lattice.holds(maze) {
                return Some(lattice);
            }
        }
        None
    }

    #[inline(always)]
    fn holds(self, maze: &Maze) -> bool {
        let grid = maze.grid();
        let rooms = 0x5555_5555_5555_5555_u64 << self.column;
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
