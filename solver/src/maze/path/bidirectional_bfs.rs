//! Breadth-first search from both ends over the [`Exits`] table, with no branch on the maze.
//!
//! A queue entry is a node and the directions worth leaving it by: all but the way back. One lookup
//! gives the entries for all its exits, stored as one vector. Nothing asks whether a neighbour was
//! seen: a node loses its exits when it is settled, so a second entry for it adds nothing.
//!
//! While the two settled regions are apart, no path is shorter than their radii and one step. So
//! the first entry that lands in the other side's region closes a shortest path. The side with the
//! shorter front goes next.

use std::mem::swap;

use super::exits::Exits;
use super::{GaveUp, Maze};
use crate::grid::reserve_zeroed;
use crate::{Direction, Puzzle};

const ANY_WAY: u32 = 15;
/// What a settled node's byte becomes, for each side. Any other node that is reached has an exit.
const SETTLED: [u8; 2] = [0x20, 0x40];

#[derive(Clone, Default)]
pub(super) struct Wave {
    /// The front of each side, and room for the next.
    queues: [Vec<u32>; 3],
    fans: Fans,
}

/// For each set of exits: what to add to a node's entry to make its neighbours', and their number.
#[derive(Clone, Default)]
struct Fans {
    deltas: [[u32; 4]; 16],
    counts: [u8; 16],
    row_length: usize,
}

impl Wave {
    /// Fronts are about as long as the grid's outline. The rare wider one makes the search give up.
    pub fn reserve(&mut self, maze: &Maze) {
        let length = 32 * (maze.grid().width() + maze.grid().height());
        self.queues.iter_mut().for_each(|queue| reserve_zeroed(queue, length));
    }

    /// The steps of a shortest path. This uses the table up.
    #[inline(always)]
    pub fn shortest(&mut self, maze: &Maze, exits: &mut Exits) -> Result<Option<u64>, GaveUp> {
        if maze.entry() == maze.trophy() {
            return Ok(Some(1));
        }
        self.fans.fit_to(exits.nodes.stride);
        let ends = [maze.entry(), maze.trophy()].map(|end| exits.nodes.nearest(end));
        ends.iter().flat_map(|(nodes, _)| nodes).for_each(|&node| exits.unmark(node));
        let [first, second, spare] = self.queues.each_mut().map(Vec::as_mut_slice);
        let (mut fronts, mut spare) = ([first, second], spare);
        for (front, (nodes, _)) in fronts.iter_mut().zip(ends) {
            front[..2].copy_from_slice(&nodes.map(|node| (node as u32) << 4 | ANY_WAY));
        }
        let mut lengths = ends.map(|(_, steps)| 1 + steps as usize);
        let mut levels = 0;
        while lengths[0] > 0 && lengths[1] > 0 || levels < 2 {
            let side =
                if levels < 2 { levels as usize } else { usize::from(lengths[1] < lengths[0]) };
            let front = &fronts[side][..lengths[side]];
            if 4 * front.len() + 4 > spare.len() {
                return Err(GaveUp);
            }
            match self.fans.advance(&mut exits.folded, front, spare, side) {
                Some(length) => lengths[side] = length,
                None => {
                    let between_nodes = (levels - 1) * exits.nodes.spacing();
                    return Ok(Some(1 + ends[0].1 + between_nodes + ends[1].1));
                }
            }
            swap(&mut fronts[side], &mut spare);
            levels += 1;
        }
        Ok(None)
    }
}

impl Fans {
    /// Settles a front and writes the next. Gives its length, or `None` on meeting the other side.
    #[inline(always)]
    fn advance(
        &self,
        nodes: &mut [u8],
        front: &[u32],
        next: &mut [u32],
        side: usize,
    ) -> Option<usize> {
        let (own, other) = (SETTLED[side], SETTLED[1 - side]);
        let mut length = 0;
        for &entry in front {
            let byte = std::mem::replace(&mut nodes[(entry >> 4) as usize], own);
            if byte == other {
                return None;
            }
            let ways = (u32::from(byte) & entry & ANY_WAY) as usize;
            let neighbours = self.deltas[ways].map(|delta| (entry & !ANY_WAY).wrapping_add(delta));
            next[length..length + 4].copy_from_slice(&neighbours);
            length += usize::from(self.counts[ways]);
        }
        Some(length)
    }

    fn fit_to(&mut self, row_length: usize) {
        if std::mem::replace(&mut self.row_length, row_length) == row_length {
            return;
        }
        for ways in 0..16_u8 {
            self.counts[usize::from(ways)] = ways.count_ones() as u8;
            for (delta, way) in
                self.deltas[usize::from(ways)].iter_mut().zip(Direction::each_in(ways))
            {
                *delta =
                    (way.offset(row_length) << 4) as u32 | ANY_WAY ^ u32::from(way.reverse().bit());
            }
        }
    }
}
