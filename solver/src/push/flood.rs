//! Breadth-first search back from a goal on rows of bits, for the box and for the walker.
//!
//! The grid is cut into strips 64 columns wide and stored strip after strip, so that a vector is a
//! *band* of four rows. A level finds the cells from which a step leads into the last level, and
//! notes the step. What is left is, for each cell, every first step of a shortest way.
//!
//! ```text
//! > > G    The walker's steps toward G. The cell `+` has two, north and east.
//! + ^ #
//! ```

use std::ops::Range;

use crate::simd::{Simd, Vector, WORDS};
use crate::{Declined, Grid, Point};

const STRIP: usize = 64;
const BAND: usize = WORDS;
type Band = [u64; BAND];

/// The free cells. An empty band lies between strips, and an empty strip on each side.
#[derive(Clone, Default)]
pub(super) struct Board {
    free: Vec<Band>,
    /// The bands from a strip to the next.
    pitch: usize,
    strips: usize,
}

impl Board {
    pub fn load(&mut self, grid: &Grid) {
        (self.pitch, self.strips) =
            (grid.height().div_ceil(BAND) + 1, grid.width().div_ceil(STRIP));
        self.free.clear();
        self.free.resize((self.strips + 2) * self.pitch, [0; BAND]);
        for strip in 0..self.strips {
            let rows = self.free[(strip + 1) * self.pitch..].as_flattened_mut();
            let words = grid.words()[strip..].iter().step_by(grid.words_per_row());
            rows.iter_mut().zip(words).for_each(|(row, word)| *row = *word);
        }
    }

    /// A cell's band, and its row and bit there.
    #[inline(always)]
    fn locate(&self, at: Point) -> (usize, usize, u64) {
        (
            (at.column / STRIP + 1) * self.pitch + at.row / BAND,
            at.row % BAND,
            1 << (at.column % STRIP),
        )
    }

    /// How far around its goal a search starts. On a small board, growing costs more than it saves.
    fn first_reach(&self) -> usize {
        if self.strips * self.pitch <= 8 { STRIP } else { BAND }
    }

    /// The strips and the bands of a strip that hold the cells within `reach` of a cell.
    #[inline(always)]
    fn around(&self, at: Point, reach: usize) -> [Range<usize>; 2] {
        let span = |middle: usize, size: usize, count: usize| {
            middle.saturating_sub(reach) / size..((middle + reach) / size + 1).min(count)
        };
        [span(at.column, STRIP, self.strips), span(at.row, BAND, self.pitch - 1)]
    }
}

#[derive(Clone, Default)]
pub(super) struct Flood {
    /// The last level, and room for the next.
    fronts: [Vec<Band>; 2],
    notes: Vec<Notes>,
    /// The last search's goal and reach, which tell what there is to clear.
    used: (Point, usize),
}

#[derive(Clone, Copy, Default)]
struct Notes {
    seen: Band,
    /// For each direction, the cells from which it is a first step.
    steps: [Band; 4],
}

impl Flood {
    /// Prepares for another board.
    pub fn load(&mut self, board: &Board) {
        if self.notes.len() < board.free.len() {
            self.notes.resize(board.free.len(), Notes::default());
        }
        for front in &mut self.fronts {
            front.clear();
            front.resize(board.free.len(), [0; BAND]);
        }
        self.used = (Point::default(), 0);
    }

    /// The fewest pushes of the box, if the walker could get to every free side of it.
    pub fn pushes(
        &mut self,
        simd: Simd,
        board: &Board,
        ends: [Point; 2],
        budget: &mut usize,
    ) -> Result<Option<usize>, Declined> {
        simd.run(
            #[inline(always)]
            |simd| self.search::<true>(simd, board, ends, ends[1], budget),
        )
    }

    /// The fewest steps of the walker, around a box on `load`.
    pub fn walks(
        &mut self,
        simd: Simd,
        board: &Board,
        ends: [Point; 2],
        load: Point,
        budget: &mut usize,
    ) -> Result<Option<usize>, Declined> {
        simd.run(
            #[inline(always)]
            |simd| self.search::<false>(simd, board, ends, load, budget),
        )
    }

    /// The first steps from a cell that the last search reached, as a set of directions.
    #[inline(always)]
    pub fn steps(&self, board: &Board, at: Point) -> u8 {
        let (band, row, bit) = board.locate(at);
        let steps = &self.notes[band].steps;
        (0..4).fold(0, |set, way| set | u8::from(steps[way][row] & bit != 0) << way)
    }

