//! Breadth-first search from both ends over the [`Exits`] table, with no branch on the maze.
//!
//! A queue entry is a node and the directions worth leaving it by: all but the way back. One lookup
//! gives the entries for all its exits, stored as one vector. Nothing asks whether a neighbour was
//! seen: a node loses its exits when it is settled, so a second entry for it adds nothing.
//!
//! While the two settled regions are apart, no path is shorter than their radii and one step. So
//! the first entry that lands in the other side's region closes a shortest path. The side with the
//! shorter front goes next.
//!
//! ```text
//! entry  a a a > < b b  trophy    3 levels of one side and 2 of the other are settled
//! ```

use std::mem::swap;

use crate::Declined;
use crate::Direction;
use crate::grid::reserve_zeroed;
use crate::maze::Maze;
use crate::maze::exits::Exits;

const ANY_WAY: u32 = 15;
/// A front this thin waits for its loads, so the other side's step costs next to nothing.
const THIN_FRONT: usize = 4;
/// What a settled node's byte becomes, for each side. Any other node that is reached has an exit.
const SETTLED: [u8; 2] = [0x20, 0x40];

#[derive(Clone, Default)]
pub struct BidirectionalBfs {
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

impl BidirectionalBfs {
    pub fn reserve(&mut self, widest_front: usize) {
        let length = 4 * widest_front + 4;
        for queue in self.queues.iter_mut() {
            reserve_zeroed(queue, length);
        }
    }

    /// The steps of a shortest path. This uses the table up. It declines at a wider front than it
    /// has room for.
    #[inline(always)]
    pub fn shortest(
        &mut self,
        maze: &Maze,
        exits: &mut Exits,
        widest_front: usize,
    ) -> Result<Option<u64>, Declined> {
        if maze.entry() == maze.trophy() {
            return Ok(Some(1));
        }
        self.fans.fit_to(exits.nodes.stride);
        let ends = [maze.entry(), maze.trophy()].map(|end| exits.nodes.nearest(end));
        for &node in ends.iter().flat_map(|(nodes, _)| nodes) {
            exits.unmark(node);
        }
        let [first, second, spare] = self.queues.each_mut().map(Vec::as_mut_slice);
        let mut fronts = [first, second];
        let mut spare = spare;
        for (front, (nodes, _)) in fronts.iter_mut().zip(ends) {
            front[..2].copy_from_slice(&nodes.map(|node| (node as u32) << 4 | ANY_WAY));
        }
        let mut lengths = ends.map(|(_, steps)| 1 + steps as usize);
        let mut levels = 0;
        while lengths[0] > 0 && lengths[1] > 0 || levels < 2 {
            let takes_turns = levels < 2 || lengths[0].max(lengths[1]) <= THIN_FRONT;
            let side = if takes_turns {
                levels as usize % 2
            } else {
                usize::from(lengths[1] < lengths[0])
            };
            let front = &fronts[side][..lengths[side]];
            if front.len() > widest_front {
                return Err(Declined);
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
        let own = SETTLED[side];
        let other = SETTLED[1 - side];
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
