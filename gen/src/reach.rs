//! What can be reached from a cell, for placing marks.
//!
//! The solver's own searches are not used for this: they are free to change their order.

use mazejudge_solver::{Direction, Grid, Point};

pub struct Reach {
    width: usize,
    /// Each cell's distance modulo 3, which is enough to tell nearer neighbours from farther ones.
    distances: Vec<u8>,
    /// The cells reached, nearest first.
    order: Vec<u32>,
}

const UNREACHED: u8 = 3;

impl Reach {
    pub fn new(grid: &Grid, source: Point) -> Self {
        let distances = vec![UNREACHED; grid.width() * grid.height()];
        let mut reach = Self { width: grid.width(), distances, order: Vec::new() };
        reach.add(source, 0);
        let mut head = 0;
        while let Some(&index) = reach.order.get(head) {
            head += 1;
            for next in neighbours(reach.point(index)) {
                if grid.is_open(next) && reach.distance_mod_3(next).is_none() {
                    reach.add(next, (reach.distances[index as usize] + 1) % 3);
                }
            }
        }
        reach
    }

    fn add(&mut self, at: Point, distance: u8) {
        let index = at.row * self.width + at.column;
        self.distances[index] = distance;
        self.order.push(index as u32);
    }

    fn point(&self, index: u32) -> Point {
        Point::new(index as usize / self.width, index as usize % self.width)
    }

    /// The steps to a cell modulo 3, if it is reached.
    #[inline]
    pub fn distance_mod_3(&self, at: Point) -> Option<usize> {
        let index = at
            .row
            .checked_mul(self.width)
            .filter(|_| at.column < self.width)?
            .checked_add(at.column)?;
        self.distances
            .get(index)
            .filter(|&&distance| distance != UNREACHED)
            .map(|&distance| distance.into())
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
    pub fn path_from(&self, start: Point) -> impl Iterator<Item = Point> + Clone {
        let first = self.distance_mod_3(start).map(|_| (start, Direction::North));
        let steps = std::iter::successors(first, |&(at, heading)| {
            let nearer = Some((self.distance_mod_3(at)? + 2) % 3);
            let way = right_hand_order(heading)
                .into_iter()
                .find(|&way| self.distance_mod_3(at.step(way)) == nearer)?;
            Some((at.step(way), way))
        });
        steps.map(|(at, _)| at)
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
