//! [`Hadlock`]'s search for grids of any size, noting the round that reaches each cell.
//!
//! A cell's distance from the goal is twice its round, less its Manhattan distance to the source,
//! plus a constant. So a step that nears the goal is one away from the source within a round, or
//! one toward the source into the round before.
//!
//! ```text
//! 1 1 1 1    The rounds of a search back from G. From S the way goes north, twice west,
//! G 0 # S    and south into round 0.
//! ```

use super::{Distances, Subject, Trip};
use crate::grid::{reserve_zeroed, set_bits};
use crate::hadlock::{Hadlock, Mover, Tiles, shift, spill};
use crate::simd::Simd;
use crate::{Declined, Direction, Grid, Point};

/// A cell's mark is a byte: 0 if it was not reached, and else this plus its round.
const FIRST_MARK: u8 = 2;
const LAST_ROUND: u64 = (u8::MAX - FIRST_MARK) as u64;
/// The visits to tiles that fill a pocket or a room.
const GLANCE: usize = 40;

#[derive(Clone, Default)]
pub struct Rounds {
    free: Tiles,
    hadlock: Hadlock,
    /// For each subject.
    marks: [ReachedCells; 2],
}

#[derive(Clone, Default)]
struct ReachedCells {
    cells: Vec<u8>,
    /// The tiles that have any, some of them twice or more.
    tiles: Vec<u32>,
    source: Point,
}

/// A subject that moves backward in time.
struct Backward<'a, const PUSHING: bool> {
    free: &'a Tiles,
    marks: &'a mut ReachedCells,
}

impl<const PUSHING: bool> Mover for Backward<'_, PUSHING> {
    const FINDS_ALL: bool = true;

    /// The walker pulls the box, and so needs the cell after the next.
    #[inline(always)]
    fn leaves(&self, tile: usize, way: Direction) -> u64 {
        if !PUSHING {
            return u64::MAX;
        }
        let own = self.free.open[tile];
        let beyond = self.free.open[self.free.layout.neighbour(tile, way)];
        let back = way.reverse();
        shift(shift(own, back) | spill(beyond, back), back) | spill(shift(beyond, back), back)
    }

    #[inline(always)]
    fn reach(&mut self, tile: usize, cells: u64, round: u64) {
        self.marks.tiles.push(tile as u32);
        let marks = &mut self.marks.cells.as_chunks_mut::<64>().0[tile];
        for cell in set_bits(cells) {
            marks[cell % 64] = FIRST_MARK + round as u8;
        }
    }
}

/// The box as it is pushed, only to see whether it soon has nowhere left to go.
struct Forward<'a> {
    free: &'a Tiles,
    touched: &'a mut Vec<u32>,
}

impl Mover for Forward<'_> {
    const FINDS_ALL: bool = false;

    /// The walker needs the cell behind it.
    #[inline(always)]
    fn leaves(&self, tile: usize, way: Direction) -> u64 {
        let behind = self.free.open[self.free.layout.neighbour(tile, way.reverse())];
        shift(self.free.open[tile], way) | spill(behind, way)
    }

    #[inline(always)]
    fn reach(&mut self, tile: usize, _: u64, _: u64) {
        self.touched.push(tile as u32);
    }
}

impl Rounds {
    /// Whether the box is soon seen to be stuck, as in a corner or along a wall.
    fn is_stuck(&mut self, simd: Simd, trip: Trip) -> bool {
        let Self { free, hadlock, marks } = self;
        let marks = &mut marks[Subject::Load as usize];
        marks.clear();
        let mover = &mut Forward { free, touched: &mut marks.tiles };
        let ends = [trip.source, trip.goal];
        let found = vectorised!(simd, |_| hadlock.shortest(mover, ends, u64::MAX, &mut { GLANCE }));
        for &tile in &marks.tiles {
            hadlock.tiles.open[tile as usize] = free.open[tile as usize];
        }
        matches!(found, Ok(None))
    }

    /// The budget is in visits to tiles.
    fn search(
        &mut self,
        simd: Simd,
        trip: Trip,
        max: u64,
        budget: &mut usize,
    ) -> Result<Option<u64>, Declined> {
        let Self { free, hadlock, marks } = self;
        let marks = &mut marks[trip.subject as usize];
        let ends = [trip.goal, trip.source];
        marks.clear();
        marks.source = trip.source;
        let (load_tile, load_bit) = free.layout.locate(trip.load);
        let max_marked = max.min(trip.source.manhattan(trip.goal) as u64 + 2 * LAST_ROUND);
        let moves = simd.run(
            #[inline(always)]
            |_| match trip.subject {
                Subject::Load => hadlock.shortest(
                    &mut Backward::<true> { free, marks },
                    ends,
                    max_marked,
                    budget,
                ),
                Subject::Walker => {
                    hadlock.tiles.open[load_tile] &= !load_bit;
                    hadlock.shortest(
                        &mut Backward::<false> { free, marks },
                        ends,
                        max_marked,
                        budget,
                    )
                }
            },
        );
        for tile in marks.tiles.iter().map(|&tile| tile as usize).chain([load_tile]) {
            hadlock.tiles.open[tile] = free.open[tile];
        }
        match moves {
            Ok(None) if max_marked < max && !hadlock.is_exhausted() => Err(Declined),
            moves => moves,
        }
    }
}

impl Distances for Rounds {
    fn load(&mut self, grid: &Grid) -> usize {
        self.free.load(grid);
        self.hadlock.tiles.copy(&self.free);
        let cells = 64 * self.free.layout.count;
        for marks in &mut self.marks {
            marks.clear();
            reserve_zeroed(&mut marks.cells, cells);
        }
        cells
    }

    #[inline(always)]
    fn cell(&self, at: Point) -> usize {
        self.free.layout.cell(at)
    }

    #[inline(always)]
    fn free_ways(&self, at: Point) -> u8 {
        Direction::set_of(|way| {
            let (tile, bit) = self.free.layout.locate(at.step(way));
            self.free.open[tile] & bit != 0
        })
    }

    fn measure(
        &mut self,
        simd: Simd,
        trip: Trip,
        max: u64,
        budget: &mut usize,
    ) -> Result<Option<u64>, Declined> {
        if trip.subject == Subject::Load && self.is_stuck(simd, trip) {
            return Ok(None);
        }
        // That the walker is shut in shows far sooner from its own side. A walk that must be short
        // gains nothing by that.
        let back = Trip { source: trip.goal, goal: trip.source, ..trip };
        if trip.subject == Subject::Walker
            && max > GLANCE as u64
            && let Ok(None) = self.search(simd, back, max, &mut { GLANCE })
        {
            return Ok(None);
        }
        self.search(simd, trip, max, budget)
    }

    #[inline(always)]
    fn nearer_ways(&self, subject: Subject, at: Point, _left: u64) -> u8 {
        let ReachedCells { cells, source, .. } = &self.marks[subject as usize];
        let own = cells[self.cell(at)];
        let toward = [
            at.row > source.row,
            at.column < source.column,
            at.row < source.row,
            at.column > source.column,
        ];
        Direction::set_of(|way| {
            cells[self.cell(at.step(way))] == own - u8::from(toward[way as usize])
        })
    }
}

impl ReachedCells {
    fn clear(&mut self) {
        let cells = self.cells.as_chunks_mut().0;
        for tile in self.tiles.drain(..) {
            cells[tile as usize] = [0; 64];
        }
    }
}
