//! Stage 5: the walker's steps, and the cuts that it crosses at both ends.
//!
//! A cut between two rows is a run of columns with floor in both. The walker crosses its east end
//! on the way north, and its west end on the way south. A cut between two columns is crossed at
//! its bottom on the way east, and at its top on the way west.
//!
//! ```text
//! # . . . . #    One cut of two moves lies between these rows. If the strands at
//! # # v ^ # #    both of its ends are marked, the walker wastes two steps on it.
//! ```

use std::ops::Range;

use super::bits::{Adder, ones};
use super::islands::Corners;
use super::strip::{self, Plane, Side, Strip};
use super::visits::Visit;
use crate::Grid;
use crate::simd::{Simd, Vector};

/// The planes hold the ends of cuts that the walker crosses, along the lines of a strip.
#[derive(Clone, Default)]
pub struct Cuts {
    /// The east and west ends of the cuts that lie on the line.
    sides: Plane,
    /// The bottom ends of the cuts above the line.
    bottoms: Plane,
    /// The top ends of the cuts below it.
    tops: Plane,
    /// For the last row, the cuts between its columns that are crossed at the top and go on down.
    crossed_at_top: Plane,
    steps: usize,
    crossed_twice: usize,
}

impl Cuts {
    pub fn reserve(&mut self, grid: &Grid) {
        for plane in [&mut self.sides, &mut self.bottoms, &mut self.tops, &mut self.crossed_at_top]
        {
            strip::reserve_plane(plane, grid);
        }
    }

    pub fn begin(&mut self, grid: &Grid) {
        self.crossed_at_top[..grid.words_per_row()].fill(0);
        self.steps = 0;
        self.crossed_twice = 0;
    }

    pub fn steps(&self) -> u64 {
        self.steps as u64
    }

    /// With no island, this is the length of a shortest path.
    pub fn crossed_once(&self) -> u64 {
        (self.steps - 2 * self.crossed_twice) as u64
    }

    /// Finds the ends that the walker crosses in a strip, given the marked strands of its rows.
    #[inline(always)]
    pub fn find_ends(&mut self, simd: Simd, strip: &Strip, marked: &[u64], stop: Option<&Visit>) {
        self.find_crossings(simd, strip, marked);
        if let Some(stop) = stop {
            self.leave_out_overshoot(strip, stop);
        }
    }

    /// Copies those ends to planes of the whole grid.
    #[inline(always)]
    pub fn keep_ends(&self, strip: &Strip, corners: &mut Corners) {
        let first = strip.rows.start * strip.stride;
        let [level, upright] =
            corners.marked.each_mut().map(|plane| &mut plane[first..][..strip.words()]);
        level.copy_from_slice(&self.sides[..strip.words()]);
        for (ends, (bottoms, tops)) in upright.iter_mut().zip(self.bottoms.iter().zip(&self.tops)) {
            *ends = bottoms | tops;
        }
    }

    /// Adds the strip's counts. This uses its ends up.
    #[inline(always)]
    pub fn count(&mut self, simd: Simd, strip: &Strip) {
        let [sides, bottoms, tops] =
            [&self.sides, &self.bottoms, &self.tops].map(|plane| &plane[..strip.words()]);
        let mut steps = 0;
        for word in 0..sides.len() {
            // Adding the three planes bit by bit first saves a count of ones.
            let ends = bottoms[word] | tops[word];
            let twice = bottoms[word] & tops[word] | sides[word] & ends;
            steps += ones(sides[word] ^ bottoms[word] ^ tops[word]) + 2 * ones(twice);
        }
        self.steps += steps;
        self.count_between_columns(strip);
        self.count_between_rows(simd, strip);
    }

