//! Which sides of the box the walker can get between, without a search.
//!
//! Rocks that touch, even at a corner, form an island, and the grid's surroundings are one more.
//! The box cuts the floor in two exactly where it closes a ring of rock: where one island touches
//! it on both ways round from one side to the other. So the islands of the eight cells around the
//! box tell which sides connect.

use crate::grid::set_bits;
use crate::{Direction, Grid, Point};

/// A grid with a ring of rock around it, its cells numbered in reading order.
#[derive(Clone, Default)]
pub(super) struct Floor {
    /// For a rock, the first cell of its island. For a free cell, its own number.
    islands: Vec<u32>,
    free: Vec<bool>,
    stride: usize,
    /// The steps to the eight cells around, clockwise from north, and again to spare a wrap.
    ring: [isize; 16],
}

impl Floor {
    pub fn load(&mut self, grid: &Grid) {
        let width = grid.width();
        let height = grid.height();
        self.stride = width + 2;
        let step = |way: Direction| way.offset(width + 2);
        self.ring = std::array::from_fn(|eighth| {
            let way = Direction::ALL[eighth / 2 % 4];
            step(way) + if eighth % 2 == 1 { step(way.right()) } else { 0 }
        });
        self.free.clear();
        self.free.resize(self.stride * (height + 2), false);
        self.islands.clear();
        self.islands.resize(self.free.len(), 0);
        for row in 0..height {
            let first = self.cell(Point::new(row, 0));
            self.free[first..first + width].fill(true);
            for (island, cell) in self.islands[first..first + width].iter_mut().zip(first as u32..)
            {
                *island = cell;
            }
        }
        each_rock(grid, |rock| self.add_rock(self.cell(rock)));
        // Links lead to earlier cells, so one pass in reading order makes them all direct.
        each_rock(grid, |rock| {
            let cell = self.cell(rock);
            self.islands[cell] = self.islands[self.islands[cell] as usize];
        });
    }

    fn add_rock(&mut self, cell: usize) {
        self.free[cell] = false;
        let around = |eighth: usize| cell.wrapping_add_signed(self.ring[eighth]);
        let touching =
            (0..8).fold(0, |set, eighth| set | u64::from(!self.free[around(eighth)]) << eighth);
        let mut own = cell;
        for eighth in set_bits(touching) {
            let other = self.island(cell.wrapping_add_signed(self.ring[eighth]));
            self.islands[own.max(other)] = own.min(other) as u32;
            own = own.min(other);
        }
    }

    /// Union-find's root, halving the path on the way.
    fn island(&mut self, mut cell: usize) -> usize {
        while self.islands[cell] as usize != cell {
            self.islands[cell] = self.islands[self.islands[cell] as usize];
            cell = self.islands[cell] as usize;
        }
        cell
    }

    pub fn cell_count(&self) -> usize {
        self.free.len()
    }

    #[inline]
    pub fn cell(&self, at: Point) -> usize {
        (at.row + 1) * self.stride + at.column + 1
    }

    #[inline]
    pub fn neighbour(&self, cell: usize, way: Direction) -> usize {
        cell.wrapping_add_signed(self.ring[2 * way as usize])
    }

    #[inline]
    pub fn is_free(&self, cell: usize) -> bool {
        self.free[cell]
    }

    /// A rock's island.
    pub fn island_at(&self, cell: usize) -> Option<u32> {
        (!self.free[cell]).then_some(self.islands[cell])
    }

    /// The islands that touch a cell, clockwise from one of its sides to another.
    pub fn islands_between(
        &self,
        cell: usize,
        from: Direction,
        to: Direction,
    ) -> impl Iterator<Item = u32> {
        let first = 2 * from as usize;
        let eighths = (2 * to as usize + 8 - first) % 8;
        self.ring[first + 1..first + eighths]
            .iter()
            .filter_map(move |&step| self.island_at(cell.wrapping_add_signed(step)))
    }

    /// The sides of a box on `cell` that a walker on its `side` can get to, that one included.
    #[inline]
    pub fn reachable_sides(&self, cell: usize, side: Direction) -> u8 {
        let around =
            |eighth: usize| cell.wrapping_add_signed(self.ring[2 * side as usize + eighth]);
        let island: [u32; 8] = std::array::from_fn(|eighth| self.islands[around(eighth)]);
        let mut sides = 1;
        for quarter in 1..4 {
            let mut cut = !self.free[around(2 * quarter)];
            for one_way in 1..2 * quarter {
                for other_way in 2 * quarter + 1..8 {
                    cut |= island[one_way] == island[other_way];
                }
            }
            sides |= u8::from(!cut) << quarter;
        }
        // The set is counted from `side`. Two copies of it make a rotation of four bits.
        (sides * 0x11).rotate_left(side as u32) & 15
    }
}

#[inline]
fn each_rock(grid: &Grid, mut visit: impl FnMut(Point)) {
    for row in 0..grid.height() {
        for (index, word) in grid.row(row).iter().enumerate() {
            let in_row = u64::MAX >> (64 - (grid.width() - index * 64).min(64));
            for bit in set_bits(!word & in_row) {
                visit(Point::new(row, index * 64 + bit));
            }
        }
    }
}
