//! Rooms on every second row and column, for the algorithms that join them with passages.

use mazejudge_solver::{Direction, Grid, Point};

use crate::random::Random;
use crate::reach::neighbours;

/// A room is named by its cell. At an even size, the last row or column stays blocked.
pub struct Lattice {
    pub grid: Grid,
    pub rows: usize,
    pub columns: usize,
}

impl Lattice {
    /// Every room starts blocked, and is open once it is part of the maze.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            grid: Grid::blocked(width, height),
            rows: height.div_ceil(2),
            columns: width.div_ceil(2),
        }
    }

    pub fn room_count(&self) -> usize {
        self.rows * self.columns
    }

    pub fn room(&self, index: usize) -> Point {
        Point::new(index / self.columns * 2, index % self.columns * 2)
    }

    pub fn index(&self, room: Point) -> usize {
        room.row / 2 * self.columns + room.column / 2
    }

    pub fn open_random_room(&mut self, random: &mut Random) -> Point {
        let room = self.room(random.below(self.room_count()));
        self.grid.set_open(room, true);
        room
    }

    /// The directions in which there is another room.
    pub fn ways(&self, room: Point) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&way| self.grid.contains(next_room(room, way)))
    }

    /// The directions in which there is a room that is not yet part of the maze.
    pub fn new_ways(&self, room: Point) -> impl Iterator<Item = Direction> + Clone {
        self.ways(room).filter(move |&way| !self.grid.is_open(next_room(room, way)))
    }

    /// Opens a room, the next one and the passage between, and gives that next room.
    pub fn join(&mut self, room: Point, way: Direction) -> Point {
        for cell in [room, room.step(way), next_room(room, way)] {
            self.grid.set_open(cell, true);
        }
        next_room(room, way)
    }

    /// Gives this share of the dead ends a second passage.
    pub fn braid(&mut self, random: &mut Random, share: f64) {
        if share == 0.0 {
            return;
        }
        for index in 0..self.room_count() {
            let room = self.room(index);
            let passages = neighbours(room).into_iter().filter(|&cell| self.grid.is_open(cell));
            if passages.count() == 1 && random.chance(share) {
                let shut = self.ways(room).filter(|&way| !self.grid.is_open(room.step(way)));
                if let Some(way) = random.pick(shut) {
                    self.join(room, way);
                }
            }
        }
    }
}

pub fn next_room(room: Point, way: Direction) -> Point {
    room.step(way).step(way)
}
