//! The places on the strands where the walker may just have passed the trophy.
//!
//! The trophy need not lie by a strand. But a walker that goes on from it keeps to one row, takes
//! at most one step out of that row, and then has a vertical wall at its hand. The sweep counts up
//! to that place, and leaves out the steps of this *overshoot*.
//!
//! ```text
//! . T > > v    The overshoot is three steps east and one south.
//! # # # # *    The walk is taken to stop at the star.
//! ```

use super::turns;
use crate::maze::Maze;
use crate::{Direction, Point, Puzzle};

/// One way to pass the trophy, as the place where it meets a strand.
#[derive(Debug, Clone, Copy)]
pub struct Visit {
    pub row: usize,
    /// The strand is on the west side of this column.
    pub column: usize,
    pub rank: usize,
    /// The cap that the strand starts at. Stage 2 fills it in.
    pub cap: u32,
    pub trophy: Point,
    /// The column at which the overshoot ends.
    pub last_column: usize,
}

/// The visits from each side of the trophy.
pub struct Visits([Option<Visit>; 4]);

impl Visits {
    pub fn of(maze: &Maze) -> Self {
        Self(Direction::ALL.map(|heading| Visit::arriving(maze, heading)))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Visit> {
        self.0.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Visit> {
        self.0.iter_mut().flatten()
    }

    /// The first visit on a cap's two strands. The walker climbs one, and then goes down the other.
    pub fn first_at(&self, cap: u32) -> Option<Visit> {
        let order = |visit: &&Visit| {
            if visit.is_climbing() { -(visit.row as isize) } else { visit.row as isize }
        };
        self.iter().filter(|visit| visit.cap == cap).min_by_key(order).copied()
    }
}

impl Visit {
    pub fn is_climbing(&self) -> bool {
        self.rank % 2 == 1
    }

    /// `None` if no walker that follows a wall arrives with this heading.
    fn arriving(maze: &Maze, mut heading: Direction) -> Option<Self> {
        let trophy = maze.trophy();
        let behind = trophy.step(heading.reverse());
        let is_open_to_the_right = |cell: Point| maze.grid().is_open(cell.step(heading.right()));
        if !maze.is_open(behind) || is_open_to_the_right(trophy) && is_open_to_the_right(behind) {
            return None;
        }

        let mut at = trophy;
        loop {
            if maze.is_open(at.step(heading.right())) {
                heading = heading.right();
                at = at.step(heading);
            } else if matches!(heading, Direction::North | Direction::South) {
                break;
            } else if maze.is_open(at.step(heading)) {
                at = at.step(heading);
            } else {
                heading = heading.left();
            }
        }
        let column = at.column + usize::from(heading == Direction::North);
        let rank = turns::rank_at(maze.grid(), at.row, column);
        Some(Self { row: at.row, column, rank, cap: 0, trophy, last_column: at.column })
    }
}
