//! Mazes of up to 16×16, where setting up any other method costs more than the answer.
//!
//! The whole maze is four words of four rows each. A level of a breadth-first search is a few
//! shifts of those words; the outer wall keeps bits from crossing between rows. The walk runs on a
//! table of 256 bytes of exits, from both ends as in [`pincer`](super::pincer).

use super::Maze;
use super::outcome::Walk;
use super::walker::Hand;
use crate::simd::{BLOCK, Simd};
use crate::{Direction, Point, Puzzle};

const SIDE: usize = 16;
/// No set of exits, so looking it up ends the walk.
const END: u8 = 16;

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
        // Paths have the Manhattan distance's parity, so only every second level can arrive.
        let mut steps = self.door.manhattan(self.trophy) as u64 % 2;
        if steps == 1 {
            spread(&mut front, &mut open);
        }
        while front != [0; 4] {
            if (0..4).fold(0, |arrived, word| arrived | front[word] & goal[word]) != 0 {
                return Some(steps);
            }
            spread(&mut front, &mut open);
            spread(&mut front, &mut open);
            steps += 2;
        }
        None
    }

    #[inline(always)]
    pub fn walk(&self, simd: Simd) -> Walk {
        let mut exits = [0; SIDE * SIDE];
        // Two rows to a block, with a blocked row above the first and below the last.
        let row = |row: usize| self.rows.get(row).map_or(0, |&cells| u64::from(cells));
        let mut four_rows = row(0) << (3 * SIDE);
        for (pair, block) in exits.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            four_rows = four_rows >> (2 * SIDE)
                | row(2 * pair + 1) << (2 * SIDE)
                | row(2 * pair + 2) << (3 * SIDE);
            let shifted = |bits: usize| four_rows >> bits;
            *block = simd.interleave::<1>([0, SIDE + 1, 2 * SIDE, SIDE - 1].map(shifted));
        }
        let [door, trophy] = [self.door, self.trophy].map(|at| at.row * SIDE + at.column);
        let trophy_exits = exits[trophy];
        (exits[door], exits[trophy]) = (END, END);

        let mut walker = Runner::leaving(door, Direction::North);
        for exit in Direction::each_in(trophy_exits) {
            let mut scout = Runner::leaving(trophy, exit);
            // Two on cells of one colour cannot pass each other between cells.
            if walker.is_black() != scout.is_black() {
                walker = walker.next(&exits, Hand::Right).unwrap_or(walker);
            }
            while let Some(ahead) = walker.next(&exits, Hand::Right)
                && let Some(behind) = scout.next(&exits, Hand::Left)
            {
                if walker.at == scout.at && ahead.heading == scout.heading.reverse() {
                    return Walk::Found(walker.steps + scout.steps);
                }
                (walker, scout) = (ahead, behind);
            }
        }
        while let Some(ahead) = walker.next(&exits, Hand::Right) {
            walker = ahead;
        }
        if walker.at == trophy { Walk::Found(walker.steps) } else { Walk::Returned(walker.steps) }
    }
}

/// A walker on the table.
#[derive(Clone, Copy)]
struct Runner {
    at: usize,
    heading: Direction,
    steps: u64,
}

impl Runner {
    #[inline(always)]
    fn leaving(from: usize, heading: Direction) -> Self {
        Self { at: from.wrapping_add_signed(heading.offset(SIDE)), heading, steps: 1 }
    }

    #[inline(always)]
    fn is_black(self) -> bool {
        (self.at / SIDE + self.at).is_multiple_of(2)
    }

    /// `None` on the door and the trophy.
    #[inline(always)]
    fn next(self, exits: &[u8; SIDE * SIDE], hand: Hand) -> Option<Self> {
        let steps = &STEPS[hand as usize][self.heading as usize];
        let &(offset, heading) = steps.get(usize::from(exits[self.at]))?;
        Some(Self {
            at: self.at.wrapping_add_signed(offset.into()),
            heading,
            steps: self.steps + 1,
        })
    }
}

/// One level of the search.
#[inline(always)]
fn spread(front: &mut Board, open: &mut Board) {
    let above = [front[3] << SIDE, front[0], front[1], front[2]];
    let below = [front[1], front[2], front[3], front[0] >> SIDE];
    for word in 0..4 {
        open[word] &= !front[word];
        front[word] =
            (front[word] << 1 | front[word] >> 1 | above[word] | below[word]) & open[word];
    }
}

/// For each hand, heading and set of exits: the move in the table, and the new heading.
static STEPS: [[[(i8, Direction); 16]; 4]; 2] = {
    let mut table = [[[(0, Direction::North); 16]; 4]; 2];
    let mut entry = 0;
    while entry < 2 * 4 * 16 {
        let (hand, arriving, exits) = (entry / 64, entry / 16 % 4, entry % 16);
        let heading = [Hand::Right, Hand::Left][hand].turn(Direction::ALL[arriving], exits as u8);
        table[hand][arriving][exits] = (heading.offset(SIDE) as i8, heading);
        entry += 1;
    }
    table
};
