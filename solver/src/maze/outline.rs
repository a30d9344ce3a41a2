//! Both counts from one tour of the floor's outline, for floors with no island of wall.
//!
//! Checkpoints cut the tour into *pieces*, which are walked in [`lockstep`](super::walk::lockstep)
//! and then chained. If the chain has all the steps that the [`Census`] counts along walls, then the
//! floor is connected and has no island. Its steps up to the trophy are the walk.
//!
//! On such a floor, each *run* of edges side by side cuts it in two. A shortest path crosses once
//! each run that parts its ends, and no other; and any route crosses just those runs an odd number
//! of times. So the walk tells the shortest path too. In a tree, each edge is a run.
//!
//! ```text
//! T < < <    The walk from E has 7 steps. It crosses the three runs between the
//! # > > ^    columns 1, 2 and 2 times, and the two between the rows once each.
//! # E # #    Three runs are odd, so the shortest path has 3 steps.
//! ```

use std::iter::successors;

use super::Maze;
use super::outcome::Walk;
use super::path::runs::{count_odd_runs, odd_edges};
use super::shape::Census;
use super::table::exits::{Exits, Nodes};
use super::walk::lockstep::{Lockstep, MAX_NODES, Runner};
use super::walk::rule::Hand;
use crate::grid::{reserve_empty, reserve_zeroed};
use crate::simd::Simd;
use crate::{Declined, Direction, Grid, Puzzle};

#[derive(Clone, Default)]
pub(super) struct Outline {
    lockstep: Lockstep,
    /// The ends' four nodes, and then one node of each stretch of the table, or 0 for none.
    checkpoints: Vec<usize>,
    /// A stretch has two to this power nodes.
    stretch_bits: u32,
    /// For each checkpoint, the piece that leaves it in each direction.
    pieces: Vec<[u16; 4]>,
    /// Each piece after its first stride, and at its end.
    starts: Vec<Runner>,
    ends: Vec<Runner>,
    /// The tour's pieces in order, each as its checkpoint and its start.
    tour: Vec<(usize, Runner)>,
    /// For each checkpoint, where a part of the tour last leaves it.
    last_visits: Vec<usize>,
    /// For each node, the headings that a part of the tour comes to it in.
    arrivals: Vec<u8>,
    /// For each 64 nodes, their edges to the south and to the east that are crossed an odd number
    /// of times.
    crossed: Vec<[u64; 2]>,
}

/// Where a tour first gets to the trophy.
#[derive(Clone, Copy)]
struct Arrival {
    /// The pieces and the strides up to the last node, and the step that may be left from there.
    pieces: usize,
    strides: u64,
    last_step: u64,
    /// Whether the tour has been on its first node again.
    has_returned: bool,
}

impl Outline {
    pub fn reserve(&mut self, maze: &Maze) {
        let nodes = Nodes::of(maze.grid(), None);
        let count = nodes.count.min(MAX_NODES);
        let checkpoints = 2 * count.isqrt() + 8;
        reserve_empty(&mut self.checkpoints, checkpoints);
        reserve_empty(&mut self.pieces, checkpoints);
        reserve_empty(&mut self.starts, 4 * checkpoints);
        reserve_empty(&mut self.ends, 4 * checkpoints);
        reserve_empty(&mut self.tour, 4 * checkpoints);
        reserve_zeroed(&mut self.last_visits, checkpoints);
        reserve_zeroed(&mut self.arrivals, (count + 64).next_power_of_two());
        reserve_zeroed(&mut self.crossed, count / 64 + 1);
        self.lockstep.fit_to(nodes.stride);
    }

    /// The walk, and the shortest path unless the trophy is away from all walls. There is a path
    /// either way. This builds the table with checkpoints that no other method expects.
    #[inline(always)]
    pub fn tour(
        &mut self,
        simd: Simd,
        maze: &Maze,
        census: Census,
        nodes: Nodes,
        exits: &mut Exits,
    ) -> Result<(Walk, Option<u64>), Declined> {
        if nodes.count > MAX_NODES || maze.entry() == maze.trophy() {
            return Err(Declined);
        }
        self.choose_checkpoints(maze, nodes);
        exits.build(simd, maze, nodes, self.checkpoints.iter().copied().filter(|&node| node != 0));
        self.walk_pieces(exits);
        let (strides, arrival) = self.chain(maze, exits)?;
        if strides * nodes.spacing() != census.outline() {
            return Err(Declined);
        }
        let Some(arrival) = arrival else {
            return Ok((Walk::Returned(census.outline() + 2), None));
        };
        let between_nodes =
            self.odd_runs(simd, maze.grid(), exits, arrival.pieces) * nodes.spacing();
        // An entry between two nodes is a step along the tour's first edge.
        let head_start = nodes.nearest(maze.entry()).1;
        let to_last_node = if arrival.has_returned {
            between_nodes + head_start
        } else {
            between_nodes - head_start
        };
        let walked = 1 + arrival.strides * nodes.spacing() - head_start + arrival.last_step;
        Ok((Walk::Found(walked), Some(1 + to_last_node + arrival.last_step)))
    }

