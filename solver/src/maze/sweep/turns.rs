//! Stage 1: the strands that start at a cap, and those that end at a cup.
//!
//! Between two rows, a horizontal edge of the outline is a run of columns with floor on one side
//! only. Each of its ends joins a strand of the upper row or of the lower. With both ends up it is
//! a cup, and with both down a cap. A carry takes the kind of the west end to the east end.
//!
//! ```text
//! upper   # . . . # # . . #     The first edge has both ends up: it is a cup.
//! lower   # # # # # # # . #     The second is up, then down: a strand that moves east.
//! ```
//!
//! From here on a strand is known by its *rank*, its place among the strands of its row. The
//! walker goes down those of even rank, and climbs the others.

use super::bits::{self, Adder, Writer, ones};
use super::strip::{self, MAX_LINES, Plane, Side, Strip};
use crate::grid::{reserve_zeroed, west_neighbours};
use crate::simd::{Simd, Vector};
use crate::{Grid, Point};

#[derive(Clone, Default)]
pub struct Turns {
    /// Row after row. Each row starts a new word.
    words: Vec<Word>,
    rows: Vec<Extent>,
    /// The east ends of a strip's caps and cups, by column.
    cap_ends: Plane,
    cup_ends: Plane,
}

/// A bit for each of 64 strands: those that start in this row, and those that end in it. Room for
/// plain arrays costs no memory until it is used.
pub type Word = [u64; 2];

/// Where a row's bits lie.
#[derive(Clone, Copy, Default)]
struct Extent {
    first_word: usize,
    strands: usize,
}

/// The turns of one row. A row with none is empty, since its strands all pass straight through.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub words: &'a [Word],
    pub strands: usize,
}

impl Turns {
    pub fn reserve(&mut self, grid: &Grid) {
        reserve_zeroed(&mut self.words, grid.words_per_row() * grid.height() + 1);
        reserve_zeroed(&mut self.rows, grid.height());
        strip::reserve_plane(&mut self.cap_ends, grid);
        strip::reserve_plane(&mut self.cup_ends, grid);
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> Row<'_> {
        let Extent { first_word, strands } = self.rows[row];
        Row { words: &self.words[first_word..][..strands.div_ceil(64)], strands }
    }

    /// Of these caps, in rising order, gives those that lie over a wall: each as that wall's west cell.
    #[inline(always)]
    pub fn over_walls(&self, simd: Simd, grid: &Grid, caps: &[u32], mut found: impl FnMut(Point)) {
        let mut strands = caps.iter().map(|&cap| 2 * cap as usize).peekable();
        let mut started = 0;
        for row in 1..grid.height() {
            for (word, &[new, _]) in self.row(row).words.iter().enumerate() {
                while let Some(strand) = strands.next_if(|&strand| strand < started + ones(new)) {
                    let rank = 64 * word + bits::select(simd, [new], strand - started);
                    // A strand of odd rank has floor to its west.
                    if rank % 2 == 1 {
                        found(Point::new(row, bits::select(simd, strands_of(grid, row), rank)));
                    }
                }
                started += ones(new);
            }
        }
    }

    /// Finds the turns of every row, and gives the number of caps.
    #[inline(always)]
    pub fn find(&mut self, simd: Simd, grid: &Grid, strip: &mut Strip) -> usize {
        let stride = grid.words_per_row();
        self.cap_ends[..stride].fill(0);
        let mut length = 0;
        for first in (0..grid.height()).step_by(MAX_LINES) {
            strip.load(grid, first..grid.height().min(first + MAX_LINES));
            self.find_ends(simd, strip);
            // With a constant for narrow mazes, the loop along a row folds away.
            length = match stride {
                1 => self.list_by_rank(simd, strip, 1, length),
                _ => self.list_by_rank(simd, strip, stride, length),
            };
            // The last line's caps lie in the next strip's first row.
            self.cap_ends.copy_within(strip.words()..strip.words() + stride, 0);
        }
        self.words[length] = Word::default();
        add_west_strands(&mut self.words[..=length])
    }

    #[inline(always)]
    fn find_ends(&mut self, simd: Simd, strip: &Strip) {
        let uppers = strip.upper();
        let lowers = strip.lower();
        let cups = strip.vectors_mut(&mut self.cup_ends);
        let caps = strip.vectors_mut(&mut self.cap_ends[strip.stride..]);
        let mut under_floor = Adder::default();
        let mut over_floor = Adder::default();
        for index in 0..cups.len() {
            let upper = uppers.at(simd, index);
            let lower = lowers.at(simd, index);
            let [floor_cups, wall_caps] = turns_of_edges(&mut under_floor, upper, lower);
            let [floor_caps, wall_cups] = turns_of_edges(&mut over_floor, lower, upper);
            cups[index] = (floor_cups | wall_cups).words;
            caps[index] = (floor_caps | wall_caps).words;
        }
    }

    /// Adds a strip's rows to the list, and gives the list's new length.
    #[inline(always)]
    fn list_by_rank(
        &mut self,
        simd: Simd,
        strip: &Strip,
        stride: usize,
        mut first_word: usize,
    ) -> usize {
        let list = self.words.as_mut_slice();
        for (index, extent) in self.rows[strip.rows.clone()].iter_mut().enumerate() {
            let [strands, cap_ends, cup_ends] = [strip.strands(), &self.cap_ends, &self.cup_ends]
                .map(|plane| &plane[index * stride..][..stride]);
            let mut caps = Writer::EMPTY;
            let mut cups = Writer::EMPTY;
            let mut place = 64 * first_word;
            let mut any_turn = 0;
            for word in 0..stride {
                let next_place = place + ones(strands[word]);
                list[place / 64] = [
                    caps.put(simd.extract(cap_ends[word], strands[word]), place..next_place),
                    cups.put(simd.extract(cup_ends[word], strands[word]), place..next_place),
                ];
                any_turn |= cap_ends[word] | cup_ends[word];
                place = next_place;
            }
            list[place / 64] = [caps.finish(), cups.finish()];
            let strands = if any_turn == 0 { 0 } else { place - 64 * first_word };
            *extent = Extent { first_word, strands };
            first_word += strands.div_ceil(64);
        }
        first_word
    }
}

/// Takes the edges that have their floor on one side of a line. Gives the east ends of those that
/// turn to that side at both ends, and of those that turn away at both.
#[inline(always)]
fn turns_of_edges(adder: &mut Adder, own: Side, other: Side) -> [Vector; 2] {
    let edges = own.floor.without(other.floor);
    let started_on_own_side = adder.carry_along(edges, edges.without(own.west));
    let ends_on_other_side = (own.floor & other.floor & own.west).without(other.west);
    [started_on_own_side.without(own.floor), ends_on_other_side.without(started_on_own_side)]
}

/// A turn's west strand is the one before its east strand. The last word must be clear. Gives the
/// number of caps.
#[inline(always)]
fn add_west_strands(words: &mut [Word]) -> usize {
    let mut caps = 0;
    for index in 1..words.len() {
        let next = words[index];
        let word = &mut words[index - 1];
        caps += ones(word[0]);
        for (turns, next) in word.iter_mut().zip(next) {
            *turns |= *turns >> 1 | next << 63;
        }
    }
    caps
}

/// The rank of the strand on the west side of a cell.
pub fn rank_at(grid: &Grid, row: usize, column: usize) -> usize {
    bits::rank(strands_of(grid, row), column)
}

#[inline(always)]
fn strands_of(grid: &Grid, row: usize) -> impl Iterator<Item = u64> {
    let cells = grid.row(row);
    (0..cells.len()).map(|word| cells[word] ^ west_neighbours(cells, word))
}
