//! Both counts from one tour round a tree that is carved on a [`Lattice`].
//!
//! Checkpoints cut the tour into *pieces*, which are walked in [`lockstep`](super::walk::lockstep)
//! and then chained. If the chain goes along every passage both ways, the floor is one tree. The
//! chain's steps up to the trophy are the walk. The passages that the walk takes one way only are
//! the shortest path.
//!
//! ```text
//! T < o = o    The walk from E has 5 strides. It goes into the dead end in
//!     ^        the east and back out, and takes the other 3 passages once.
//! E > o
//! ```
//!
//! On a lattice the table has a quarter of the cells, so this beats the [sweep](super::sweep). Of a
//! bushy tree, only the [`Skeleton`] need be walked.

use std::iter::successors;

use super::Maze;
use super::exits::{Exits, Nodes};
use super::lattice::Lattice;
use super::outcome::Walk;
use super::skeleton::Skeleton;
use super::walk::lockstep::{Lockstep, MAX_NODES, PackedWalker};
use super::walker::Hand;
use crate::grid::{reserve_empty, reserve_zeroed};
use crate::simd::{BLOCK, Simd};
use crate::{Declined, Direction, Grid, Puzzle};

/// The steps of a stride from a room to the next.
const STRIDE: u64 = 2;
/// Stands in the list of checkpoints for one that would be in a wall. It is no room.
const NO_NODE: usize = 0;

#[derive(Clone, Default)]
pub(super) struct Tour {
    lockstep: Lockstep,
    skeleton: Skeleton,
    /// The ends' four nodes, and then one node of each stretch of the table.
    checkpoints: Vec<usize>,
    /// A stretch has two to this power nodes.
    stretch_bits: u32,
    /// For each checkpoint, the piece that leaves it in each direction.
    pieces: Vec<[u16; 4]>,
    /// Each piece after its first stride, and at its end.
    starts: Vec<PackedWalker>,
    ends: Vec<PackedWalker>,
    /// The tour's pieces in order.
    chain: Vec<Piece>,
    /// For each checkpoint, where a part of the chain last leaves it.
    last_visits: Vec<usize>,
    /// For each node, the headings that a part of the tour comes to it in.
    arrivals: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Piece {
    checkpoint: usize,
    start: PackedWalker,
}

/// The tour so far.
#[derive(Clone, Copy, Default)]
struct Progress {
    pieces: usize,
    strides: u64,
    /// Whether it has been on its first room again.
    has_returned: bool,
}

impl Tour {
    pub fn reserve(&mut self, grid: &Grid) {
        let nodes = Nodes::of(grid, Some(Lattice::default()));
        let count = nodes.count.min(MAX_NODES);
        let checkpoints = 2 * count.isqrt() + 8;
        reserve_empty(&mut self.checkpoints, checkpoints);
        reserve_empty(&mut self.pieces, checkpoints);
        reserve_empty(&mut self.starts, 4 * checkpoints);
        reserve_empty(&mut self.ends, 4 * checkpoints);
        reserve_empty(&mut self.chain, 4 * checkpoints);
        reserve_zeroed(&mut self.last_visits, checkpoints);
        reserve_zeroed(&mut self.arrivals, count.next_power_of_two());
        self.skeleton.reserve(count);
        self.lockstep.fit_to(nodes.stride);
    }

    /// The walk and the shortest path. Declines unless the floor is one tree. This builds the table
    /// with checkpoints that no other method expects.
    #[inline(always)]
    pub fn run(
        &mut self,
        simd: Simd,
        maze: &Maze,
        lattice: Lattice,
        exits: &mut Exits,
    ) -> Result<(Walk, u64), Declined> {
        let nodes = nodes_of(maze, lattice)?;
        self.choose_checkpoints(maze, nodes, |node| {
            let cell = nodes.cell(node);
            maze.grid().is_open(cell) && cell != maze.door()
        });
        exits.build(simd, maze, nodes, &self.checkpoints);
        self.walk_pieces(exits);
        let (whole, to_trophy) = self.chain_pieces(maze, exits)?;
        // A tree has one passage fewer than rooms. A floor with a loop has a shorter tour.
        let cells: u32 = maze.grid().words().iter().map(|word| word.count_ones()).sum();
        let rooms_and_passages = u64::from(cells) - 1;
        if whole.strides + 1 != rooms_and_passages {
            return Err(Declined);
        }
        self.start_pieces_of_path(to_trophy.pieces);
        self.note_arrivals(exits);
        Ok(counts(maze, nodes, to_trophy, self.one_way_passages(simd, nodes)))
    }

