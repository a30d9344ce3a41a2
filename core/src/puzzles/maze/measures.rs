//! The sizes of a maze that a program may have a limit on.

use mazejudge_gen::{Family, Generator, Options};
use mazejudge_solver::maze::{Maze, Solver};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use super::mistakes::WALK_CUT_SHORT;
use crate::mistakes::measure::{Measure, MeasureKind::*};
use crate::problem::Problem;

const FULL: usize = Maze::JUDGE_SIDE;

pub fn all() -> Vec<Measure<Maze>> {
    let walk = Measure::new("limit-walk", Count, |maze| {
        let outcome = Solver::new().solve(maze);
        outcome.found_trophy.then_some(outcome.walked as usize)
    });
    let own = [
        Measure { giving_up: WALK_CUT_SHORT, ..walk }
            .with_ladder([1, 120_000], |steps| trophy_after(steps, Family::Comb)),
        Measure::new("limit-path", Count, |maze| {
            Some(Solver::new().solve(maze).shortest? as usize)
        })
        .with_ladder([1, 45_000], |steps| trophy_after(steps, Family::Spiral)),
        Measure::new("limit-searched", Rough, |maze| Some(levels(maze)?.iter().sum()))
            .on_open_grids(),
        Measure::new("limit-queue", Rough, |maze| levels(maze)?.into_iter().max()),
    ];
    Measure::sides().into_iter().chain(own).collect()
}

/// Nothing but floor, with the door and the trophy in opposite corners.
pub fn open_grid(width: usize, height: usize) -> Maze {
    let door = Point::new(height - 1, 1);
    let is_inside =
        |at: Point| (1..height - 1).contains(&at.row) && (1..width - 1).contains(&at.column);
    let grid = Grid::from_fn(width, height, |at| at == door || is_inside(at));
    Maze::new(grid, Point::new(1, width - 2)).expect("a valid maze")
}

/// A maze just large enough, with the trophy on the last new cell of so many steps.
fn trophy_after(steps: usize, family: Family) -> Maze {
    let side = ((2 * steps).isqrt() + 8).min(FULL);
    let mut mazes =
        Generator::<Maze>::new(Options::new(side, side).family(family), 1).expect("a valid size");
    let maze = mazes.next().expect("mazes without end");
    let route = if family == Family::Comb {
        maze.walk_route()
    } else {
        maze.shortest_route().unwrap_or_default()
    };
    let (mut unseen, mut at, mut trophy) = (maze.grid().clone(), maze.door(), maze.trophy());
    for way in route.into_iter().take(steps) {
        at = at.step(way);
        if unseen.is_open(at) {
            unseen.set_open(at, false);
            trophy = at;
        }
    }
    Maze::new(maze.grid().clone(), trophy).expect("a valid maze")
}

/// How many cells lie at each distance from the door, up to the trophy's.
fn levels(maze: &Maze) -> Option<Vec<usize>> {
    let (mut unseen, mut level, mut sizes) = (maze.grid().clone(), vec![maze.door()], vec![1]);
    while unseen.is_open(maze.trophy()) {
        level = level.iter().flat_map(|at| Direction::ALL.map(|way| at.step(way))).collect();
        level.retain(|&at| {
            unseen.is_open(at) && {
                unseen.set_open(at, false);
                true
            }
        });
        sizes.push(Some(level.len()).filter(|&size| size > 0)?);
    }
    Some(sizes)
}
