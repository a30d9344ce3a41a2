//! Mazes of up to 64×64, sixteen at a time. Alone, such a maze is mostly waiting and setting up.
//!
//! The walks go in [`lockstep`](super::walk::lockstep) over one table. The searches are breadth
//! first on whole rows, where a vector holds the same row of several mazes, one to a *lane*.
//!
//! ```text
//!           lane 0   lane 1
//! reached   00100    01000     a level adds the neighbours on all four
//! open      01110    01010     sides, and keeps those that are open
//! then      01110    01000
//! ```

use super::walk::lockstep::{Lockstep, Runner};
use super::{Maze, Verdict};
use crate::grid::set_bits;
use crate::simd::{BLOCK, Simd, WORDS};
use crate::{Declined, Direction, Grid, Point, Puzzle};

const LANES: usize = 16;

#[derive(Clone, Copy)]
struct Case {
    /// Whatever the caller knows the maze by.
    slot: usize,
    width: usize,
    door: Point,
    trophy: Point,
}

/// `SIDE` is the most rows and columns: 16, 32 or 64. A row of all lanes is `VECTORS` vectors.
#[derive(Clone, Default)]
pub(super) struct Batch<const SIDE: usize, const VECTORS: usize> {
    cases: Vec<Case>,
    open: Vec<Row<VECTORS>>,
    reached: Vec<Row<VECTORS>>,
    /// Each lane's exits, a byte to a cell. The door and the trophy have none, which ends a walk.
    exits: Vec<u8>,
    lockstep: Lockstep,
}

type Row<const VECTORS: usize> = [[u64; WORDS]; VECTORS];

impl<const SIDE: usize, const VECTORS: usize> Batch<SIDE, VECTORS> {
    const EMPTY: Row<VECTORS> = [[0; WORDS]; VECTORS];

    pub fn reserve(&mut self) {
        self.cases.reserve(LANES - self.cases.len());
        self.open.resize(SIDE, Self::EMPTY);
        self.reached.resize(SIDE, Self::EMPTY);
        self.exits.resize(LANES * SIDE * SIDE, 0);
        self.lockstep.fit_to(SIDE);
    }

    #[inline(always)]
    fn cells(row: &Row<VECTORS>, lane: usize) -> u64 {
        row.as_flattened()[lane * SIDE / 64] >> (lane * SIDE % 64) & u64::MAX >> (64 - SIDE)
    }

    #[inline(always)]
    fn add_cells(row: &mut Row<VECTORS>, lane: usize, cells: u64) {
        row.as_flattened_mut()[lane * SIDE / 64] |= cells << (lane * SIDE % 64);
    }

    /// Takes a maze whose entry is open, and says whether the batch is now full.
    #[inline(always)]
    pub fn add(&mut self, simd: Simd, maze: &Maze, slot: usize) -> bool {
        let (lane, rows) = (self.cases.len() % LANES, maze.grid().words());
        let case =
            Case { slot, width: maze.grid().width(), door: maze.door(), trophy: maze.trophy() };
        for (open, &row) in self.open.iter_mut().zip(rows) {
            Self::add_cells(open, lane, row);
        }
        let exits = &mut self.exits[lane * SIDE * SIDE..][..SIDE * SIDE];
        // The outer wall ends each row, so a shift by one is right for all the rows of a word.
        let row = |row: usize| rows.get(row).copied().unwrap_or(0);
        let (rows_in_block, blocks) = (BLOCK.div_ceil(SIDE), SIDE.div_ceil(BLOCK));
        let joined = |first: usize| {
            if rows_in_block == 2 { row(first) | row(first + 1) << (SIDE % 64) } else { row(first) }
        };
        let inner = exits[SIDE..].as_chunks_mut().0.chunks_exact_mut(blocks);
        for (first, blocks) in (1..rows.len() - 1).step_by(rows_in_block).zip(inner) {
            let planes =
                [joined(first - 1), joined(first) >> 1, joined(first + 1), joined(first) << 1];
            for (half, block) in blocks.iter_mut().enumerate() {
                *block = simd.interleave::<1>(planes.map(|plane| plane >> (half * BLOCK)));
            }
        }
        for end in [case.door, case.trophy] {
            exits[end.row * SIDE + end.column] = 0;
        }
        self.cases.push(case);
        self.cases.len() == LANES
    }

