//! Cheap measures of a grid, from which the solver picks its methods.

use std::cell::OnceCell;

use super::Maze;
use super::plan::Need;
use crate::Puzzle;
use crate::grid::{east_neighbours, west_neighbours};
use crate::simd::Simd;

/// With an island of wall in so many cells, walls are short enough to follow on the bits.
const CELLS_PER_ISLAND: usize = 512;
/// From this size on, a tour has pieces enough to beat two walkers on any tree.
const LARGE_CELLS: usize = 256 * 256;

/// A maze's measures. The census goes over all of it, so it is taken only if it is asked for.
pub(super) struct Shape<'a> {
    pub maze: &'a Maze,
    cells: usize,
    simd: Simd,
    sample: Sample,
    census: OnceCell<Census>,
}

/// In a few rows: the open cells, and the open 2×2 blocks, corridors and dead ends among them.
struct Sample {
    open: u32,
    blocks: u32,
    corridors: u32,
    dead_ends: u32,
}

impl<'a> Shape<'a> {
    pub fn of(simd: Simd, maze: &'a Maze) -> Self {
        let grid = maze.grid();
        let sample = vectorised!(simd, |_| sample(maze));
        Self { maze, cells: grid.width() * grid.height(), simd, sample, census: OnceCell::new() }
    }

    pub fn census(&self) -> Census {
        *self.census.get_or_init(|| vectorised!(self.simd, |_| Census::of(self.maze)))
    }

    /// It has few open blocks, which floods would cross many cells at a time.
    pub fn is_narrow(&self) -> bool {
        self.sample.blocks * 6 <= self.sample.open
    }

    pub fn is_roomy(&self) -> bool {
        !self.is_narrow() && self.sample.corridors * 7 <= self.sample.open
    }

    pub fn is_mostly_corridors(&self) -> bool {
        self.sample.corridors * 4 > self.sample.open * 3
    }

    /// It has no island, and is not a small tree that is bushy with short dead ends, as Kruskal's
    /// and Prim's are. Their paths are short too, so going from both ends beats a whole tour.
    pub fn suits_a_tour(&self) -> bool {
        let Sample { open, dead_ends, .. } = self.sample;
        let is_bushy = self.is_narrow() && (open / 11..open / 4).contains(&dead_ends);
        (!is_bushy || self.cells >= LARGE_CELLS) && self.census().islands() == 0
    }

    pub fn has_many_walls(&self) -> bool {
        !self.is_narrow() || self.census().islands() > (self.cells / CELLS_PER_ISLAND) as i64
    }

    /// The whole walk follows the outer wall, however many islands there are.
    pub fn has_short_walls(&self, need: Need) -> bool {
        !self.is_narrow() || need == Need::Verdict && self.has_many_walls()
    }
}

#[inline(always)]
fn sample(maze: &Maze) -> Sample {
    const SAMPLES: usize = 8;
    let grid = maze.grid();
    let mut open = 0;
    let mut blocks = 0;
    let mut corridors = 0;
    let mut dead_ends = 0;
    for row in (1..grid.height() - 1).step_by((grid.height() / SAMPLES) | 1) {
        for (word, (cells, below)) in grid.row(row).iter().zip(grid.row(row + 1)).enumerate() {
            let pairs = cells & below;
            open += cells.count_ones();
            blocks += (pairs & pairs >> 1).count_ones();
            let east = east_neighbours(grid.row(row), word);
            let west = west_neighbours(grid.row(row), word);
            let above = grid.row(row - 1)[word];
            corridors += (cells & straight([above, east, *below, west])).count_ones();
            // An odd number of exits, and no two opposite.
            dead_ends += (cells & (above ^ east ^ below ^ west) & !(above & below | east & west))
                .count_ones();
        }
    }
    Sample { open, blocks, corridors, dead_ends }
}

/// The cells that have two opposite exits and no other, given those with each exit.
#[inline(always)]
pub(super) fn straight([north, east, south, west]: [u64; 4]) -> u64 {
    !(north ^ south) & !(east ^ west) & (east ^ north)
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
        let lattices = [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(row, column)| Self { row, column });
        lattices.into_iter().find(|lattice| lattice.holds(maze))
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

/// The floor as a graph: its cells, the edges between them, and its open 2×2 squares. The door is
/// left out.
#[derive(Debug, Clone, Copy)]
pub(super) struct Census {
    cells: i64,
    edges: i64,
    squares: i64,
}

impl Census {
    #[inline(always)]
    pub fn of(maze: &Maze) -> Self {
        let words = maze.grid().words();
        let stride = maze.grid().words_per_row();
        let length = words.len() - 2 * stride;
        // The outer wall ends each row, so the words can be taken as one long row.
        let [above, above_next, own, own_next] =
            [0, 1, stride, stride + 1].map(|start| &words[start..][..length]);
        let mut cells = 0;
        let mut edges = 0;
        let mut squares = 0;
        for word in 0..length {
            let east = own[word] & (own[word] >> 1 | own_next[word] << 63);
            let north = own[word] & above[word];
            cells += i64::from(own[word].count_ones());
            edges += i64::from(east.count_ones() + north.count_ones());
            let north_east = above[word] >> 1 | above_next[word] << 63;
            squares += i64::from((east & north & north_east).count_ones());
        }
        Self { cells, edges, squares }
    }

    /// By Euler's formula: the islands of wall, less the pieces of floor beyond the first.
    pub fn islands(self) -> i64 {
        1 - (self.cells - self.edges + self.squares)
    }

    /// The steps along all walls: each edge both ways, but for the four that go round each square.
    pub fn outline(self) -> u64 {
        (2 * self.edges - 4 * self.squares) as u64
    }
}
