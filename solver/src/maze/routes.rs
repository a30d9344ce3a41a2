//! The two routes themselves. These are plain and allocate; the counts never need them.

use std::collections::VecDeque;

use super::Maze;
use crate::maze::walker::{Hand, Walker};
use crate::{Direction, Point, Puzzle};

const UNSEEN: u8 = 3;

impl Maze {
    /// The walker's steps, from the door to the trophy or back to the door.
    ///
    /// ```
    /// use mazejudge_solver::Direction::{East, North, West};
    /// use mazejudge_solver::{Puzzle, maze::Maze};
    ///
    /// let mut mazes = Maze::reader(&b"5 3\n#####\n#T..#\n##.##\n"[..]);
    /// let maze = mazes.next_case()?.unwrap();
    /// assert_eq!(maze.walk_route(), [North, East, West, West]);
    /// assert_eq!(maze.shortest_route().unwrap(), [North, West]);
    /// # Ok::<(), mazejudge_solver::ReadError>(())
    /// ```
    pub fn walk_route(&self) -> Vec<Direction> {
        if !self.grid().is_open(self.entry()) {
            return Vec::new();
        }
        let mut walker = Walker::entering(self);
        let mut route = vec![walker.heading];
        while walker.ending(self).is_none() {
            walker.step(self, Hand::Right);
            route.push(walker.heading);
        }
        route
    }

    /// The steps of a shortest path from the door to the trophy, if there is one. Of several, it is
    /// the one that keeps furthest right, as the walker would.
    pub fn shortest_route(&self) -> Option<Vec<Direction>> {
        let grid = self.grid();
        let index = |at: Point| at.row * grid.width() + at.column;
        // Each cell's distance from the trophy, modulo 3, tells nearer neighbours from farther.
        let mut rings: Vec<u8> = vec![UNSEEN; grid.width() * grid.height()];
        rings[index(self.trophy())] = 0;
        let mut queue = VecDeque::from([(self.trophy(), 0)]);
        while let Some((at, ring)) = queue.pop_front() {
            for next in Direction::ALL.map(|way| at.step(way)) {
                if grid.is_open(next) && rings[index(next)] == UNSEEN {
                    rings[index(next)] = (ring + 1) % 3;
                    queue.push_back((next, (ring + 1) % 3));
                }
            }
        }
        let mut at = self.door();
        let mut heading = Direction::North;
        let mut route = Vec::new();
        while at != self.trophy() {
            let inner = (rings[index(at)] + 2) % 3;
            let is_nearer = |next| grid.is_open(next) && rings[index(next)] == inner;
            let ways = [heading.right(), heading, heading.left()];
            heading = ways.into_iter().find(|&way| is_nearer(at.step(way)))?;
            at = at.step(heading);
            route.push(heading);
        }
        Some(route)
    }
}
