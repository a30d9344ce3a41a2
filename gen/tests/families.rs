//! Each family has the property that it is there for.

use std::collections::HashSet;

use mazejudge_gen::{Family, Generate, Generator, Options, Verdict};
use mazejudge_solver::maze::{self, Maze};
use mazejudge_solver::push::{self, Move, Warehouse};
use mazejudge_solver::robot::{self, Command, Mission};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

fn cases<P: Generate>(options: Options, count: usize) -> impl Iterator<Item = P> {
    Generator::new(options, 3).unwrap().take(count)
}

/// Passages less cells, plus one: the number of loops, if all the floor is connected.
fn loops(grid: &Grid) -> isize {
    let open = grid.points().filter(|&at| grid.is_open(at));
    let passages = |at: Point| {
        [Direction::East, Direction::South]
            .into_iter()
            .filter(|&way| grid.is_open(at.step(way)))
            .count()
    };
    1 + open.map(|at| passages(at) as isize - 1).sum::<isize>()
}

#[test]
fn trees_have_no_loop_until_they_are_braided() {
    for family in [Family::Backtracker, Family::Kruskal, Family::Prim, Family::Wilson] {
        for (width, height) in [(31, 21), (30, 20)] {
            let options = Options::new(width, height).family(family);
            for maze in cases::<Maze>(options, 10) {
                assert!(
                    loops(maze.grid()) == 0 && maze::Solver::new().solve(&maze).found_trophy,
                    "{maze}"
                );
            }
            assert!(cases::<Maze>(options.braid(1.0), 10).all(|maze| loops(maze.grid()) > 5));
        }
    }
}

#[test]
fn a_comb_is_walked_for_longer_than_its_area() {
    for side in [31, 32, 33, 300] {
        for maze in cases::<Maze>(Options::new(side, side).family(Family::Comb), 5) {
            let outcome = maze::Solver::new().solve(&maze);
            assert!(
                outcome.found_trophy && outcome.walked > (side * side) as u64,
                "{side}: {outcome:?}"
            );
        }
    }
}

#[test]
fn full_size_equal_mazes_have_routes_of_many_lengths() {
    for &family in Maze::FAMILIES {
        let outcomes =
            cases::<Maze>(Options::new(300, 300).family(family).verdict(Verdict::Equal), 8)
                .map(|maze| maze::Solver::new().solve(&maze));
        let lengths: HashSet<u64> = outcomes
            .inspect(|outcome| assert_eq!(outcome.verdict(), maze::Verdict::Equal))
            .map(|outcome| outcome.walked)
            .collect();
        assert!(
            lengths.len() >= 4 && lengths.iter().any(|&steps| steps > 30),
            "{family:?}: {lengths:?}"
        );
    }
}

#[test]
fn a_crossing_box_returns_over_its_start() {
    for (width, height) in [(7, 3), (3, 9), (20, 20), (61, 40)] {
        for case in cases::<Warehouse>(Options::new(width, height).family(Family::Crossing), 10) {
            let route = push::Solver::new().solve(&case).expect("solvable").clone();
            let pushes = route.moves().iter().filter_map(|&step| match step {
                Move::Push(way) => Some(way),
                Move::Walk(_) => None,
            });
            let mut at = case.box_start();
            let returns = pushes.into_iter().any(|way| {
                at = at.step(way);
                at == case.box_start()
            });
            assert!(returns, "{case}");
        }
    }
}

#[test]
fn detours_have_long_walks_between_pushes() {
    for case in cases::<Warehouse>(Options::new(20, 20).family(Family::Detours), 20) {
        let route = push::Solver::new().solve(&case).expect("solvable").to_string();
        assert!(route.split(char::is_uppercase).any(|walk| walk.len() >= 10), "{case}");
    }
}

#[test]
fn a_twisting_robot_spends_much_of_its_time_turning() {
    for mission in cases::<Mission>(Options::new(50, 50).family(Family::Turns), 10) {
        let route = robot::Solver::new().route(&mission).expect("solvable");
        let turns = route.iter().filter(|command| !matches!(command, Command::Go(_))).count();
        assert!(turns > 50 && turns * 5 > route.len() * 2, "{turns} of {}", route.len());
    }
}

/// Of 61x61 mazes, the share of cells inside the outer wall that have this property.
fn share(family: Family, has: impl Fn(&Grid, Point) -> bool) -> f64 {
    let count = |maze: Maze| maze.grid().points().filter(|&at| has(maze.grid(), at)).count();
    let total: usize = cases(Options::new(61, 61).family(family), 10).map(count).sum();
    total as f64 / (10 * 59 * 59) as f64
}

fn exits(grid: &Grid, at: Point) -> usize {
    Direction::ALL.into_iter().filter(|&way| grid.is_open(at) && grid.is_open(at.step(way))).count()
}

