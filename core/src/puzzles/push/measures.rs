//! The sizes of a box-pushing case that a program may have a limit on.

use mazejudge_solver::push::{Route, Solver, Warehouse};
use mazejudge_solver::{Grid, Point, Puzzle};

use crate::mistakes::TOO_SMALL;
use crate::mistakes::model::{Ladder, Measure};
use crate::problem::Problem;

const FULL: usize = Warehouse::JUDGE_SIDE;

pub const MEASURES: &[Measure<Warehouse>] = &[
    Measure {
        name: "widths",
        of: |case| measured(case, |_| case.grid().width()),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: Some(Ladder { rungs: [3, FULL], case: |width| open_grid(width, 3) }),
    },
    Measure {
        name: "heights",
        of: |case| measured(case, |_| case.grid().height()),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: Some(Ladder { rungs: [3, FULL], case: |height| open_grid(3, height) }),
    },
    Measure {
        name: "sides",
        of: |case| measured(case, |_| case.longest_side()),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: Some(Ladder { rungs: [3, FULL], case: |side| open_grid(side, side) }),
    },
    Measure {
        name: "numbers of letters",
        of: |case| measured(case, |route| route.moves().len()),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: None,
    },
    Measure {
        name: "numbers of pushes",
        of: |case| measured(case, Route::pushes),
        giving_up: TOO_SMALL,
        is_rough: false,
        ladder: None,
    },
    Measure {
        name: "walks between two pushes",
        of: |case| {
            measured(case, |route| {
                route.to_string().split(char::is_uppercase).map(str::len).max().unwrap_or(0)
            })
        },
        giving_up: TOO_SMALL,
        is_rough: true,
        ladder: None,
    },
    Measure {
        name: "numbers of floor cells",
        of: |case| Some(case.grid().points().filter(|&at| case.grid().is_open(at)).count()),
        giving_up: TOO_SMALL,
        is_rough: true,
        ladder: Some(Ladder { rungs: [3, FULL], case: |side| open_grid(side, side) }),
    },
];

fn measured(case: &Warehouse, size: impl Fn(&Route) -> usize) -> Option<usize> {
    Solver::new().solve(case).map(size)
}

/// Nothing but floor, with the box and the target in opposite corners.
pub fn open_grid(width: usize, height: usize) -> Warehouse {
    let (grid, target) =
        (Grid::from_fn(width, height, |_| true), Point::new(height - 1, width - 1));
    let target = if height == 3 { Point::new(1, width - 1) } else { target };
    Warehouse::new(grid, Point::new(0, 0), Point::new(1, 1), target).expect("a valid case")
}
