//! The wall follower's rule, a cell at a time.
//!
//! A step is decided by the step before it, and the rule can be undone: a left-hand walker retraces
//! a right-hand walk exactly. So all steps fall into closed loops, one around each piece of wall,
//! and the walk is the door's loop up to its first visit to the trophy. Several methods use this
//! to work backward from the trophy.

use crate::maze::Maze;
use crate::maze::outcome::Walk;
use crate::{Direction, Point};

#[derive(Debug, Clone, Copy)]
pub enum Hand {
    Right,
    Left,
}

impl Hand {
    /// The way on, for a walker that arrived with this heading on a cell with these exits.
    #[inline(always)]
    pub const fn turn(self, heading: Direction, exits: u8) -> Direction {
        const TURNS: [[[Direction; 16]; 4]; 2] = [Hand::Right.turns(), Hand::Left.turns()];
        TURNS[self as usize][heading as usize][(exits & 15) as usize]
    }

    const fn turns(self) -> [[Direction; 16]; 4] {
        let mut table = [[Direction::North; 16]; 4];
        let mut entry = 0;
        while entry < 64 {
            let heading = Direction::ALL[entry / 16];
            let exits = entry % 16;
            let mut way = heading.reverse();
            let mut tries = 0;
            while tries < 4 {
                tries += 1;
                way = if matches!(self, Self::Right) { way.left() } else { way.right() };
                if exits as u8 & way.bit() != 0 {
                    break;
                }
            }
            table[heading as usize][exits] = way;
            entry += 1;
        }
        table
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Walker {
    pub at: Point,
    pub heading: Direction,
    pub steps: u64,
}

impl Walker {
    /// A walker that has made one step.
    pub fn leaving(from: Point, heading: Direction) -> Self {
        Self { at: from.step(heading), heading, steps: 1 }
    }

    /// The puzzle's walker, just through the door.
    pub fn entering(maze: &Maze) -> Self {
        Self::leaving(maze.door(), Direction::North)
    }

    #[inline(always)]
    pub fn next_heading(&self, maze: &Maze, hand: Hand) -> Direction {
        hand.turn(self.heading, maze.exits(self.at))
    }

    #[inline(always)]
    pub fn step(&mut self, maze: &Maze, hand: Hand) {
        self.heading = self.next_heading(maze, hand);
        self.at = self.at.step(self.heading);
        self.steps += 1;
    }

    /// How the walk has ended, if the walker is on the trophy or the door.
    #[inline(always)]
    pub fn ending(&self, maze: &Maze) -> Option<Walk> {
        if self.at == maze.trophy() {
            Some(Walk::Found(self.steps))
        } else {
            (self.at.row == maze.door().row).then_some(Walk::Returned(self.steps))
        }
    }
}
