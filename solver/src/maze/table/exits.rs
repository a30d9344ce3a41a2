//! A byte for each node of the maze, holding its four exits, so that a step needs one load.
//!
//! The nodes are the cells or, on a [`Lattice`], just the rooms: a quarter of the table and half
//! the steps. The bytes are built from the bit rows 32 at a time, and then have their [`stubs`]
//! folded.

use super::shape::Lattice;
use super::{Maze, stubs};
use crate::grid::{east_neighbours, reserve_zeroed, west_neighbours};
use crate::simd::{BLOCK, Simd};
use crate::{Direction, Point, Puzzle};

/// The folded byte of the nodes at or next to the entry and the trophy, where a walk needs care.
pub(super) const NEAR_END: u8 = 0;
/// Added to those nodes' plain bytes, so that they are not taken for stubs.
const MARKED: u8 = 0x10;

#[derive(Clone, Default)]
pub(super) struct Exits {
    plain: Vec<u8>,
    pub folded: Vec<u8>,
    pub nodes: Nodes,
}

/// Which cells are nodes, and how they are numbered. A spare row lies above and below them.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Nodes {
    /// 1 on a lattice, else 0: the shift from cells to nodes.
    scale: u32,
    phase: Lattice,
    pub stride: usize,
}

impl Nodes {
    /// The steps from a node to the next.
    pub fn spacing(self) -> u64 {
        1 << self.scale
    }

    #[inline]
    pub fn at(self, cell: Point) -> Option<usize> {
        let off_lattice = (cell.row ^ self.phase.row | cell.column ^ self.phase.column) as u32;
        let node = ((cell.row >> self.scale) + 1) * self.stride + (cell.column >> self.scale);
        (off_lattice & self.scale == 0).then_some(node)
    }

    /// The colour of a node's cell if the nodes are coloured like a chessboard.
    #[inline]
    pub fn is_black(self, cell: Point) -> bool {
        (cell.row ^ cell.column) >> self.scale & 1 == 0
    }

    #[inline]
    pub fn cell(self, node: usize) -> Point {
        let (row, column) =
            (node as u32 / self.stride as u32 - 1, node as u32 % self.stride as u32);
        Point {
            row: (row << self.scale) as usize + self.phase.row,
            column: (column << self.scale) as usize + self.phase.column,
        }
    }

    /// The two nodes that an open cell lies between, or its own node twice; and the steps to them.
    #[inline]
    pub fn nearest(self, cell: Point) -> ([usize; 2], u64) {
        if let Some(node) = self.at(cell) {
            return ([node; 2], 0);
        }
        let along = if cell.row % 2 == self.phase.row { Direction::East } else { Direction::South };
        let room = |way| self.at(cell.step(way)).expect("a passage joins two rooms");
        ([along, along.reverse()].map(room), 1)
    }
}

impl Exits {
    pub fn reserve(&mut self, maze: &Maze) {
        let length = maze.grid().width().next_multiple_of(BLOCK) * (maze.grid().height() + 2);
        reserve_zeroed(&mut self.plain, length);
        reserve_zeroed(&mut self.folded, length);
    }

    #[inline(always)]
    pub fn build(&mut self, simd: Simd, maze: &Maze, lattice: Option<Lattice>) {
        let (grid, scale) = (maze.grid(), u32::from(lattice.is_some()));
        let stride = grid.width().div_ceil(1 << scale).next_multiple_of(BLOCK);
        self.nodes = Nodes { scale, phase: lattice.unwrap_or_default(), stride };
        match lattice {
            Some(_) => self.fill::<2>(simd, maze),
            None => self.fill::<1>(simd, maze),
        }
        // The door is no node.
        if let Some(node) = self.nodes.at(maze.entry()) {
            self.plain[node] &= !Direction::South.bit();
        }
        let ends = [maze.entry(), maze.trophy()].map(|end| self.nodes.nearest(end).0);
        ends.as_flattened().iter().for_each(|&node| self.plain[node] |= MARKED);
        let rows = ((grid.height() - 2) >> scale) + 3;
        stubs::fold(&self.plain[..rows * stride], stride, &mut self.folded);
        ends.as_flattened().iter().for_each(|&node| self.folded[node] = NEAR_END);
    }

    /// Gives a node near an end its exits back.
    pub fn unmark(&mut self, node: usize) {
        self.folded[node] = self.plain[node] & !MARKED;
    }

    #[inline(always)]
    fn fill<const STEP: usize>(&mut self, simd: Simd, maze: &Maze) {
        let (grid, Nodes { phase, stride, .. }) = (maze.grid(), self.nodes);
        for row in (STEP - phase.row..grid.height() - 1).step_by(STEP) {
            let (above, cells, below) = (grid.row(row - 1), grid.row(row), grid.row(row + 1));
            let blocks = self.plain[(row / STEP + 1) * stride..][..stride].as_chunks_mut().0;
            for (word, blocks) in blocks.chunks_mut(2 / STEP).enumerate() {
                let (east, west) = (east_neighbours(cells, word), west_neighbours(cells, word));
                let planes = [above[word], east, below[word], west];
                blocks[0] = simd.interleave::<STEP>(planes.map(|plane| plane >> phase.column));
                if let Some(second) = blocks.get_mut(1) {
                    *second = simd.interleave::<STEP>(planes.map(|plane| plane >> BLOCK));
                }
            }
        }
    }
}
