//! A byte for each node of the maze, holding its four exits, so that a step needs one load.
//!
//! The nodes are the cells or, on a [`Lattice`], just the rooms: a quarter of the table and half
//! the steps. The bytes are built from the bit rows 32 at a time, and then have their [`stubs`]
//! folded.

use super::stubs;
use crate::grid::{east_neighbours, reserve_zeroed, west_neighbours};
use crate::maze::Maze;
use crate::maze::lattice::Lattice;
use crate::maze::skeleton::Skeleton;
use crate::simd::{BLOCK, Simd};
use crate::{Direction, Grid, Point, Puzzle};

/// The folded byte of a *checkpoint*: a node where fast walks stop. The nodes at or next to the
/// entry and the trophy are always checkpoints.
pub const CHECKPOINT: u8 = 0;
/// Added to those nodes' plain bytes, so that they are not taken for stubs.
const MARKED: u8 = 0x10;

#[derive(Clone, Default)]
pub struct Exits {
    plain: Vec<u8>,
    pub folded: Vec<u8>,
    pub nodes: Nodes,
}

/// Which cells are nodes, and how they are numbered. A spare row lies above and below them.
#[derive(Debug, Default, Clone, Copy)]
pub struct Nodes {
    /// 1 on a lattice, else 0: the shift from cells to nodes.
    scale: u32,
    phase: Lattice,
    pub stride: usize,
    /// The nodes of all rows, the spare ones too.
    pub count: usize,
}

impl Nodes {
    pub fn of(grid: &Grid, lattice: Option<Lattice>) -> Self {
        let scale = u32::from(lattice.is_some());
        // Without a lattice, a node's number is its cell's bit in the grid, a row further on.
        let stride = grid.words_per_row() * 64 / (1 << scale);
        let count = stride * (((grid.height() - 2) >> scale) + 3);
        Self { scale, phase: lattice.unwrap_or_default(), stride, count }
    }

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
        let row = node as u32 / self.stride as u32 - 1;
        let column = node as u32 % self.stride as u32;
        Point {
            row: (row << self.scale) as usize + self.phase.row,
            column: (column << self.scale) as usize + self.phase.column,
        }
    }

    /// The nodes nearest to the entry, and those nearest to the trophy.
    #[inline]
    pub fn ends(self, maze: &Maze) -> [usize; 4] {
        let [first, second] = self.nearest(maze.entry()).0;
        let [third, fourth] = self.nearest(maze.trophy()).0;
        [first, second, third, fourth]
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
    pub fn reserve(&mut self, grid: &Grid) {
        let length = Nodes::of(grid, None).count;
        reserve_zeroed(&mut self.plain, length);
        reserve_zeroed(&mut self.folded, length.next_power_of_two());
    }

    /// `checkpoints` are nodes on open cells, to mark besides those of the ends.
    #[inline(always)]
    pub fn build(&mut self, simd: Simd, maze: &Maze, nodes: Nodes, checkpoints: &[usize]) {
        self.nodes = nodes;
        match nodes.spacing() {
            1 => self.fill::<1>(simd, maze),
            _ => self.fill::<2>(simd, maze),
        }
        // The door is no node.
        if let Some(node) = nodes.at(maze.entry()) {
            self.plain[node] &= !Direction::South.bit();
        }
        let checkpoints = checkpoints.iter().copied().chain(nodes.ends(maze));
        for node in checkpoints.clone() {
            self.plain[node] |= MARKED;
        }
        stubs::fold(&self.plain[..nodes.count], nodes.stride, &mut self.folded);
        for node in checkpoints {
            self.folded[node] = CHECKPOINT;
        }
    }

    /// A table of the skeleton alone. It has few stubs, and none is folded.
    #[inline(always)]
    pub fn build_of_skeleton(&mut self, simd: Simd, skeleton: &Skeleton, nodes: Nodes) {
        self.nodes = nodes;
        skeleton.write_exits(simd, &mut self.plain);
        let rows = nodes.stride..nodes.count - nodes.stride;
        self.folded[rows.clone()].copy_from_slice(&self.plain[rows]);
    }

    pub fn mark(&mut self, node: usize) {
        self.folded[node] = CHECKPOINT;
    }

    /// The folded bytes, padded to a power of two.
    pub fn table(&self) -> &[u8] {
        &self.folded[..self.nodes.count.next_power_of_two()]
    }

    /// A node's exits, those to stubs included.
    #[inline]
    pub fn of(&self, node: usize) -> u8 {
        self.plain[node] & !MARKED
    }

    /// Gives a checkpoint its exits back.
    pub fn unmark(&mut self, node: usize) {
        self.folded[node] = self.of(node);
    }

    #[inline(always)]
    fn fill<const STEP: usize>(&mut self, simd: Simd, maze: &Maze) {
        let grid = maze.grid();
        let Nodes { phase, stride, .. } = self.nodes;
        for row in (STEP - phase.row..grid.height() - 1).step_by(STEP) {
            let above = grid.row(row - 1);
            let cells = grid.row(row);
            let below = grid.row(row + 1);
            let blocks = self.plain[(row / STEP + 1) * stride..][..stride].as_chunks_mut().0;
            for (word, blocks) in blocks.chunks_mut(2 / STEP).enumerate() {
                let east = east_neighbours(cells, word);
                let west = west_neighbours(cells, word);
                let planes = [above[word], east, below[word], west];
                blocks[0] = simd.interleave::<STEP>(planes.map(|plane| plane >> phase.column));
                if let Some(second) = blocks.get_mut(1) {
                    *second = simd.interleave::<STEP>(planes.map(|plane| plane >> BLOCK));
                }
            }
        }
    }
}
