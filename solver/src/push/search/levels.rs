//! Breadth-first search for grids of up to 31×31, with a whole level in four vectors.
//!
//! Rows are dealt to the vectors like cards, 32 bits each. The rows north and south of a vector's
//! are then the vector before and the one after, and only the two ends need their rows moved.
//!
//! ```text
//! vector 0   rows 0  4  8 … 28    north of these: vector 3, rotated by a row
//! vector 1        1  5  9 … 29
//! vector 2        2  6 10 … 30
//! vector 3        3  7 11 … 31    row 31 and column 31 are blocked, so nothing wraps round
//! ```

use super::{Distances, Subject, Trip};
use crate::simd::{Simd, Vector, WORDS};
use crate::{Declined, Grid, Point};

const SIDE: usize = 32;
const VECTORS: usize = 4;

/// An array of a value for each vector. A closure might not be inlined, and lose the SIMD level.
macro_rules! each {
    (|$part:ident| $value:expr) => {
        [
            {
                let $part = 0;
                $value
            },
            {
                let $part = 1;
                $value
            },
            {
                let $part = 2;
                $value
            },
            {
                let $part = 3;
                $value
            },
        ]
    };
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct CellSet([[u64; WORDS]; VECTORS]);

impl CellSet {
    /// A row's word, and its first bit there.
    #[inline(always)]
    fn place(row: usize) -> (usize, usize) {
        (row % VECTORS * WORDS + row / 8 % WORDS, row / VECTORS % 2 * SIDE)
    }

    #[inline(always)]
    fn row(&self, row: usize) -> u64 {
        let (word, bit) = Self::place(row);
        self.0.as_flattened()[word] >> bit
    }

    #[inline(always)]
    fn add(&mut self, row: usize, cells: u64) {
        let (word, bit) = Self::place(row);
        self.0.as_flattened_mut()[word] |= cells << bit;
    }

    #[inline(always)]
    fn has(&self, at: Point) -> bool {
        self.row(at.row) >> at.column & 1 == 1
    }

    /// The set of directions in which a cell has a neighbour in the plane.
    #[inline(always)]
    fn ways(&self, at: Point) -> u8 {
        let bit = |cells: u64| (cells >> at.column & 1) as u8;
        let [north, own, south] = [at.row + SIDE - 1, at.row, at.row + 1].map(|row| self.row(row));
        bit(north) | bit(own >> 1) << 1 | bit(south) << 2 | bit(own << 1) << 3
    }

    #[inline(always)]
    fn vectors(&self, simd: Simd) -> [Vector; VECTORS] {
        each!(|part| simd.vector(&self.0[part]))
    }
}

#[derive(Clone, Default)]
pub struct Levels {
    free: CellSet,
    /// For each subject, the cells at each distance from its goal.
    levels: [Vec<CellSet>; 2],
}

impl Levels {
    pub fn accepts(grid: &Grid) -> bool {
        grid.width() < SIDE && grid.height() < SIDE
    }

    /// The budget is in levels.
    #[inline(always)]
    fn search<const PUSHING: bool>(
        &mut self,
        simd: Simd,
        trip: Trip,
        max: u64,
        budget: &mut usize,
    ) -> Result<Option<u64>, Declined> {
        let free = self.free.vectors(simd);
        let levels = &mut self.levels[trip.subject as usize];
        // A box is pushed along an axis only from a cell with both its neighbours there free.
        let upright = each!(|part| north(&free, part) & south(&free, part));
        let level = each!(|part| free[part] << 1 & free[part] >> 1);
        let mut goal = CellSet::default();
        let mut barred = CellSet::default();
        goal.add(trip.goal.row, 1 << trip.goal.column);
        barred.add(trip.load.row, u64::from(!PUSHING) << trip.load.column);
        levels.clear();
        levels.push(goal);
        let mut front = goal.vectors(simd);
        let barred = barred.vectors(simd);
        let mut unseen = each!(|part| free[part] ^ front[part] ^ barred[part]);
        for distance in 0..=max {
            if levels[distance as usize].has(trip.source) {
                return Ok(Some(distance));
            }
            *budget = budget.checked_sub(1).ok_or(Declined)?;
            front = each!(|part| {
                let vertical = north(&front, part) | south(&front, part);
                let horizontal = front[part] << 1 | front[part] >> 1;
                unseen[part]
                    & match PUSHING {
                        true => vertical & upright[part] | horizontal & level[part],
                        false => vertical | horizontal,
                    }
            });
            if (front[0] | front[1] | front[2] | front[3]).is_zero() {
                break;
            }
            unseen = each!(|part| unseen[part] ^ front[part]);
            levels.push(CellSet(each!(|part| front[part].words)));
        }
        Ok(None)
    }
}

impl Distances for Levels {
    fn load(&mut self, grid: &Grid) -> usize {
        self.free = CellSet::default();
        for (row, &cells) in grid.words().iter().enumerate() {
            self.free.add(row, cells);
        }
        SIDE * SIDE
    }

    #[inline(always)]
    fn cell(&self, at: Point) -> usize {
        at.row * SIDE + at.column
    }

    #[inline(always)]
    fn free_ways(&self, at: Point) -> u8 {
        self.free.ways(at)
    }

    fn measure(
        &mut self,
        simd: Simd,
        trip: Trip,
        max: u64,
        budget: &mut usize,
    ) -> Result<Option<u64>, Declined> {
        simd.run(
            #[inline(always)]
            |simd| match trip.subject {
                Subject::Load => self.search::<true>(simd, trip, max, budget),
                Subject::Walker => self.search::<false>(simd, trip, max, budget),
            },
        )
    }

    #[inline(always)]
    fn nearer_ways(&self, subject: Subject, at: Point, left: u64) -> u8 {
        self.levels[subject as usize][left as usize - 1].ways(at)
    }
}

#[inline(always)]
fn north(plane: &[Vector; VECTORS], part: usize) -> Vector {
    if part == 0 { plane[VECTORS - 1].rotate_up() } else { plane[part - 1] }
}

#[inline(always)]
fn south(plane: &[Vector; VECTORS], part: usize) -> Vector {
    if part == VECTORS - 1 { plane[0].rotate_down() } else { plane[part + 1] }
}
