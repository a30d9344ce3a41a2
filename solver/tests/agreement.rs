//! The fast solvers agree with the naive reference: on all small cases, and on seeded random ones.

use mazejudge_gen::{Family, Generate, Generator, Options};
use mazejudge_solver::internals::Method;
use mazejudge_solver::maze::{self, Maze};
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use mazejudge_solver::{Direction, Grid, Point};
use mazejudge_testkit::{self as checks, seeded};

/// Every grid of each size up to these.
fn all_grids(width: usize, height: usize) -> impl Iterator<Item = Grid> {
    Grid::blocked(width, height).points().flat_map(|last| {
        let width = last.column + 1;
        let height = last.row + 1;
        (0..1_u32 << (width * height)).map(move |cells| {
            Grid::from_fn(width, height, |at| cells >> (at.row * width + at.column) & 1 == 1)
        })
    })
}

fn open_cells(grid: &Grid) -> Vec<Point> {
    grid.points().filter(|&at| grid.is_open(at)).collect()
}

fn generated<P: Generate>(width: usize, height: usize, count: usize) -> impl Iterator<Item = P> {
    let options = move |&family| Options::new(width, height).family(family);
    P::FAMILIES
        .iter()
        .map(options)
        .flat_map(move |options| Generator::new(options, 1).unwrap().take(count))
}

#[test]
#[ignore = "tries every small grid"]
fn exhaustive_every_maze_up_to_6_by_5() {
    let mut solvers = checks::maze::solvers();
    for inside in all_grids(4, 3) {
        let width = inside.width() + 2;
        let height = inside.height() + 2;
        for door in (0..width).map(|column| Point::new(height - 1, column)) {
            let is_floor =
                |at: Point| inside.is_open(at.step(Direction::North).step(Direction::West));
            let grid = Grid::from_fn(width, height, |at| at == door || is_floor(at));
            for trophy in open_cells(&grid).into_iter().filter(|&at| at != door) {
                checks::maze::compare(&mut solvers, &Maze::new(grid.clone(), trophy).unwrap());
            }
        }
    }
}

#[test]
fn random_mazes() {
    seeded(5_000, checks::maze::one);
}

#[test]
fn runs_of_mazes_through_one_solver() {
    seeded(1_000, checks::maze::run);
}

#[test]
fn full_size_mazes_of_every_family() {
    let mut solvers = checks::maze::solvers();
    let braided = Options::new(300, 300).family(Family::Backtracker).braid(0.1);
    let mazes = generated(300, 300, 4)
        .chain(generated(257, 129, 4))
        .chain(Generator::new(braided, 1).unwrap().take(8));
    for maze in mazes {
        checks::maze::compare(&mut solvers, &maze);
    }
}

/// An H-tree's leaves are all equally far from its root, so a search's last front holds a share of
/// its whole area. With one tree at each end, neither side has a narrow front to go on with.
#[test]
fn a_front_too_wide_for_the_search_is_handed_over() {
    const HALF: usize = 1024;
    let mut grid = Grid::blocked(4 * HALF + 1, 2 * HALF + 1);
    let trophy = Point::new(2 * HALF - 1, 3 * HALF);
    let mut arms = vec![
        (Point::new(2 * HALF, HALF), Direction::North, HALF),
        (trophy, Direction::North, HALF - 1),
    ];
    while let Some((mut at, way, length)) = arms.pop() {
        for _ in 0..length {
            grid.set_open(at, true);
            at = at.step(way);
        }
        grid.set_open(at, true);
        let is_vertical = matches!(way, Direction::North | Direction::South);
        let next = if is_vertical { length.div_ceil(2) } else { length };
        if next >= 2 {
            arms.extend([way.left(), way.right()].map(|way| (at, way, next)));
        }
    }
    for column in 2 * HALF - 2..2 * HALF + 2 {
        grid.set_open(Point::new(2, column), true);
    }
    let maze = Maze::new(grid, trophy).unwrap();
    let expected = mazejudge_reference::maze::counts(&maze.to_string())[0].shortest;
    assert!(expected.is_some());
    let mut solver = maze::Solver::new();
    assert_eq!(solver.shortest_by(&maze, Method::BidirectionalBfs), None);
    assert_eq!(solver.solve(&maze).shortest, expected);
}

