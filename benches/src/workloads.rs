//! Sets of different cases, too many for a branch predictor to learn.

use mazejudge_gen::{Family, Generate, Generator, Options};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::{Grid, Point, Puzzle};

/// The mazes in a set. Together they are millions of cells.
const MAZES: usize = 64;
const SIDE: usize = 300;

/// So many seeded cases.
pub fn generated<P: Generate>(options: Options, count: usize) -> Vec<P> {
    Generator::new(options, 1).expect("options that can be met").take(count).collect()
}

/// The cases as one input.
pub fn text<P: Puzzle>(cases: &[P]) -> String {
    cases.iter().map(P::to_string).collect()
}

/// Named sets of 300×300 mazes: each family, one with loops, and one of two kinds of floor.
pub fn mazes() -> Vec<(&'static str, Vec<Maze>)> {
    let full = |family| Options::new(SIDE, SIDE).family(family);
    let mut sets: Vec<_> = Maze::FAMILIES
        .iter()
        .map(|&family| (family.name(), generated(full(family), MAZES)))
        .collect();
    sets.push(("braided", generated(full(Family::Backtracker).braid(0.2), MAZES)));
    let corridors = generated::<Maze>(full(Family::Backtracker), MAZES);
    sets.push((
        "half-open",
        corridors.iter().enumerate().map(|(index, maze)| half_open(maze, index % 4)).collect(),
    ));
    sets
}

/// The maze with no walls in one of its four halves.
fn half_open(maze: &Maze, half: usize) -> Maze {
    let is_inside =
        |at: Point| (1..SIDE - 1).contains(&at.row) && (1..SIDE - 1).contains(&at.column);
    let in_half = |at: Point| ([at.row, at.column][half / 2] < SIDE / 2) == half.is_multiple_of(2);
    let grid =
        Grid::from_fn(SIDE, SIDE, |at| maze.grid().is_open(at) || is_inside(at) && in_half(at));
    Maze::new(grid, maze.trophy()).expect("the outer wall is untouched")
}