    /// The same, after this many passes of peeling. Declines unless the skeleton is one tree.
    #[inline(always)]
    pub fn run_peeled(
        &mut self,
        simd: Simd,
        maze: &Maze,
        lattice: Lattice,
        passes: usize,
        exits: &mut Exits,
    ) -> Result<(Walk, u64), Declined> {
        let nodes = nodes_of(maze, lattice)?;
        self.skeleton.peel(simd, maze, lattice, passes);
        exits.build_of_skeleton(simd, &self.skeleton, nodes);
        let rooms_end = nodes.count - nodes.stride;
        self.choose_checkpoints(maze, nodes, |node| node < rooms_end && exits.of(node) != 0);
        for &node in &self.checkpoints {
            exits.mark(node);
        }
        self.walk_pieces(exits);
        let (whole, mut to_trophy) = self.chain_pieces(maze, exits)?;
        if whole.strides != 2 * self.skeleton.passages() {
            return Err(Declined);
        }
        self.starts.clear();
        self.starts.extend(self.chain[..to_trophy.pieces].iter().map(|piece| piece.start));
        self.note_arrivals(exits);
        let one_way_passages = self.one_way_passages(simd, nodes);

        // The walker comes in from the door, and takes no turning once it is on the trophy.
        if let Some(node) = nodes.at(maze.entry()) {
            self.arrivals[node] |= Direction::North.bit();
        }
        if let Some(node) = nodes.at(maze.trophy()) {
            self.arrivals[node] = 0;
        }
        to_trophy.strides += 2 * self.skeleton.rooms_entered(simd, &self.arrivals);
        Ok(counts(maze, nodes, to_trophy, one_way_passages))
    }

    /// About as many as the square root of the nodes: more cost time to chain, and fewer leave a
    /// last long piece to be walked alone.
    fn choose_checkpoints(&mut self, maze: &Maze, nodes: Nodes, is_floor: impl Fn(usize) -> bool) {
        let ends = nodes.ends(maze);
        let bits = nodes.count.ilog2() / 2;
        self.stretch_bits = bits;
        self.checkpoints.clear();
        self.checkpoints.extend(ends);
        self.checkpoints.extend((0..nodes.count >> bits).map(|stretch| {
            // Multiples of the golden ratio spread the checkpoints evenly over the columns.
            let offset = (stretch as u32).wrapping_mul(0x9e37_79b9) >> (32 - bits);
            let node = stretch << bits | offset as usize;
            let is_free = node >= nodes.stride && is_floor(node) && !ends.contains(&node);
            if is_free { node } else { NO_NODE }
        }));
    }

    fn walk_pieces(&mut self, exits: &Exits) {
        let stride = exits.nodes.stride;
        self.pieces.clear();
        self.starts.clear();
        for &node in &self.checkpoints {
            let ways = if node == NO_NODE { 0 } else { exits.of(node) };
            let mut pieces = [0; 4];
            for way in Direction::each_in(ways) {
                let next = node.wrapping_add_signed(way.offset(stride));
                pieces[way as usize] = self.starts.len() as u16;
                self.starts.push(PackedWalker::new(next, way, 1));
            }
            self.pieces.push(pieces);
        }
        self.ends.clone_from(&self.starts);
        self.lockstep.fit_to(stride);
        self.lockstep.run(exits.table(), &mut self.ends);
    }