#[test]
fn each_tree_has_its_own_share_of_dead_ends() {
    // A quarter of the cells are rooms. The shares are the known ones for these algorithms.
    for (family, known) in [
        (Family::Backtracker, 0.10),
        (Family::Wilson, 0.294),
        (Family::Kruskal, 0.306),
        (Family::Prim, 0.32),
    ] {
        let found = share(family, |grid, at| exits(grid, at) == 1) * (59.0 * 59.0 / 900.0);
        assert!((found - known).abs() < 0.012, "{family}: {found}");
    }
}

#[test]
fn open_has_no_obstacle_and_scatter_has_its_density() {
    assert!(share(Family::Open, Grid::is_open) >= 1.0);
    assert!((share(Family::Scatter, Grid::is_open) - 0.7).abs() < 0.01);
}

#[test]
fn caves_have_much_rock_and_next_to_none_that_stands_alone() {
    let stands_alone = |grid: &Grid, at: Point| {
        !grid.is_open(at) && Direction::ALL.iter().all(|&way| grid.is_open(at.step(way)))
    };
    assert!((0.5..0.8).contains(&share(Family::Caves, Grid::is_open)));
    assert!(
        share(Family::Caves, stands_alone) < 0.002 && share(Family::Scatter, stands_alone) > 0.05
    );
}

#[test]
fn rooms_have_walls_only_on_evenly_spaced_lines() {
    for mission in cases::<Mission>(Options::new(50, 50).family(Family::Rooms), 10) {
        let grid = mission.grid();
        let walls: Vec<Point> = grid.points().filter(|&at| !grid.is_open(at)).collect();
        let fits = |pitch: usize| {
            walls.iter().all(|at| (at.row + 1) % pitch == 0 || (at.column + 1) % pitch == 0)
        };
        assert!(walls.len() > 150 && (4..20).any(fits), "{mission}");
    }
}

#[test]
fn a_serpentine_turns_both_ways_and_a_spiral_only_one() {
    for (family, hands) in [(Family::Serpentine, 2), (Family::Spiral, 1)] {
        for mission in cases::<Mission>(Options::new(29, 29).family(family), 6) {
            let route = robot::Solver::new().route(&mission).expect("solvable");
            let turns = route.iter().skip(2).filter(|command| !matches!(command, Command::Go(_)));
            assert!(turns.clone().count() >= 17, "{mission}");
            assert_eq!(turns.collect::<HashSet<_>>().len(), hands, "{mission}");
        }
        assert!(
            cases::<Maze>(Options::new(31, 31).family(family), 6)
                .all(|maze| loops(maze.grid()) == 0)
        );
    }
}

#[test]
fn ties_have_several_best_routes() {
    let has_tie = |case: &Warehouse| {
        let route = push::Solver::new().solve(case).expect("solvable").clone();
        // Walling off a cell of the box's way costs nothing only if another route is as good.
        let mut at = case.box_start();
        route.moves().iter().any(|&step| {
            let Move::Push(way) = step else { return false };
            at = at.step(way);
            let mut grid = case.grid().clone();
            grid.set_open(at, false);
            Warehouse::new(grid, case.walker(), case.box_start(), case.target()).is_ok_and(
                |walled| {
                    push::Solver::new().solve(&walled).is_some_and(|other| {
                        (other.pushes(), other.walks()) == (route.pushes(), route.walks())
                    })
                },
            )
        })
    };
    assert!(
        cases::<Warehouse>(Options::new(20, 20).family(Family::Ties), 10)
            .all(|case| has_tie(&case))
    );
}

#[test]
fn corridors_are_as_wide_as_the_robot_and_have_loops() {
    for mission in cases::<Mission>(Options::new(50, 50).family(Family::Corridors), 10) {
        let points = Grid::from_fn(50, 50, |at| mission.fits(at));
        let has_room = |at: Point| {
            let east = at.step(Direction::East);
            [at, east, at.step(Direction::South), east.step(Direction::South)]
                .iter()
                .all(|&at| points.is_open(at))
        };
        assert!(loops(&points) > 5 && !points.points().any(has_room), "{mission}");
    }
}

#[test]
fn names_are_parsed_and_padded() {
    for &family in [Maze::FAMILIES, Warehouse::FAMILIES, Mission::FAMILIES].concat().iter() {
        assert_eq!(family.name().parse(), Ok(family));
    }
    for &verdict in [Maze::VERDICTS, Mission::VERDICTS].concat().iter() {
        assert_eq!(verdict.name().parse(), Ok(verdict));
    }
    assert_eq!(format!("{:>6}{:5}|", Family::Prim, Verdict::Inf), "  priminf  |");
    assert!("maze".parse::<Family>().unwrap_err().to_string().contains("kruskal"));
}
