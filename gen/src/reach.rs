//! What can be reached from a cell, for placing marks.
//!
//! The solver's own searches are not used for this: they are free to change their order.

use mazejudge_solver::{Direction, Grid, Point};

pub struct Reach {
    width: usize,
    distances: Vec<u32>,
    /// The cells reached, nearest first.
    order: Vec<u32>,
}

const UNREACHED: u32 = u32::MAX;

impl Reach {
    pub fn new(grid: &Grid, source: Point) -> Self {
        let distances = vec![UNREACHED; grid.width() * grid.height()];
        let mut reach = Self { width: grid.width(), distances, order: Vec::new() };
        reach.add(source, 0);
        let mut head = 0;
        while let Some(&index) = reach.order.get(head) {
            head += 1;
            for next in neighbours(reach.point(index)) {
                if grid.is_open(next) && reach.distance(next).is_none() {
                    reach.add(next, reach.distances[index as usize] + 1);
                }
            }
        }
        reach
    }

    fn add(&mut self, at: Point, distance: u32) {
        let index = at.row * self.width + at.column;
        self.distances[index] = distance;
        self.order.push(index as u32);
    }

    fn point(&self, index: u32) -> Point {
        Point::new(index as usize / self.width, index as usize % self.width)
    }

    /// The steps to a cell of the grid.
    pub fn distance(&self, at: Point) -> Option<usize> {
        let distance = self.distances[at.row * self.width + at.column];
        (distance != UNREACHED).then_some(distance as usize)
    }

    /// The cells reached, the source first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Point> + Clone {
        self.order.iter().map(|&index| self.point(index))
    }

    pub fn farthest(&self) -> Point {
        self.point(self.order[self.order.len() - 1])
    }

    /// A shortest path to the source, both ends included, that keeps as far right as it can for one
    /// who sets out facing north. It is empty if there is none.
    pub fn path_from(&self, grid: &Grid, mut at: Point) -> Vec<Point> {
        let Some(length) = self.distance(at) else { return Vec::new() };
        let (mut heading, mut path) = (Direction::North, vec![at]);
        for left in (0..length).rev() {
            let is_nearer = |next| grid.is_open(next) && self.distance(next) == Some(left);
            let way = right_hand_order(heading).into_iter().find(|&way| is_nearer(at.step(way)));
            heading = way.expect("each cell was reached from a nearer one");
            at = at.step(heading);
            path.push(at);
        }
        path
    }
}

pub fn neighbours(at: Point) -> [Point; 4] {
    Direction::ALL.map(|way| at.step(way))
}

/// Right, ahead, left and behind.
pub fn right_hand_order(heading: Direction) -> [Direction; 4] {
    [heading.right(), heading, heading.left(), heading.reverse()]
}

pub fn open_cells(grid: &Grid) -> impl Iterator<Item = Point> + Clone {
    grid.points().filter(|&at| grid.is_open(at))
}
