//! The walk from both ends at once.
//!
//! A step waits for the load before it, so a second walker costs next to nothing. While the walker
//! goes forward from the door, a left-hand scout goes backward from the trophy. If they meet head
//! on, their steps add up to the walk. A scout that comes back to the trophy was not on the walk's
//! last stretch, and tries the next exit; when there is none left, the walker cannot arrive.
//!
//! The two sprint over the [`Exits`] table, and go a cell at a time wherever something can happen.
//!
//! ```text
//! door > > > > > X < < < < < T    5 + 1 steps of the walker, and 5 + 1 of the scout: 12
//! ```

use crate::Direction;
use crate::maze::Maze;
use crate::maze::exits::{CHECKPOINT, Exits};
use crate::maze::outcome::Walk;
use crate::maze::stubs;
use crate::maze::walker::{Hand, Walker};

/// What a sprint does at a node: its move in the table, its new heading, and the strides it counts.
#[derive(Debug, Clone, Copy)]
struct Leap {
    offset: i16,
    heading: Direction,
    strides: u8,
}

/// The leap for each hand, heading and folded byte.
type Leaps = [[[Leap; 256]; 4]; 2];

#[derive(Clone)]
pub struct BidirectionalWalk {
    leaps: Box<Leaps>,
    row_length: usize,
}

impl Default for BidirectionalWalk {
    fn default() -> Self {
        let leap = |(heading, strides)| Leap { offset: 0, heading, strides };
        let leaps =
            stubs::PASSES.each_ref().map(|hand| hand.each_ref().map(|passes| passes.map(leap)));
        Self { leaps: Box::new(leaps), row_length: 0 }
    }
}

impl BidirectionalWalk {
    /// The steps that the walker takes to the trophy, if it gets there.
    pub fn steps_to_trophy(&mut self, maze: &Maze, exits: &Exits) -> Option<u64> {
        self.send_scouts(maze, exits, &mut Walker::entering(maze))?.found()
    }

    /// The whole walk, measured to its end even if it misses the trophy.
    pub fn walk(&mut self, maze: &Maze, exits: &Exits) -> Walk {
        let mut walker = Walker::entering(maze);
        self.send_scouts(maze, exits, &mut walker).unwrap_or_else(|| {
            let lap = self.close_in(maze, exits, &mut walker, Walker::entering(maze));
            Walk::Returned(lap.expect("no trophy on this loop").steps())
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
            (exits.folded[node] != CHECKPOINT).then_some(node)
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

    /// Moves both until they share a node, or one is on a checkpoint.
    #[inline(never)]
    fn sprint(&self, exits: &Exits, walkers: [&mut Walker; 2], mut nodes: [usize; 2]) {
        let bytes = exits.folded.as_slice();
        let leaps = &*self.leaps;
        let mut headings = [walkers[0].heading, walkers[1].heading];
        let mut strides = [0; 2];
        loop {
            let here = [bytes[nodes[0]], bytes[nodes[1]]];
            if here[0] == CHECKPOINT || here[1] == CHECKPOINT || nodes[0] == nodes[1] {
                break;
            }
            for hand in 0..2 {
                let leap = &leaps[hand][headings[hand] as usize][usize::from(here[hand])];
                nodes[hand] = nodes[hand].wrapping_add_signed(leap.offset.into());
                headings[hand] = leap.heading;
                strides[hand] += u64::from(leap.strides);
            }
        }
        for (hand, walker) in walkers.into_iter().enumerate() {
            walker.at = exits.nodes.cell(nodes[hand]);
            walker.heading = headings[hand];
            walker.steps += strides[hand] * exits.nodes.spacing();
        }
    }

    fn fit_to(&mut self, row_length: usize) {
        if std::mem::replace(&mut self.row_length, row_length) != row_length {
            let offsets = Direction::ALL.map(|way| way.offset(row_length) as i16);
            for leap in self.leaps.as_flattened_mut().as_flattened_mut() {
                leap.offset = offsets[leap.heading as usize];
            }
        }
    }
}
