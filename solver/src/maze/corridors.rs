//! Skips along straight corridors, for mazes that are little else.
//!
//! A cell with two opposite exits and no other leaves no choice: walker and shortest path both go
//! straight through. All other open cells are *stops*, and so are the trophy and the entry. With
//! the stops as bits, by row and by column, a bit scan finds the far end of any corridor. The walk
//! goes from stop to stop, and the shortest path is Dijkstra's search over the stops.
//!
//! ```text
//! o - - - o - o    Five stops: the walk and the search take each
//! |       |        corridor between two of them in one move.
//! o       o
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Maze;
use super::outcome::Walk;
use super::shape::straight;
use crate::Declined;
use crate::grid::set_bits;
use crate::maze::walker::{Hand, Walker};
use crate::{Direction, Grid, Point, Puzzle};

const STAGE_ROWS: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Corridors {
    stops: Grid,
    /// The same with rows and columns exchanged.
    stops_by_column: Grid,
    settled: Grid,
    /// The distance, row and column of stops to visit, packed so that the nearest is first.
    queue: BinaryHeap<Reverse<u64>>,
}

impl Corridors {
    pub fn reserve(&mut self, grid: &Grid, max_stops: usize) {
        let width = grid.width();
        let height = grid.height();
        self.stops.reserve(width, height);
        self.stops_by_column.reserve(height, width);
        self.settled.reserve(width, height);
        self.queue.clear();
        self.queue.reserve(4 * (max_stops + 2));
    }

    /// Finds the stops. Declines once it is clear that there are more than about `limit`.
    #[inline(always)]
    pub fn survey(&mut self, maze: &Maze, limit: usize) -> Result<(), Declined> {
        let grid = maze.grid();
        self.stops.begin(grid.width(), grid.height());
        let words = grid.words();
        let stride = grid.words_per_row();
        let mut count = 0;
        // In stages, so that declining early has not gone over it all.
        for first in (1..grid.height() - 1).step_by(STAGE_ROWS) {
            let end = (first + STAGE_ROWS).min(grid.height() - 1);
            self.stops.store_rows(end + 1);
            let start = first * stride;
            let stops = &mut self.stops.words_mut()[first * stride..end * stride];
            // The outer wall ends each row, so the words can be taken as one long row.
            let [above, before, own, after, below] =
                [start - stride, start - 1, start, start + 1, start + stride]
                    .map(|start| &words[start..][..stops.len()]);
            for word in 0..stops.len() {
                let east = own[word] >> 1 | after[word] << 63;
                let west = own[word] << 1 | before[word] >> 63;
                stops[word] = own[word] & !straight([above[word], east, below[word], west]);
            }
            count += stops.iter().map(|stops| stops.count_ones() as usize).sum::<usize>();
            if count > limit {
                return Err(Declined);
            }
        }
        for end in [maze.door(), maze.entry(), maze.trophy()] {
            self.stops.set_open(end, true);
        }
        self.stops_by_column.reset(grid.height(), grid.width());
        let words = self.stops.words().iter().enumerate();
        for (word, &stops) in words.filter(|(_, stops)| **stops != 0) {
            let row = word as u32 / stride as u32;
            let first = word as u32 % stride as u32 * 64;
            for bit in set_bits(stops) {
                self.stops_by_column.set_open(Point::new(first as usize + bit, row as usize), true);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn walk(&self, maze: &Maze) -> Walk {
        let mut walker = Walker::entering(maze);
        loop {
            if let Some(walk) = walker.ending(maze) {
                return walk;
            }
            walker.heading = walker.next_heading(maze, Hand::Right);
            let length = self.length(walker.at, walker.heading);
            walker.at = walker.at.ahead(walker.heading, length);
            walker.steps += length as u64;
        }
    }

    #[inline(always)]
    pub fn shortest(&mut self, maze: &Maze) -> Option<u64> {
        let pack = |steps: u64, at: Point| Reverse(steps << 32 | (at.row << 16 | at.column) as u64);
        self.settled.reset(maze.grid().width(), maze.grid().height());
        self.settled.set_open(maze.door(), true);
        self.queue.clear();
        self.queue.push(pack(1, maze.entry()));
        while let Some(Reverse(packed)) = self.queue.pop() {
            let steps = packed >> 32;
            let at = Point::new(((packed >> 16) as u16).into(), (packed as u16).into());
            if at == maze.trophy() {
                return Some(steps);
            }
            if self.settled.is_open(at) {
                continue;
            }
            self.settled.set_open(at, true);
            for way in Direction::each_in(maze.exits(at)) {
                let length = self.length(at, way);
                if !self.settled.is_open(at.ahead(way, length)) {
                    self.queue.push(pack(steps + length as u64, at.ahead(way, length)));
                }
            }
        }
        None
    }

    /// The steps to the next stop, through an exit of a stop.
    #[inline(always)]
    fn length(&self, from: Point, way: Direction) -> usize {
        match way {
            Direction::North => gap_before(self.stops_by_column.row(from.column), from.row),
            Direction::East => gap_after(self.stops.row(from.row), from.column),
            Direction::South => gap_after(self.stops_by_column.row(from.column), from.row),
            Direction::West => gap_before(self.stops.row(from.row), from.column),
        }
    }
}

/// The distance from a bit to the next set one, which must exist.
#[inline(always)]
fn gap_after(words: &[u64], from: usize) -> usize {
    let mut index = from / 64;
    let mut word = words[index] & !1 << (from % 64);
    while word == 0 {
        index += 1;
        word = words[index];
    }
    index * 64 + word.trailing_zeros() as usize - from
}

/// The distance from a bit back to the last set one, which must exist.
#[inline(always)]
fn gap_before(words: &[u64], from: usize) -> usize {
    let mut index = from / 64;
    let mut word = words[index] & ((1 << (from % 64)) - 1);
    while word == 0 {
        index -= 1;
        word = words[index];
    }
    from - (index * 64 + word.ilog2() as usize)
}
