//! Short walks straight on the bits, for mazes where building a table would cost more.
//!
//! In roomy mazes the trophy is seldom on the door's loop, and its own loops are tiny. A left-hand
//! scout leaves it by each exit and stops on the trophy or the door. One that gets to the door has
//! retraced the walk, step for step. If all come back to the trophy, no walk leads to it.
//!
//! ```text
//! # # # # # #
//! # . . . . #    Each scout from T is back in four steps, round one of the four
//! # . T . . #    open squares. So the walker, who keeps to the wall, misses T.
//! # . . . . #
//! # # . # # #
//! ```

use crate::Declined;
use crate::Direction;
use crate::maze::Maze;
use crate::maze::outcome::Walk;
use crate::maze::walker::{Hand, Walker};

/// The steps that the walker takes to the trophy, if it gets there.
pub fn steps_to_trophy(maze: &Maze, mut budget: u64) -> Result<Option<u64>, Declined> {
    for exit in Direction::each_in(maze.exits(maze.trophy())) {
        match follow(maze, Walker::leaving(maze.trophy(), exit), Hand::Left, budget)? {
            Walk::Returned(steps) => return Ok(Some(steps)),
            Walk::Found(steps) => budget = budget.saturating_sub(steps),
        }
    }
    Ok(None)
}

/// The whole walk from the door.
pub fn walk(maze: &Maze, budget: u64) -> Result<Walk, Declined> {
    follow(maze, Walker::entering(maze), Hand::Right, budget)
}

/// The walk, if it is back on the door so soon that the trophy must be out of reach: all that the
/// door leads to lies within the walker's loop, and so within half its length.
pub fn shut_in(maze: &Maze, budget: u64) -> Result<Walk, Declined> {
    let reach = maze.door().manhattan(maze.trophy()) as u64;
    match walk(maze, budget.min(2 * reach - 1))? {
        Walk::Found(_) => Err(Declined),
        returned => Ok(returned),
    }
}

#[inline(always)]
fn follow(maze: &Maze, mut walker: Walker, hand: Hand, budget: u64) -> Result<Walk, Declined> {
    while walker.steps <= budget {
        if let Some(walk) = walker.ending(maze) {
            return Ok(walk);
        }
        walker.step(maze, hand);
    }
    Err(Declined)
}
