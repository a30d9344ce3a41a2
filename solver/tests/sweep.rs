//! The sweep alone, at every SIMD level, against the reference.

use mazejudge_gen::{Family, Generator, Options};
use mazejudge_reference::maze as reference;
use mazejudge_solver::internals::{Method, Simd};
use mazejudge_solver::maze::{Maze, Solver};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

/// A seeded number for each cell.
fn noise(seed: usize, at: Point) -> usize {
    let mut number = ((seed << 40) + (at.row << 20) + at.column) as u64;
    for _ in 0..2 {
        number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        number ^= number >> 29;
    }
    (number >> 40) as usize
}

/// The floor inside an outer wall, with a door and a trophy at seeded places.
fn maze_of(width: usize, height: usize, seed: usize, is_floor: impl Fn(Point) -> bool) -> Maze {
    let pick = |which, count: usize| 1 + noise(seed, Point::new(0, which)) % count;
    let door = Point::new(height - 1, pick(0, width - 2));
    let trophy = Point::new(pick(1, height - 2), pick(2, width - 2));
    let grid = Grid::from_fn(width, height, |at| {
        let is_inside = (1..height - 1).contains(&at.row) && (1..width - 1).contains(&at.column);
        [door, door.step(Direction::North), trophy].contains(&at) || is_inside && is_floor(at)
    });
    Maze::new(grid, trophy).unwrap()
}

/// A tree that is stretched unevenly, so that it has wide and narrow passages but no island.
fn stretched_tree(width: usize, height: usize, seed: usize) -> Maze {
    // The tree's inside has an odd side, of about two thirds of the maze's.
    let inner = |side: usize| ((side - 3) * 2 / 3) & !1 | 1;
    let shrunk = |line: usize, side: usize| 1 + (line - 1) * inner(side) / (side - 2);
    let options = Options::new(inner(width) + 2, inner(height) + 2).family(Family::Kruskal);
    let tree: Maze = Generator::new(options, seed as u64).unwrap().next().unwrap();
    let is_floor = |at: Point| {
        tree.grid().is_open(Point::new(shrunk(at.row, height), shrunk(at.column, width)))
    };
    maze_of(width, height, seed, is_floor)
}

/// Compares, and says whether the sweep found the shortest path too.
fn compare(solvers: &mut [Solver], maze: &Maze) -> bool {
    let counts = reference::counts(&maze.to_string())[0];
    let mut has_both = false;
    for solver in solvers {
        let walk = solver.walk_by(maze, Method::Sweep);
        assert_eq!(walk, Some((counts.walked, counts.found)), "{maze}");
        if let Some(shortest) = solver.shortest_by(maze, Method::Sweep) {
            assert_eq!(shortest, counts.shortest, "{maze}");
            has_both = true;
        }
        if let Some(has_path) = solver.has_path_by(maze, Method::Sweep) {
            assert_eq!(has_path, counts.shortest.is_some(), "{maze}");
        }
    }
    has_both
}

#[test]
fn floors_of_every_width() {
    let mut solvers: Vec<_> = Simd::supported().into_iter().map(Solver::with_simd).collect();
    let widths = (3..=330).chain([4_097, 4_160, 5_001, 10_000]);
    let mut with_both = 0;
    for width in widths {
        for seed in 3 * width..3 * width + 3 {
            let height = 3 + noise(seed, Point::default()) % 80;
            let percent = [60, 75, 97][seed % 3];
            let scatter = maze_of(width, height, seed, |at| noise(seed, at) % 100 < percent);
            compare(&mut solvers, &scatter);
            with_both += usize::from(compare(&mut solvers, &stretched_tree(width, height, seed)));
        }
    }
    assert!(with_both > 400, "the sweep found {with_both} shortest paths");
}

#[test]
fn floors_with_up_to_a_hundred_islands_need_no_search() {
    let mut solvers: Vec<_> = Simd::supported().into_iter().map(Solver::with_simd).collect();
    let mut measured = 0;
    for seed in 0..600 {
        let islands = 1 + seed % 100;
        let [width, height] = [0, 1].map(|which| 40 + noise(seed, Point::new(which, 0)) % 110);
        let tree = stretched_tree(width, height, seed);
        // A hole in a tree's wall makes an island. In an open hall, a pillar is one.
        let is_rare = |at: Point| noise(seed, at) % (width * height) < islands;
        let maze = match seed % 3 {
            0 => maze_of(width, height, seed, |at| {
                !is_rare(at) && (at.column != width / 2 || at.row < height / 2)
            }),
            _ => maze_of(width, height, seed, |at| tree.grid().is_open(at) != is_rare(at)),
        };
        let maze = Maze::new(maze.grid().clone(), on_the_walk(&maze, seed)).unwrap();
        measured += usize::from(compare(&mut solvers, &maze));
    }
    assert!(measured >= 580, "{measured} of 600");
}

/// A seeded cell that the walker comes to.
fn on_the_walk(maze: &Maze, seed: usize) -> Point {
    let route = maze.walk_route();
    let steps = 1 + noise(seed, Point::new(2, 0)) % (route.len() - 1).max(1);
    route[..steps].iter().fold(maze.door(), |at, &way| at.step(way))
}

#[test]
fn a_floor_like_a_chessboard_is_handed_over() {
    let maze = maze_of(100, 100, 1, |at| (at.row + at.column) % 2 == 0);
    let counts = reference::counts(&maze.to_string())[0];
    let mut solver = Solver::new();
    assert_eq!(solver.walk_by(&maze, Method::Sweep), None);
    assert_eq!(solver.solve(&maze).walked, counts.walked);
}