    /// The budget is in bands computed.
    #[inline(always)]
    fn search<const PUSHING: bool>(
        &mut self,
        simd: Simd,
        board: &Board,
        [source, goal]: [Point; 2],
        barred: Point,
        budget: &mut usize,
    ) -> Result<Option<usize>, Declined> {
        let [front, next] = &mut self.fronts;
        let (mut front, mut next, notes) = (&mut front[..], &mut next[..], &mut self.notes[..]);
        let [strips, bands] = board.around(self.used.0, self.used.1);
        for first in strips.map(|strip| (strip + 1) * board.pitch) {
            front[first..][bands.clone()].fill([0; BAND]);
            next[first..][bands.clone()].fill([0; BAND]);
        }
        let (source_band, source_row, source_bit) = board.locate(source);
        // Notes are cleared as the search comes within reach of them.
        let mut reach = board.first_reach();
        let mut area = board.around(goal, reach);
        clear(notes, board, &area, &[0..0, 0..0]);
        for (band, row, bit) in [board.locate(goal), board.locate(barred)] {
            notes[band].seen[row] |= bit;
        }
        let (band, row, bit) = board.locate(goal);
        front[band][row] = bit;
        self.used = (goal, reach);
        let mut levels = 0;
        while front[source_band][source_row] & source_bit == 0 {
            levels += 1;
            if levels > reach {
                reach += BAND;
                let before = std::mem::replace(&mut area, board.around(goal, reach));
                clear(notes, board, &area, &before);
                self.used.1 = reach;
            }
            let [strips, bands] = &area;
            *budget = budget.checked_sub(strips.len() * bands.len()).ok_or(Declined)?;
            let mut any = simd.zeros();
            for first in strips.clone().map(|strip| (strip + 1) * board.pitch) {
                for band in first + bands.start..first + bands.end {
                    let reached = spread::<PUSHING>(simd, board, front, band, &mut notes[band]);
                    next[band] = reached.words;
                    any = any | reached;
                }
            }
            if any.is_zero() {
                return Ok(None);
            }
            std::mem::swap(&mut front, &mut next);
        }
        Ok(Some(levels))
    }
}

#[inline(always)]
fn clear(notes: &mut [Notes], board: &Board, area: &[Range<usize>; 2], but: &[Range<usize>; 2]) {
    for strip in area[0].clone() {
        for band in
            area[1].clone().filter(|band| !(but[0].contains(&strip) && but[1].contains(band)))
        {
            notes[(strip + 1) * board.pitch + band] = Notes::default();
        }
    }
}

/// The next level in one band.
#[inline(always)]
fn spread<const PUSHING: bool>(
    simd: Simd,
    board: &Board,
    front: &[Band],
    band: usize,
    notes: &mut Notes,
) -> Vector {
    let [mut north, mut east, mut south, mut west] = neighbours(simd, front, band, board.pitch);
    if PUSHING {
        // The walker stands on the other side.
        let free = neighbours(simd, &board.free, band, board.pitch);
        [north, east, south, west] =
            [north & free[2], east & free[3], south & free[0], west & free[1]];
    }
    let seen = simd.vector(&notes.seen);
    let (open, mut reached) = (simd.vector(&board.free[band]).without(seen), simd.zeros());
    for (steps, ahead) in notes.steps.iter_mut().zip(&[north, east, south, west]) {
        *steps = (simd.vector(steps) | *ahead & open).words;
        reached = reached | *ahead & open;
    }
    notes.seen = (seen | reached).words;
    reached
}

/// For each direction, a band of a plane moved so that each cell's bit tells about that neighbour.
#[inline(always)]
fn neighbours(simd: Simd, plane: &[Band], band: usize, pitch: usize) -> [Vector; 4] {
    let rows = plane[band - 1..][..3].as_flattened();
    let (own, west, east) = (
        simd.vector(&rows[BAND..]),
        simd.vector(&plane[band - pitch]),
        simd.vector(&plane[band + pitch]),
    );
    [
        simd.vector(&rows[BAND - 1..]),
        own >> 1 | east << 63,
        simd.vector(&rows[BAND + 1..]),
        own << 1 | west >> 63,
    ]
}
