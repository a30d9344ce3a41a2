//! The standard traits, as a Rust programmer expects them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use mazejudge_solver::maze::{self, Maze, Verdict};
use mazejudge_solver::push::{self, Move, Route, Warehouse};
use mazejudge_solver::robot::{self, Command, Mission};
use mazejudge_solver::{Direction, Point, Puzzle};

const MAZE: &str = "4 3\n####\n#T.#\n##.#\n";

fn parses<T: FromStr<Err: Debug> + Display>(good: &[&str], bad: &[&str]) {
    for text in good.iter() {
        assert_eq!(&text.parse::<T>().unwrap().to_string(), text);
    }
    for text in bad.iter() {
        assert!(text.parse::<T>().is_err(), "{text:?}");
    }
}

#[test]
fn what_is_displayed_is_parsed_and_little_else() {
    parses::<Maze>(&[MAZE], &["", "0 0", &MAZE.repeat(2), &format!("{MAZE}####")]);
    parses::<Warehouse>(&["1 3\nSBT\n"], &["1 3 S.T", "1 3 SBT 0 0 x"]);
    parses::<Mission>(&["1 1\n0\n0 0 1 1 west\n"], &["1 1 0"]);
    parses::<Direction>(&["north", "east", "south", "west"], &["", "no"]);
    parses::<Route>(&["", "nsweNSWE"], &["nx", "Impossible."]);
    parses::<Command>(&["left", "right", "go 1", "go 3"], &["go 0", "go 4"]);
    parses::<Verdict>(&["IGUAL", "INF", "IMPOSIBLE", "12"], &["0", "+2", "02", "IMPOSSIBLE"]);
    assert_eq!("W".parse(), Ok(Direction::West));
    assert!("1 3 SBT 0 0".parse::<Warehouse>().is_ok());
}

#[test]
fn display_honours_a_width() {
    let step = Move::Push(Direction::East);
    let case = "1 4 SBT#".parse::<Warehouse>().unwrap();
    assert_eq!(format!("{step:>3}|{:6}|{:6}|", Verdict::Inf, Command::Go(2)), "  E|INF   |go 2  |");
    assert_eq!(format!("{:>6}", case.grid()), "  ...#\n");
    assert!(case.grid().contains(Point::new(0, 3)) && !case.grid().contains(Point::new(1, 0)));
}

#[test]
fn debug_shows_rows_and_no_buffers() {
    let mut solver = maze::Solver::new();
    let maze = MAZE.parse::<Maze>().unwrap();
    assert_eq!(format!("{maze:?}"), r#####"Maze ["4 3", "####", "#T.#", "##.#"]"#####);
    assert_eq!(solver.solve(&maze), solver.clone().solve(&maze));
    let solvers: [&dyn Debug; 3] =
        [&solver, &push::Solver::new().clone(), &robot::Solver::new().clone()];
    assert_eq!(format!("{solvers:?}"), "[Solver { .. }, Solver { .. }, Solver { .. }]");
}

#[test]
fn a_reader_gives_owned_cases_and_then_the_parts_of_its_error() {
    let text = format!("{MAZE}4 3\n###\n");
    let mut cases = Maze::reader(text.as_bytes()).into_iter();
    assert_eq!(cases.next().unwrap().unwrap().to_string(), MAZE);
    let error = cases.next().unwrap().unwrap_err();
    assert_eq!((error.expected(), error.found()), (Some("4 cells in row 1"), Some("only 3")));
    assert!(error.hint().unwrap().contains("swapped") && cases.next().is_none());
}
