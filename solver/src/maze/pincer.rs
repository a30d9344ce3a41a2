//! The walk from both ends at once.
//!
//! A step waits for the load before it, so a second walker costs next to nothing. While the walker
//! goes forward from the door, a left-hand scout goes backward from the trophy. If they meet head
//! on, their steps add up to the walk. A scout that comes back to the trophy was not on the walk's
//! last stretch, and tries the next exit; when there is none left, the walker cannot arrive.
//!
//! The two sprint over the [`Exits`] table, and go a cell at a time wherever something can happen.

use super::Maze;
use super::exits::{Exits, NEAR_END};
use super::outcome::Walk;
use super::walker::{Hand, Walker};
use crate::Direction;

/// A step as a sprint needs it: how far it moves in the table, and the new heading.
#[derive(Debug, Clone, Copy)]
struct Stride {
    offset: i32,
    heading: Direction,
}

/// The step for each hand, heading and set of exits.
#[derive(Debug)]
pub(super) struct Pincer {
    strides: [[[Stride; 16]; 4]; 2],
    row_length: usize,
}

impl Default for Pincer {
    fn default() -> Self {
        let unset = Stride { offset: 0, heading: Direction::North };
        Self { strides: [[[unset; 16]; 4]; 2], row_length: 0 }
    }
}

impl Pincer {
    /// The steps that the walker takes to the trophy, if it gets there.
    pub fn steps_to_trophy(&mut self, maze: &Maze, exits: &Exits) -> Option<u64> {
        self.send_scouts(maze, exits, &mut Walker::entering(maze))?.found()
    }

    /// The whole walk, measured to its end even if it misses the trophy.
    pub fn walk(&mut self, maze: &Maze, exits: &Exits) -> Walk {
        let mut walker = Walker::entering(maze);
        self.send_scouts(maze, exits, &mut walker).unwrap_or_else(|| {
            let lap = self.close_in(maze, exits, &mut walker, Walker::entering(maze));
            let (Walk::Found(steps) | Walk::Returned(steps)) = lap.expect("no trophy on this loop");
            Walk::Returned(steps)
        })
    }

    fn send_scouts(&mut self, maze: &Maze, exits: &Exits, walker: &mut Walker) -> Option<Walk> {
        self.fit_to(exits.nodes.stride);
        Direction::each_in(maze.exits(maze.trophy())).find_map(|exit| {
            self.close_in(maze, exits, walker, Walker::leaving(maze.trophy(), exit))
        })
    }

    /// Moves both until the walk's length is known, or the scout is back on the trophy.
    fn close_in(
        &self,
        maze: &Maze,
        exits: &Exits,
        walker: &mut Walker,
        mut scout: Walker,
    ) -> Option<Walk> {
        // Two that start on nodes of one colour cannot pass each other between nodes.
        let start_line = |cell| {
            let node = exits.nodes.at(cell).filter(|_| exits.nodes.is_black(cell))?;
            (exits.bytes[node] & NEAR_END == 0).then_some(node)
        };
        loop {
            if let Some(walk) = walker.ending(maze) {
                return Some(walk);
            }
            if scout.at == maze.trophy() {
                return None;
            }
            if walker.at == scout.at {
                if walker.next_heading(maze, Hand::Right) == scout.heading.reverse() {
                    return Some(Walk::Found(walker.steps + scout.steps));
                }
                walker.step(maze, Hand::Right);
                continue;
            }
            match (start_line(walker.at), start_line(scout.at)) {
                (None, _) => walker.step(maze, Hand::Right),
                (_, None) => scout.step(maze, Hand::Left),
                (Some(first), Some(second)) => {
                    self.sprint(exits, [walker, &mut scout], [first, second]);
                }
            }
        }
    }

    /// Moves both until they share a node, or one is near an end.
    #[inline(never)]
    fn sprint(&self, exits: &Exits, walkers: [&mut Walker; 2], mut nodes: [usize; 2]) {
        let bytes = exits.bytes.as_slice();
        let mut headings = [walkers[0].heading, walkers[1].heading];
        let mut strides = 0;
        loop {
            let ways = [bytes[nodes[0]], bytes[nodes[1]]];
            if ways[0] >= NEAR_END || ways[1] >= NEAR_END || nodes[0] == nodes[1] {
                break;
            }
            for hand in 0..2 {
                let stride = &self.strides[hand][headings[hand] as usize][usize::from(ways[hand])];
                nodes[hand] = nodes[hand].wrapping_add_signed(stride.offset as isize);
                headings[hand] = stride.heading;
            }
            strides += 1;
        }
        for (hand, walker) in walkers.into_iter().enumerate() {
            walker.at = exits.nodes.cell(nodes[hand]);
            walker.heading = headings[hand];
            walker.steps += strides * exits.nodes.spacing();
        }
    }

    fn fit_to(&mut self, row_length: usize) {
        if std::mem::replace(&mut self.row_length, row_length) == row_length {
            return;
        }
        self.strides = [Hand::Right, Hand::Left].map(|hand| {
            Direction::ALL.map(|arriving| {
                std::array::from_fn(|exits| {
                    let heading = hand.turn(arriving, exits as u8);
                    Stride { offset: heading.offset(row_length) as i32, heading }
                })
            })
        });
    }
}
