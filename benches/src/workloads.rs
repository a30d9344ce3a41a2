//! Sets of different cases, too many for a branch predictor to learn.

use mazejudge_gen::{Family, Generate, Generator, Options, Verdict};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::{Grid, Point, Puzzle};

/// The mazes in a set. Together they are millions of cells.
const MAZES: usize = 64;
const SIDE: usize = 300;

/// Seeded cases.
pub fn generated<P: Generate>(options: Options, count: usize) -> Vec<P> {
    Generator::new(options, 1).expect("options that can be met").take(count).collect()
}

/// The cases as one input.
pub fn text<P: Puzzle>(cases: &[P]) -> String {
    cases.iter().map(P::to_string).collect()
}

/// Named sets of 300×300 mazes: each family, and the shapes that are hard to be fast on.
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
    for (name, width) in [("wide-2", 2), ("wide-3", 3)] {
        let side = (SIDE - 1) / (width + 1) * 2 + 1;
        let trees = generated::<Maze>(Options::new(side, side).family(Family::Backtracker), MAZES);
        sets.push((name, trees.iter().map(|tree| widened(tree, width)).collect()));
    }
    for (name, pattern) in [("bumps", is_between_bumps as Pattern), ("stairs", is_on_stairs)] {
        sets.push((name, (0..MAZES).map(|index| swept(index, pattern)).collect()));
    }
    for (name, verdict) in [("equal", Verdict::Equal), ("impossible", Verdict::Impossible)] {
        sets.push((name, generated(Options::new(SIDE, SIDE).verdict(verdict), MAZES)));
    }
    sets
}

/// The tree with its corridors widened.
pub(crate) fn widened(tree: &Maze, width: usize) -> Maze {
    let shrunk =
        |line: usize| line / (width + 1) * 2 + usize::from(!line.is_multiple_of(width + 1));
    let grown = |line: usize| line / 2 * (width + 1) + line % 2;
    let place = |at: Point| Point::new(grown(at.row), grown(at.column));
    let door = place(tree.door());
    let grid = Grid::from_fn(grown(tree.grid().width() - 1) + 1, door.row + 1, |at| {
        at == door
            || at.row < door.row
                && tree.grid().is_open(Point::new(shrunk(at.row), shrunk(at.column)))
    });
    Maze::new(grid, place(tree.trophy())).expect("a valid maze")
}

/// Says whether a cell is floor, given the south-east corner of the inside. These are regular
/// corridors, on which a plain solution has every branch predicted.
pub(crate) type Pattern = fn(Point, Point) -> bool;

/// A floor with no door.
pub(crate) fn drawn(width: usize, height: usize, is_floor: Pattern) -> Grid {
    let corner = Point::new(height - 2, width - 2);
    Grid::from_fn(width, height, |at| {
        let is_inside =
            (1..=corner.row).contains(&at.row) && (1..=corner.column).contains(&at.column);
        at == corner || is_inside && is_floor(at, corner)
    })
}

/// One corridor that sweeps the whole maze, with the trophy at a place that the index picks.
fn swept(index: usize, is_floor: Pattern) -> Maze {
    let mut grid = drawn(SIDE, SIDE, is_floor);
    let floor: Vec<Point> = grid.points().filter(|&at| grid.is_open(at)).collect();
    grid.set_open(Point::new(SIDE - 1, SIDE - 2), true);
    Maze::new(grid, floor[index * 769 % floor.len()]).expect("a valid maze")
}

/// One cell wide, with a dead end at every second cell.
pub(crate) fn is_between_teeth(Point { row, column }: Point, corner: Point) -> bool {
    let is_turn = column == if row / 3 % 2 == 0 { corner.column } else { 1 };
    let is_turn_above = column == if row / 3 % 2 == 0 { 1 } else { corner.column };
    match row % 3 {
        0 => is_turn_above,
        1 => true,
        _ => is_turn || column % 2 == 1 && (3..corner.column - 1).contains(&column),
    }
}

/// Two cells wide, with a bump every few cells.
pub(crate) fn is_between_bumps(Point { row, column }: Point, corner: Point) -> bool {
    match row % 3 {
        0 => (column < 3) == (row % 2 == 0) && !(3..corner.column - 1).contains(&column),
        1 => true,
        _ => !(5..corner.column - 3).contains(&column) || (row * column * column) % 7 != 1,
    }
}

/// Staircases along the diagonals, joined at alternate ends.
pub(crate) fn is_on_stairs(Point { row, column }: Point, corner: Point) -> bool {
    let is_gap = match (row + column) % 2 {
        0 => row == 1 || column == corner.column,
        _ => column == 1 || row == corner.row,
    };
    (row + column) % 3 != 0 || is_gap
}

fn is_inside(at: Point) -> bool {
    (1..SIDE - 1).contains(&at.row) && (1..SIDE - 1).contains(&at.column)
}

/// The maze with no walls in one of its four halves.
fn half_open(maze: &Maze, half: usize) -> Maze {
    let in_half = |at: Point| ([at.row, at.column][half / 2] < SIDE / 2) == half.is_multiple_of(2);
    let grid =
        Grid::from_fn(SIDE, SIDE, |at| maze.grid().is_open(at) || is_inside(at) && in_half(at));
    Maze::new(grid, maze.trophy()).expect("the outer wall is untouched")
}