    /// Empties the batch. `answer` gets each maze's slot and verdict, or else the maze itself, in
    /// `spare`, if its search is not over after so many levels.
    #[inline(always)]
    pub fn solve(
        &mut self,
        simd: Simd,
        levels: usize,
        spare: &mut Maze,
        mut answer: impl FnMut(usize, Result<Verdict, Declined>, &Maze),
    ) {
        if self.cases.is_empty() {
            return;
        }
        let node = |lane: usize, at: Point| (lane * SIDE + at.row) * SIDE + at.column;
        let mut runners = [Runner::default(); LANES];
        for (lane, case) in self.cases.iter().enumerate() {
            runners[lane] = Runner::new(node(lane, case.door) - SIDE, Direction::North, 1);
        }
        self.lockstep.run(&self.exits, &mut runners[..self.cases.len()]);
        let shortest = self.search(simd, levels);
        for (lane, case) in self.cases.drain(..).enumerate() {
            let walked = (runners[lane].node() == node(lane, case.trophy))
                .then_some(runners[lane].strides());
            if shortest[lane].is_err() {
                let fill = |grid: &mut Grid| {
                    grid.reset(case.width, case.door.row + 1);
                    grid.words_mut()
                        .iter_mut()
                        .zip(&self.open)
                        .for_each(|(row, open)| *row = Self::cells(open, lane));
                };
                spare.refill(fill, case.door, case.trophy);
            }
            answer(case.slot, shortest[lane].map(|shortest| Verdict::of(walked, shortest)), spare);
        }
        self.open.fill(Self::EMPTY);
    }

    #[inline(always)]
    fn search(&mut self, simd: Simd, levels: usize) -> [Result<Option<u64>, Declined>; LANES] {
        let height = self.cases.iter().map(|case| case.door.row + 1).max().unwrap_or(0);
        let (open, reached) = (&self.open[..height], &mut self.reached[..height]);
        reached.fill(Self::EMPTY);
        let mut goals = [Point::default(); LANES];
        for (lane, case) in self.cases.iter().enumerate() {
            Self::add_cells(&mut reached[case.door.row], lane, 1 << case.door.column);
            goals[lane] = case.trophy;
        }
        // The rounds after which each trophy was still to be reached, and the lanes to go on with.
        let (mut misses, mut busy) = ([0_u32; LANES], (1 << self.cases.len()) - 1);
        let (mut found, mut rounds) = (0, 0);
        while busy != 0 && rounds < levels as u32 / 2 {
            spread(simd, reached, open);
            let grown = spread(simd, reached, open);
            rounds += 1;
            for lane in set_bits(busy).map(|lane| lane % LANES) {
                let is_missed =
                    Self::cells(&reached[goals[lane].row], lane) >> goals[lane].column & 1 == 0;
                misses[lane] += u32::from(is_missed);
                let is_dry = Self::cells(&grown, lane) == 0;
                found |= u64::from(!is_missed) << lane;
                busy ^= u64::from(!is_missed | is_dry) << lane;
            }
        }
        let mut shortest = [Err(Declined); LANES];
        for (lane, case) in self.cases.iter().enumerate().filter(|&(lane, _)| busy >> lane & 1 == 0)
        {
            // A round is two levels, and a path has the parity of the Manhattan distance.
            let steps =
                2 * u64::from(misses[lane] + 1) - case.door.manhattan(case.trophy) as u64 % 2;
            shortest[lane] = Ok((found >> lane & 1 == 1).then_some(steps));
        }
        shortest
    }
}

/// One level of the searches. Gives, for each lane, the columns that gained a cell. Outer walls
/// keep a shift from carrying cells into the next lane.
#[inline(always)]
fn spread<const VECTORS: usize>(
    simd: Simd,
    reached: &mut [Row<VECTORS>],
    open: &[Row<VECTORS>],
) -> Row<VECTORS> {
    let mut gains = [[0; WORDS]; VECTORS];
    for (part, gains) in gains.iter_mut().enumerate() {
        let (mut above, mut own, mut grown) =
            (simd.zeros(), simd.vector(&reached[1][part]), simd.zeros());
        for row in 1..reached.len() - 1 {
            let below = simd.vector(&reached[row + 1][part]);
            let next = (own | own << 1 | own >> 1 | above | below) & simd.vector(&open[row][part]);
            reached[row][part] = next.words;
            (above, own, grown) = (own, below, grown | next ^ own);
        }
        *gains = grown.words;
    }
    gains
}
