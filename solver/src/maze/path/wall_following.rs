//! Whether there is any path at all, which is all that `INF` and `IMPOSIBLE` differ in.
//!
//! Step from the trophy toward the entry. When a wall is in the way, follow it with both hands
//! until one is nearer than the place where it began. A path must get past that wall, so the wall
//! has such a cell if there is a path; a whole lap that gets no nearer proves that there is none.
//!
//! ```text
//! . . T . .    T steps south to x, and is stuck, 2 from E. The right
//! . . x > v    hand and the left go round the wall, and the first to
//! . # # # v    stand 1 from E, on y, goes on from there.
//! . . E y <
//! ```

use std::hint::select_unpredictable;

use crate::maze::Maze;
use crate::maze::walker::{Hand, Walker};
use crate::{Declined, Direction, Point};

/// Declines after `budget` steps along walls.
#[inline(always)]
pub fn connects(maze: &Maze, mut budget: u64) -> Result<bool, Declined> {
    let mut at = maze.trophy();
    let goal = maze.entry();
    if maze.exits(at) == 0 {
        return Ok(false);
    }
    loop {
        let (stuck, blocked) = approach(maze, at, goal);
        if stuck == goal {
            return Ok(true);
        }
        let facing = |heading| Walker { at: stuck, heading, steps: 0 };
        let mut right = facing(blocked.left());
        let mut left = facing(blocked.right());
        right.step(maze, Hand::Right);
        let first = (right.at, right.heading);
        let distance = stuck.manhattan(goal);
        at = loop {
            left.step(maze, Hand::Left);
            if right.at.manhattan(goal) < distance {
                break right.at;
            }
            if left.at.manhattan(goal) < distance {
                break left.at;
            }
            right.step(maze, Hand::Right);
            if (right.at, right.heading) == first {
                return Ok(false);
            }
            budget = budget.checked_sub(1).ok_or(Declined)?;
        };
    }
}

/// Steps toward the goal, which is in the last row of floor, until no such step is open. Gives the
/// cell, and a direction in which a wall lies toward the goal.
#[inline(always)]
fn approach(maze: &Maze, mut at: Point, goal: Point) -> (Point, Direction) {
    loop {
        let down = goal.row - at.row;
        let across = goal.column.abs_diff(at.column);
        let sideways = if goal.column < at.column { Direction::West } else { Direction::East };
        let can_go_down = (down > 0) & maze.is_open(at.step(Direction::South));
        let can_go_across = (across > 0) & maze.is_open(at.step(sideways));
        if !(can_go_down | can_go_across) {
            return (at, if down > 0 { Direction::South } else { sideways });
        }
        // Closing the longer gap first keeps both ways open for as long as possible.
        let goes_down = can_go_down & (!can_go_across | (down > across));
        at = select_unpredictable(goes_down, at.step(Direction::South), at.step(sideways));
    }
}