    /// Follows the pieces from the entry all the way round. Gives the whole tour, and its part up
    /// to the trophy's room, or to the room before the trophy's passage.
    fn chain_pieces(
        &mut self,
        maze: &Maze,
        exits: &Exits,
    ) -> Result<(Progress, Progress), Declined> {
        let ends @ [_, first_node, one, other] = exits.nodes.ends(maze);
        let first_way = match exits.nodes.at(maze.entry()) {
            Some(node) if exits.of(node) == 0 => return Err(Declined),
            Some(node) => Hand::Right.turn(Direction::North, exits.of(node)),
            None => Direction::East,
        };
        let mut node = first_node;
        let mut way = first_way;
        let mut progress = Progress::default();
        let mut to_trophy = None;
        self.chain.clear();
        loop {
            let as_end = ends.iter().position(|&end| end == node);
            let checkpoint = as_end.unwrap_or(ends.len() + (node >> self.stretch_bits));
            let piece = usize::from(self.pieces[checkpoint][way as usize]);
            let start = self.starts[piece];
            let end = self.ends[piece];
            let passes_trophy = [[one, other], [other, one]].contains(&[node, start.node()]);
            if passes_trophy {
                to_trophy.get_or_insert(progress);
            }

            self.chain.push(Piece { checkpoint, start });
            node = end.node();
            way = Hand::Right.turn(end.heading(), exits.of(node));
            progress.pieces += 1;
            progress.strides += end.strides();
            progress.has_returned |= node == first_node;
            if node == one && node == other {
                to_trophy.get_or_insert(progress);
            }
            if node == first_node && way == first_way {
                return Ok((progress, to_trophy.ok_or(Declined)?));
            }
        }
    }

    /// Picks few pieces that take the same passages one way as the chain's first `pieces` do.
    fn start_pieces_of_path(&mut self, pieces: usize) {
        // The whole tour takes each passage both ways, so its rest has the same ones as its start.
        let (start, rest) = self.chain.split_at(pieces);
        let fewer = if start.len() < rest.len() { start } else { rest };
        // So does a part that comes back to its checkpoint, so go on from each one's last visit.
        for (index, piece) in fewer.iter().enumerate() {
            self.last_visits[piece.checkpoint] = index;
        }
        let going_on = |index: usize| Some(self.last_visits[fewer.get(index)?.checkpoint]);
        let needed = successors(going_on(0), |index| going_on(index + 1));
        self.starts.clear();
        self.starts.extend(needed.map(|index| fewer[index].start));
    }

    /// Walks the pieces in `starts` again.
    fn note_arrivals(&mut self, exits: &Exits) {
        self.arrivals[..exits.nodes.count].fill(0);
        self.lockstep.run_noting(exits.table(), &mut self.starts, &mut self.arrivals);
    }

    /// The passages that the noted pieces take one way but not back.
    #[inline(always)]
    fn one_way_passages(&self, simd: Simd, Nodes { count, stride, .. }: Nodes) -> u64 {
        let [own, south, east] = [0, stride, 1]
            .map(|start| self.arrivals[start..][..count - stride].as_chunks::<BLOCK>().0);
        let mut passages = 0;
        for ((own, south), east) in own.iter().zip(south).zip(east) {
            for (next, way) in [(south, Direction::South), (east, Direction::East)] {
                let one_way = simd.having(next, way.bit()) ^ simd.having(own, way.reverse().bit());
                passages += u64::from(one_way.count_ones());
            }
        }
        passages
    }
}

fn nodes_of(maze: &Maze, lattice: Lattice) -> Result<Nodes, Declined> {
    let nodes = Nodes::of(maze.grid(), Some(lattice));
    if nodes.count > MAX_NODES || maze.entry() == maze.trophy() {
        return Err(Declined);
    }
    Ok(nodes)
}

/// The walk and the shortest path, in steps from the door.
fn counts(maze: &Maze, nodes: Nodes, to_trophy: Progress, one_way_passages: u64) -> (Walk, u64) {
    // An entry in a passage is a step along the tour's first stride, and a trophy in one is a
    // step past the last.
    let head_start = nodes.nearest(maze.entry()).1;
    let last_step = nodes.nearest(maze.trophy()).1;
    let between_rooms = STRIDE * one_way_passages;
    let to_last_room = match to_trophy.has_returned {
        true => between_rooms + head_start,
        false => between_rooms - head_start,
    };
    let walked = 1 + STRIDE * to_trophy.strides - head_start + last_step;
    (Walk::Found(walked), 1 + to_last_room + last_step)
}
