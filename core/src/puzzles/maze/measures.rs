//! The sizes of a maze that a program may have a limit on.

use mazejudge_gen::{Family, Generator, Options};
use mazejudge_solver::maze::{Maze, Solver};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use super::mistakes::WALK_CUT_SHORT;
use crate::mistakes::TOO_SMALL;
use crate::mistakes::model::{Ladder, Measure};
use crate::problem::Problem;

const FULL: usize = Maze::JUDGE_SIDE;

pub const MEASURES: &[Measure<Maze>] = &[
    Measure {
        name: "widths",
        of: |maze| (!maze.is_degenerate()).then(|| maze.grid().width()),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: Some(Ladder { rungs: [3, FULL], case: |width| open_grid(width, 4) }),
    },
    Measure {
        name: "heights",
        of: |maze| (!maze.is_degenerate()).then(|| maze.grid().height()),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: Some(Ladder { rungs: [3, FULL], case: |height| open_grid(4, height) }),
    },
    Measure {
        name: "sides",
        of: |maze| (!maze.is_degenerate()).then(|| maze.longest_side()),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: Some(Ladder { rungs: [3, FULL], case: |side| open_grid(side, side) }),
    },
    Measure {
        name: "walks",
        of: |maze| {
            Some(Solver::new().solve(maze))
                .filter(|outcome| outcome.found_trophy)
                .map(|outcome| outcome.walked as usize)
        },
        giving_up: WALK_CUT_SHORT,
        is_rough: false,
        ladder: Some(Ladder {
            rungs: [1, 120_000],
            case: |steps| trophy_after(steps, Family::Comb),
        }),
    },
    Measure {
        name: "shortest paths",
        of: |maze| Solver::new().solve(maze).shortest.map(|steps| steps as usize),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: Some(Ladder {
            rungs: [1, 45_000],
            case: |steps| trophy_after(steps, Family::Spiral),
        }),
    },
    Measure {
        name: "numbers of cells searched",
        of: |maze| Some(levels(maze)?.iter().sum()),
        giving_up: TOO_SMALL,
        is_rough: true,
        ladder: Some(Ladder { rungs: [3, FULL], case: |side| open_grid(side, side) }),
    },
    Measure {
        name: "numbers of cells in the queue",
        of: |maze| levels(maze)?.into_iter().max(),
        giving_up: TOO_SMALL,
        is_rough: true,
        ladder: None,
    },
];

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