    /// About as many as the square root of the nodes: more cost time to chain, and fewer leave a
    /// last long piece to be walked alone. Off a lattice, half as many are quicker.
    fn choose_checkpoints(&mut self, maze: &Maze, nodes: Nodes) {
        let ends = nodes.ends(maze);
        self.stretch_bits = nodes.count.ilog2() / 2 + u32::from(nodes.spacing() == 1);
        self.checkpoints.clear();
        self.checkpoints.extend(ends);
        self.checkpoints.extend((0..nodes.count >> self.stretch_bits).map(|stretch| {
            // Multiples of the golden ratio spread the checkpoints evenly over the columns.
            let offset = (stretch as u32).wrapping_mul(0x9e37_79b9) >> (32 - self.stretch_bits);
            let node = stretch << self.stretch_bits | offset as usize;
            let is_floor = node >= nodes.stride && {
                let cell = nodes.cell(node);
                maze.grid().is_open(cell) && cell != maze.door()
            };
            if is_floor && !ends.contains(&node) { node } else { 0 }
        }));
    }

    fn walk_pieces(&mut self, exits: &Exits) {
        let stride = exits.nodes.stride;
        self.pieces.clear();
        self.starts.clear();
        for &node in &self.checkpoints {
            let ways = if node == 0 { 0 } else { exits.of(node) };
            let mut pieces = [0; 4];
            for way in Direction::each_in(ways) {
                let next = node.wrapping_add_signed(way.offset(stride));
                // With floor to the right of both nodes, this step only goes round an open square.
                if exits.nodes.spacing() > 1 || ways & exits.of(next) & way.right().bit() == 0 {
                    pieces[way as usize] = self.starts.len() as u16;
                    self.starts.push(Runner::new(next, way, 1));
                }
            }
            self.pieces.push(pieces);
        }
        self.ends.clone_from(&self.starts);
        self.lockstep.fit_to(stride);
        self.lockstep.run(exits.table(), &mut self.ends);
    }

    /// Follows the pieces from the entry all the way round, and gives their strides.
    fn chain(&mut self, maze: &Maze, exits: &Exits) -> Result<(u64, Option<Arrival>), Declined> {
        let ends @ [_, first_node, one, other] = exits.nodes.ends(maze);
        let first_way = match exits.nodes.at(maze.entry()) {
            Some(node) if exits.of(node) == 0 => return Err(Declined),
            Some(node) => Hand::Right.turn(Direction::North, exits.of(node)),
            None => Direction::East,
        };
        let mut node = first_node;
        let mut way = first_way;
        let mut strides = 0;
        let mut arrival = None;
        let mut has_returned = false;
        self.tour.clear();
        loop {
            let as_end = ends.iter().position(|&end| end == node);
            let checkpoint = as_end.unwrap_or(ends.len() + (node >> self.stretch_bits));
            let piece = usize::from(self.pieces[checkpoint][way as usize]);
            let start = self.starts[piece];
            let end = self.ends[piece];
            if arrival.is_none() && [[one, other], [other, one]].contains(&[node, start.node()]) {
                arrival =
                    Some(Arrival { pieces: self.tour.len(), strides, last_step: 1, has_returned });
            }
            self.tour.push((checkpoint, start));
            node = end.node();
            strides += end.strides();
            has_returned |= node == first_node;
            if arrival.is_none() && [one, other] == [node; 2] {
                arrival =
                    Some(Arrival { pieces: self.tour.len(), strides, last_step: 0, has_returned });
            }
            way = Hand::Right.turn(end.heading(), exits.of(node));
            if (node, way) == (first_node, first_way) {
                return Ok((strides, arrival));
            }
        }
    }

    /// The runs that the tour's first pieces cross an odd number of times.
    #[inline(always)]
    fn odd_runs(&mut self, simd: Simd, grid: &Grid, exits: &Exits, pieces: usize) -> u64 {
        let Nodes { count, stride, .. } = exits.nodes;
        // The whole tour crosses each run twice, so its rest has the same odd runs as its start.
        let (start, rest) = self.tour.split_at(pieces);
        let fewer = if start.len() < rest.len() { start } else { rest };
        // A loop crosses each run an even number of times, so go on from a checkpoint's last visit.
        for (at, &(from, _)) in fewer.iter().enumerate() {
            self.last_visits[from] = at;
        }
        let going_on = |at: usize| fewer.get(at).map(|&(from, _)| self.last_visits[from]);
        self.starts.clear();
        self.starts.extend(successors(going_on(0), |at| going_on(at + 1)).map(|at| fewer[at].1));
        self.arrivals[..count + 64].fill(0);
        self.lockstep.run_noting(exits.table(), &mut self.starts, &mut self.arrivals);
        let crossed = &mut self.crossed[..(count - stride).div_ceil(64)];
        let [own, south, east] =
            [0, stride, 1].map(|start| self.arrivals[start..].as_chunks::<64>().0);
        for (((crossed, own), south), east) in crossed.iter_mut().zip(own).zip(south).zip(east) {
            *crossed = [
                odd_edges(simd, own, south, Direction::South),
                odd_edges(simd, own, east, Direction::East),
            ];
        }
        match exits.nodes.spacing() {
            1 => count_odd_runs(grid, &crossed[grid.words_per_row()..]),
            _ => crossed.as_flattened().iter().map(|edges| u64::from(edges.count_ones())).sum(),
        }
    }
}
