//! Mazes of up to 16×16, where setting up any other method costs more than the answer.
//!
//! The whole maze is four words of four rows each. A level of a breadth-first search is a few
//! shifts of those words; the outer wall keeps bits from crossing between rows. The walk runs on a
//! table of 256 bytes, so its position is one byte and needs no bounds check.

use super::Maze;
use super::outcome::Walk;
use super::walker::Hand;
use crate::simd::{BLOCK, Simd};
use crate::{Direction, Point, Puzzle};

const SIDE: usize = 16;

/// Row `r` is in word `r % 4`, so that most steps north or south are a change of word, not a shift.
type Board = [u64; 4];

pub(super) struct Tiny {
    rows: [u16; SIDE],
    door: Point,
    trophy: Point,
}

impl Tiny {
    #[inline(always)]
    pub fn of(maze: &Maze) -> Option<Self> {
        let grid = maze.grid();
        if grid.width() > SIDE || grid.height() > SIDE {
            return None;
        }
        let mut rows = [0; SIDE];
        for (row, &word) in rows.iter_mut().zip(grid.words()) {
            *row = word as u16;
        }
        Some(Self { rows, door: maze.door(), trophy: maze.trophy() })
    }

    #[inline(always)]
    pub fn shortest(&self) -> Option<u64> {
        let mut open: Board = [0; 4];
        for (row, &cells) in self.rows.iter().enumerate() {
            open[row % 4] |= u64::from(cells) << (row / 4 * SIDE);
        }
        let only = |at: Point| -> Board {
            std::array::from_fn(|word| {
                u64::from(word == at.row % 4) << (at.row / 4 * SIDE + at.column)
            })
        };
        let (mut front, goal) = (only(self.door), only(self.trophy));
        for steps in 1.. {
            let above = [front[3] << SIDE, front[0], front[1], front[2]];
            let below = [front[1], front[2], front[3], front[0] >> SIDE];
            let (mut any, mut arrived) = (0, 0);
            for word in 0..4 {
                open[word] &= !front[word];
                front[word] =
                    (front[word] << 1 | front[word] >> 1 | above[word] | below[word]) & open[word];
                any |= front[word];
                arrived |= front[word] & goal[word];
            }
            if arrived != 0 {
                return Some(steps);
            }
            if any == 0 {
                break;
            }
        }
        None
    }

    #[inline(always)]
    pub fn walk(&self, simd: Simd) -> Walk {
        let mut exits = [0; SIDE * SIDE];
        let row = |row: usize| u64::from(self.rows[row % SIDE]);
        for (pair, block) in exits.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let two_rows = |first: usize| row(first) | row(first + 1) << SIDE;
            let (above, cells) = (two_rows(2 * pair + SIDE - 1), two_rows(2 * pair));
            *block = simd.interleave::<1>([above, cells >> 1, two_rows(2 * pair + 1), cells << 1]);
        }
        let [door, trophy] = [self.door, self.trophy].map(|at| (at.row * SIDE + at.column) as u8);
        let (mut at, mut heading, mut steps) = (door - SIDE as u8, Direction::North, 1);
        while at != trophy && at != door {
            let (offset, turned) =
                STEPS[heading as usize][usize::from(exits[usize::from(at)] & 15)];
            (at, heading, steps) = (at.wrapping_add(offset), turned, steps + 1);
        }
        if at == trophy { Walk::Found(steps) } else { Walk::Returned(steps) }
    }
}

/// For each heading and set of exits: the move in the table, and the new heading.
static STEPS: [[(u8, Direction); 16]; 4] = {
    let mut table = [[(0, Direction::North); 16]; 4];
    let mut entry = 0;
    while entry < 64 {
        let heading = Hand::Right.turn(Direction::ALL[entry / 16], entry as u8 % 16);
        table[entry / 16][entry % 16] = (heading.offset(SIDE) as u8, heading);
        entry += 1;
    }
    table
};
