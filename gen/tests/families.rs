//! Each family has the property that it is there for.

use std::collections::HashSet;

use mazejudge_gen::{Family, Generate, Generator, Options, Verdict};
use mazejudge_solver::maze::{self, Maze};
use mazejudge_solver::push::{self, Move, Warehouse};
use mazejudge_solver::robot::{self, Command, Mission};
use mazejudge_solver::{Direction, Point, Puzzle};

fn cases<P: Generate>(options: Options, count: usize) -> impl Iterator<Item = P> {
    Generator::new(options, 3).unwrap().take(count)
}

/// Passages less cells, plus one: the number of loops, if all the floor is connected.
fn loops(maze: &Maze) -> isize {
    let grid = maze.grid();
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
                    loops(&maze) == 0 && maze::Solver::new().solve(&maze).found_trophy,
                    "{maze}"
                );
            }
            assert!(cases::<Maze>(options.braid(1.0), 10).all(|maze| loops(&maze) > 5));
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
