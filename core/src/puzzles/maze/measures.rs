//! The sizes of a maze that a program may have a limit on.

use mazejudge_gen::{Family, Generator, Options};
use mazejudge_solver::maze::{Maze, Solver};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use super::mistakes::WALK_CUT_SHORT;
use crate::cases::sketch::is_inside;
use crate::mistakes::measure::MeasureKind::*;
use crate::mistakes::measure::{Measure, Measured};
use crate::problem::Problem;

const FULL: usize = Maze::JUDGE_SIDE;

impl Measured for Maze {
    /// It has the door and the trophy in opposite corners.
    fn open_grid(width: usize, height: usize) -> Self {
        let door = Point::new(height - 1, 1);
        let grid = Grid::from_fn(width, height, |at| at == door || is_inside(at, width, height));
        Maze::new(grid, Point::new(1, width - 2)).expect("a valid maze")
    }

    fn measures() -> Vec<Measure<Self>> {
        let walk = Measure::new("limit-walk", Count, |maze| {
            let outcome = Solver::new().solve(maze);
            outcome.found_trophy.then_some(outcome.walked as usize)
        });
        let own = [
            Measure { giving_up: WALK_CUT_SHORT, ..walk }
                .with_series(1..=120_000, |steps| trophy_after(steps, Family::Comb)),
            Measure::new("limit-path", Count, |maze| {
                Some(Solver::new().solve(maze).shortest? as usize)
            })
            .with_series(1..=45_000, |steps| trophy_after(steps, Family::Spiral)),
            Measure::new("limit-searched", Rough, |maze| Some(levels(maze)?.iter().sum()))
                .on_open_grids(),
            Measure::new("limit-queue", Rough, |maze| levels(maze)?.into_iter().max()),
        ];
        Measure::sides().into_iter().chain(own).collect()
    }
}

/// A maze just large enough, with the trophy on the last new cell that these steps reach.
fn trophy_after(steps: usize, family: Family) -> Maze {
    let side = ((2 * steps).isqrt() + 8).min(FULL);
    let mut mazes =
        Generator::<Maze>::new(Options::new(side, side).family(family), 1).expect("a valid size");
    let maze = mazes.next().expect("mazes without end");
    let route =
        if family == Family::Comb { Some(maze.walk_route()) } else { maze.shortest_route() };
    let mut unseen = maze.grid().clone();
    let mut at = maze.door();
    let mut trophy = maze.trophy();
    for way in route.into_iter().flatten().take(steps) {
        at = at.step(way);
        if visit(&mut unseen, at) {
            trophy = at;
        }
    }
    Maze::new(maze.grid().clone(), trophy).expect("a valid maze")
}

/// How many cells lie at each distance from the door, up to the trophy's.
fn levels(maze: &Maze) -> Option<Vec<usize>> {
    let mut unseen = maze.grid().clone();
    let mut level = vec![maze.door()];
    let mut sizes = vec![1];
    while unseen.is_open(maze.trophy()) {
        level = level.iter().flat_map(|at| Direction::ALL.map(|way| at.step(way))).collect();
        level.retain(|&at| visit(&mut unseen, at));
        sizes.push(Some(level.len()).filter(|&size| size > 0)?);
    }
    Some(sizes)
}

/// Whether it is the first visit.
fn visit(unseen: &mut Grid, at: Point) -> bool {
    let is_new = unseen.is_open(at);
    if is_new {
        unseen.set_open(at, false);
    }
    is_new
}
