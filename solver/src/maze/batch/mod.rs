//! Mazes of up to 64×64, many at a time. Alone, such a maze is mostly waiting and setting up.
//!
//! The walks go in [`lockstep`](super::walk::lockstep) over one table, where each maze has a square
//! of its own. The searches are a [`ChessboardBfs`] for each few mazes that fill a vector.
//!
//! ```text
//! table      maze 0 | maze 1 | maze 2 | maze 3 | maze 4 | …
//! searches   \____________ first ______________/ \_ second …
//! ```

mod chessboard_bfs;

use super::walk::lockstep::{Lockstep, PackedWalker};
use super::{Maze, Outcome};
use crate::grid::reserve_zeroed;
use crate::simd::{BLOCK, Simd, lanes};
use crate::{Declined, Direction, Grid, Point, Puzzle};
use chessboard_bfs::ChessboardBfs;

const MAZES: usize = 32;

/// Gets a maze's slot and its outcome. If that is declined, the last argument is the maze itself.
pub type Taker<'a> = dyn FnMut(usize, Result<Outcome, Declined>, &Maze) + 'a;

#[derive(Clone, Copy)]
struct Case {
    /// Whatever the caller knows the maze by.
    slot: usize,
    width: usize,
    door: Point,
    trophy: Point,
}

/// `SIDE` is the most rows and columns: 16, 32 or 64. A vector holds a row of `LANES` mazes.
#[derive(Clone, Default)]
pub(super) struct Batch<const SIDE: usize, const LANES: usize> {
    cases: Vec<Case>,
    searches: Vec<ChessboardBfs<SIDE, LANES>>,
    /// A byte for each cell of the last maze: 1 if it is open.
    cells: Vec<[u8; SIDE]>,
    /// A byte for each cell: its exits. The door and the trophy have none, which ends a walk.
    exits: Vec<u8>,
    lockstep: Lockstep,
}

impl<const SIDE: usize, const LANES: usize> Batch<SIDE, LANES> {
    pub fn reserve(&mut self) {
        self.cases.reserve(MAZES - self.cases.len());
        self.searches.reserve(MAZES / LANES - self.searches.len());
        self.cells.resize(SIDE, [0; SIDE]);
        reserve_zeroed(&mut self.exits, MAZES * SIDE * SIDE);
        self.lockstep.fit_to(SIDE);
    }

    fn node(index: usize, at: Point) -> usize {
        (index * SIDE + at.row) * SIDE + at.column
    }

    /// Takes a maze whose entry is open, and says whether the batch is now full.
    #[inline(always)]
    pub fn add(&mut self, simd: Simd, maze: &Maze, slot: usize) -> bool {
        let index = self.cases.len();
        let grid = maze.grid();
        let case = Case { slot, width: grid.width(), door: maze.door(), trophy: maze.trophy() };
        let mut rows = [0; SIDE];
        rows[..grid.height()].copy_from_slice(grid.words());
        // For the smallest, a loop of a known length is worth some wasted rows.
        let height = if SIDE < BLOCK { SIDE } else { grid.height() };
        self.spread_cells(simd, &rows, height);
        if index / LANES == self.searches.len() {
            self.searches.push(ChessboardBfs::new());
        }
        self.searches[index / LANES].add(&rows, case.door, case.trophy);
        self.find_exits(index, height);
        for end in [case.door, case.trophy] {
            self.exits[Self::node(index, end)] = 0;
        }
        self.cases.push(case);
        self.cases.len() == MAZES
    }

    #[inline(always)]
    fn spread_cells(&mut self, simd: Simd, rows: &[u64; SIDE], height: usize) {
        let blocks = self.cells[..height].as_flattened_mut().as_chunks_mut().0;
        for (index, block) in blocks.iter_mut().enumerate() {
            let row = index * BLOCK / SIDE % SIDE;
            let column = index * BLOCK % SIDE;
            let next_row = if SIDE < BLOCK { rows[row + 1] << (SIDE % BLOCK) } else { 0 };
            *block = simd.interleave::<1>([rows[row] >> column | next_row, 0, 0, 0]);
        }
    }

    #[inline(always)]
    fn find_exits(&mut self, index: usize, height: usize) {
        let cells = self.cells[..SIDE].as_flattened();
        let length = (height - 2) * SIDE;
        let exits =
            self.exits[Self::node(index, Point::new(1, 0))..][..length].as_chunks_mut::<BLOCK>().0;
        let [north, east, south, west] = Direction::ALL.map(|way| {
            cells[SIDE.wrapping_add_signed(way.offset(SIDE))..][..length].as_chunks::<BLOCK>().0
        });
        for block in 0..length / BLOCK {
            let north = north[block];
            let east = east[block];
            let south = south[block];
            let west = west[block];
            exits[block] =
                lanes(|cell| north[cell] + 2 * (east[cell] + 2 * (south[cell] + 2 * west[cell])));
        }
    }

    /// Empties the batch. A search that needs more levels than given is declined.
    #[inline(always)]
    pub fn solve(&mut self, simd: Simd, levels: usize, spare: &mut Maze, take: &mut Taker) {
        if self.cases.is_empty() {
            return;
        }
        let mut walkers = [PackedWalker::default(); MAZES];
        for (index, case) in self.cases.iter().enumerate() {
            walkers[index] =
                PackedWalker::new(Self::node(index, case.door) - SIDE, Direction::North, 1);
        }
        self.lockstep.run(&self.exits, &mut walkers[..self.cases.len()]);
        let groups = self.cases.chunks(LANES).zip(&mut self.searches);
        for (group, (cases, search)) in groups.enumerate() {
            let paths = search.search(simd, levels);
            for (lane, (case, shortest)) in cases.iter().zip(paths).enumerate() {
                let index = group * LANES + lane;
                let found_trophy = walkers[index].node() == Self::node(index, case.trophy);
                let walked = walkers[index].strides();
                if shortest.is_err() {
                    let fill = |grid: &mut Grid| {
                        grid.reset(case.width, case.door.row + 1);
                        for (row, cells) in grid.words_mut().iter_mut().enumerate() {
                            *cells = search.row(lane, row);
                        }
                    };
                    spare.refill(fill, case.door, case.trophy);
                }
                let outcome = shortest.map(|shortest| Outcome { walked, found_trophy, shortest });
                take(case.slot, outcome, spare);
            }
            search.clear();
        }
        self.cases.clear();
    }
}