#[test]
#[ignore = "tries every small grid"]
fn exhaustive_every_warehouse_up_to_3_by_4_either_way_round() {
    let mut solvers = checks::push::solvers();
    for grid in all_grids(4, 3).chain(all_grids(3, 4).filter(|grid| grid.height() == 4)) {
        let cells = open_cells(&grid);
        for (&walker, &load) in
            cells.iter().flat_map(|walker| cells.iter().map(move |load| (walker, load)))
        {
            let cases = cells
                .iter()
                .filter_map(|&target| Warehouse::new(grid.clone(), walker, load, target).ok());
            for case in cases {
                checks::push::compare(&mut solvers, &case);
            }
        }
    }
}

#[test]
fn random_warehouses() {
    seeded(4_000, checks::push::run);
}

#[test]
#[ignore = "takes a while"]
fn exhaustive_a_hundred_thousand_random_warehouses() {
    seeded(50_000, checks::push::run);
}

#[test]
fn full_size_warehouses_of_every_family() {
    let mut solvers = checks::push::solvers();
    for case in generated(20, 20, 3) {
        checks::push::compare(&mut solvers, &case);
    }
}

#[test]
fn warehouses_on_both_sides_of_the_small_searchs_limit_and_far_beyond() {
    let mut solvers = checks::push::solvers();
    for (width, height) in [(31, 31), (32, 9), (9, 32), (64, 40), (130, 70)] {
        for case in generated(width, height, 2) {
            checks::push::compare(&mut solvers, &case);
        }
    }
}

#[test]
fn a_walk_with_more_detours_than_a_byte_counts() {
    // One corridor winds from the walker to the box, and half of it leads away from the box.
    let is_gap = |at: Point| at.column == if at.row % 4 == 1 { 59 } else { 0 };
    for height in [9, 17, 21, 41] {
        let grid = Grid::from_fn(60, height, |at| at.row % 2 == 0 || is_gap(at));
        let [load, target] = [2, 3].map(|column| Point::new(height - 1, column));
        let case = Warehouse::new(grid, Point::new(0, 0), load, target).unwrap();
        checks::push::compare(&mut checks::push::solvers(), &case);
        assert!(mazejudge_solver::push::Solver::new().solve(&case).is_some());
    }
}

#[test]
#[ignore = "tries every small grid"]
fn exhaustive_every_mission_up_to_3_by_4_either_way_round() {
    let mut solvers = checks::robot::solvers();
    for grid in all_grids(4, 3).chain(all_grids(3, 4).filter(|grid| grid.height() == 4)) {
        let points = Grid::blocked(grid.width() + 1, grid.height() + 1).points();
        // The border never fits, so one corner stands for all of it as a start.
        let inner = |at: &Point| {
            (1..grid.height()).contains(&at.row) && (1..grid.width()).contains(&at.column)
        };
        for start in points.clone().filter(inner).chain([Point::new(0, 0)]) {
            for (goal, heading) in
                points.clone().flat_map(|goal| Direction::ALL.map(|way| (goal, way)))
            {
                checks::robot::compare(
                    &mut solvers,
                    &Mission::new(grid.clone(), start, goal, heading).unwrap(),
                );
            }
        }
    }
}

#[test]
fn random_missions() {
    seeded(4_000, checks::robot::run);
}

#[test]
#[ignore = "takes a while"]
fn exhaustive_a_hundred_thousand_random_missions() {
    seeded(50_000, checks::robot::run);
}

#[test]
fn large_missions_of_every_family() {
    let mut solvers = checks::robot::solvers();
    let missions = generated(64, 64, 6).chain(generated(200, 150, 3));
    for mission in missions {
        checks::robot::compare(&mut solvers, &mission);
    }
}

#[test]
fn chunking_never_changes_what_is_read() {
    seeded(10_000, checks::reader::run);
}

#[test]
fn generators_give_what_is_asked() {
    seeded(30_000, checks::generator::run);
}
