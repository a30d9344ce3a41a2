//! Sets of mazes that are named by a few numbers, which the hunt can mutate.

use std::fmt;

use mazejudge_gen::{Family, Generate, Options};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::{Direction, Grid, Point, Puzzle};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::workloads::{self, Pattern};

/// A generator whose numbers are the same on every machine.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The worst that hunts have found.
pub const WORST: [Recipe; 2] = [
    Recipe { width: 20, holes: 30, plugs: 30, ..Recipe::plain(Terrain::Teeth) },
    Recipe { width: 20, holes: 3, ..Recipe::plain(Terrain::Generated(Family::Comb)) },
];

/// The cells of a set: too many for a branch predictor to learn.
const CELLS: usize = 2_000_000;
const SIDES: [usize; 10] = [20, 32, 50, 64, 65, 100, 130, 200, 257, 300];
const COUNTS: [usize; 7] = [0, 1, 2, 3, 10, 30, 100];

/// The floor that a recipe starts from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Terrain {
    /// One of the generator's.
    Generated(Family),
    /// The same, with corridors two cells wide.
    Widened(Family),
    /// Staircases along the diagonals.
    Stairs,
    /// A corridor two cells wide, with bumps.
    Bumps,
    /// A corridor with a tooth at every second cell.
    Teeth,
}

impl Terrain {
    /// Each of them.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Maze::FAMILIES.iter().copied().map(Self::Generated).collect();
        all.extend([Family::Backtracker, Family::Serpentine, Family::Spiral].map(Self::Widened));
        all.extend([Self::Stairs, Self::Bumps, Self::Teeth]);
        all
    }

    fn floors(self, width: usize, height: usize, count: usize) -> Vec<Grid> {
        let generated = |family, width, height| {
            workloads::generated::<Maze>(Options::new(width, height).family(family), count)
        };
        let drawn = |pattern: Pattern| vec![workloads::drawn(width, height, pattern); count];
        match self {
            Self::Generated(family) => {
                generated(family, width, height).iter().map(|maze| maze.grid().clone()).collect()
            }
            Self::Widened(family) => {
                let [width, height] = [width, height].map(|side| (side - 1) / 3 * 2 + 1);
                let trees = generated(family, width, height);
                trees.iter().map(|tree| workloads::widened(tree, 2).grid().clone()).collect()
            }
            Self::Stairs => drawn(workloads::is_on_stairs),
            Self::Bumps => drawn(workloads::is_between_bumps),
            Self::Teeth => drawn(workloads::is_between_teeth),
        }
    }
}

/// How to make a set. The door and the trophy are put at random.
#[derive(Debug, Clone, Copy)]
pub struct Recipe {
    /// The floor that it starts from.
    pub terrain: Terrain,
    width: usize,
    height: usize,
    /// Cells that are opened in walls.
    holes: usize,
    /// Cells of floor that are closed, which shuts parts of it off.
    plugs: usize,
    /// Whether left and right are swapped.
    is_mirrored: bool,
    /// Whether rows and columns are swapped.
    is_transposed: bool,
}

impl Recipe {
    /// The terrain as it is, at 100×100.
    pub const fn plain(terrain: Terrain) -> Self {
        Self {
            terrain,
            width: 100,
            height: 100,
            holes: 0,
            plugs: 0,
            is_mirrored: false,
            is_transposed: false,
        }
    }

    /// A copy with one to three changes.
    pub fn mutated(mut self, random: &mut Random) -> Self {
        for _ in 0..random.random_range(1..=3) {
            match random.random_range(0..7) {
                0 => self.terrain = any(random, &Terrain::all()),
                1 => self.width = any(random, &SIDES),
                2 => self.height = any(random, &SIDES),
                3 => self.holes = any(random, &COUNTS),
                4 => self.plugs = any(random, &COUNTS),
                5 => self.is_mirrored = !self.is_mirrored,
                _ => self.is_transposed = !self.is_transposed,
            }
        }
        self
    }

    /// The same mazes each time.
    pub fn mazes(&self) -> Vec<Maze> {
        let random = &mut Random::seed_from_u64(1);
        let count = CELLS / (self.width * self.height);
        let floors = self.terrain.floors(self.width, self.height, count);
        floors.iter().map(|floor| self.maze(random, floor)).collect()
    }

    fn maze(&self, random: &mut Random, floor: &Grid) -> Maze {
        let mut grid = self.turned(floor);
        let cells = grid.points().filter(|&at| is_inside(&grid, at));
        let (open, walls): (Vec<Point>, Vec<Point>) = cells.partition(|&at| grid.is_open(at));
        for &hole in walls.sample(random, self.holes) {
            grid.set_open(hole, true);
        }
        for &plug in open.sample(random, self.plugs) {
            grid.set_open(plug, false);
        }
        // The door leads down to it from the floor, however thick the south wall is.
        let last_row = open.last().expect("some floor").row;
        let lowest: Vec<Point> = open.iter().copied().filter(|at| at.row == last_row).collect();
        let mut door = any(random, &lowest);
        grid.set_open(door, true);
        while door.row < grid.height() - 1 {
            door = door.step(Direction::South);
            grid.set_open(door, true);
        }
        let trophy = any(random, &open);
        grid.set_open(trophy, true);
        Maze::new(grid, trophy).expect("the outer wall has one door")
    }

    /// The floor with no door, mirrored and transposed.
    fn turned(&self, floor: &Grid) -> Grid {
        let mut sides = [floor.width(), floor.height()];
        if self.is_transposed {
            sides.reverse();
        }
        let [width, height] = sides;
        Grid::from_fn(width, height, |Point { row, column }| {
            let column = if self.is_mirrored { width - 1 - column } else { column };
            let at =
                if self.is_transposed { Point::new(column, row) } else { Point::new(row, column) };
            is_inside(floor, at) && floor.is_open(at)
        })
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.terrain {
            Terrain::Generated(family) => write!(out, "{}", family.name())?,
            Terrain::Widened(family) => write!(out, "wide {}", family.name())?,
            other => write!(out, "{}", format!("{other:?}").to_lowercase())?,
        }
        let Self { width, height, holes, plugs, .. } = self;
        write!(out, ", {width}×{height}, {holes} holes, {plugs} plugs")?;
        out.write_str(if self.is_mirrored { ", mirrored" } else { "" })?;
        out.write_str(if self.is_transposed { ", transposed" } else { "" })
    }
}

fn any<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    *choices.choose(random).expect("some choice")
}

fn is_inside(grid: &Grid, at: Point) -> bool {
    (1..grid.height() - 1).contains(&at.row) && (1..grid.width() - 1).contains(&at.column)
}