    #[inline(always)]
    fn find_crossings(&mut self, simd: Simd, strip: &Strip, marked: &[u64]) {
        let uppers = strip.upper();
        let lowers = strip.lower();
        let upper_marks = strip.vectors(marked);
        let lower_marks = strip.vectors(&marked[strip.stride..]);
        let sides = strip.vectors_mut(&mut self.sides);
        let bottoms = strip.vectors_mut(&mut self.bottoms);
        let tops = strip.vectors_mut(&mut self.tops);
        let mut under_floor = Adder::default();
        let mut over_floor = Adder::default();
        for index in 0..sides.len() {
            let upper = uppers.at(simd, index);
            let lower = lowers.at(simd, index);
            let above = simd.vector(&upper_marks[index]);
            let below = simd.vector(&lower_marks[index]);
            let ends_of_cuts = (upper.floor & lower.floor) ^ (upper.west & lower.west);
            sides[index] = ((above | below) & ends_of_cuts).words;
            bottoms[index] = along_edges(&mut under_floor, [upper, lower], [above, below]).words;
            tops[index] = along_edges(&mut over_floor, [lower, upper], [below, above]).words;
        }
    }

    /// Clears the steps that come after the trophy.
    fn leave_out_overshoot(&mut self, strip: &Strip, stop: &Visit) {
        let clear = |plane: &mut Plane, upper_row: usize, columns: Range<usize>| {
            if strip.rows.contains(&upper_row) {
                let line = &mut plane[(upper_row - strip.rows.start) * strip.stride..];
                for column in columns {
                    line[column / 64] &= !(1 << (column % 64));
                }
            }
        };
        let trophy = stop.trophy;
        clear(&mut self.bottoms, trophy.row, trophy.column + 1..stop.last_column + 1);
        clear(&mut self.tops, trophy.row - 1, stop.last_column + 1..trophy.column + 1);
        if stop.row != trophy.row {
            clear(&mut self.sides, stop.row.min(trophy.row), stop.column..stop.column + 1);
        }
    }

    /// A crossing at a cut's top is carried down the cut, and dropped at the wall under it.
    #[inline(always)]
    fn count_between_columns(&mut self, strip: &Strip) {
        let strands = &strip.strands()[strip.stride..][..strip.words()];
        let floor = &strip.floor()[strip.stride..][..strands.len()];
        let bottoms = &self.bottoms[..strands.len()];
        let tops = &self.tops[..strands.len()];
        let mut count = 0;
        for (mut word, carried) in self.crossed_at_top[..strip.stride].iter_mut().enumerate() {
            let mut crossed = *carried;
            while word < strands.len() {
                count += ones(crossed & bottoms[word]);
                crossed = crossed & floor[word] & !strands[word] | tops[word];
                word += strip.stride;
            }
            *carried = crossed;
        }
        self.crossed_twice += count;
    }

    /// A carry takes a crossing of a cut's west end to its east end. This uses `sides` up.
    #[inline(always)]
    fn count_between_rows(&mut self, simd: Simd, strip: &Strip) {
        let uppers = strip.upper();
        let lowers = strip.lower();
        let mut adder = Adder::default();
        for (index, words) in strip.vectors_mut(&mut self.sides).iter_mut().enumerate() {
            let sides = simd.vector(words);
            let cuts = uppers.at(simd, index).floor & lowers.at(simd, index).floor;
            *words = (adder.carry_along(cuts, sides & cuts) & sides).without(cuts).words;
        }
        let twice = &self.sides[..strip.words()];
        self.crossed_twice += twice.iter().map(|&word| ones(word)).sum::<usize>();
    }
}

/// The moves along the marked edges that have their floor on the first side of a line. An edge has
/// the mark of the strand at its west end.
#[inline(always)]
fn along_edges(
    adder: &mut Adder,
    [own, other]: [Side; 2],
    [own_marks, other_marks]: [Vector; 2],
) -> Vector {
    let edges = own.floor.without(other.floor);
    // Where two floors touch at a corner, the edge joins the strand of its own floor.
    let marked_starts = edges & (own_marks | other_marks & own.west);
    let marked = adder.carry_along(edges, marked_starts) ^ edges;
    marked & own.floor & own.west
}
