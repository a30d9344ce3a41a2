//! The sizes of a box-pushing case that a program may have a limit on.

use mazejudge_solver::push::{Route, Solver, Warehouse};
use mazejudge_solver::{Grid, Point};

use crate::mistakes::measure::MeasureKind::*;
use crate::mistakes::measure::{Measure, Measured};
use crate::problem::Problem;

impl Measured for Warehouse {
    /// It has the box and the target in opposite corners.
    fn open_grid(width: usize, height: usize) -> Self {
        let grid = Grid::from_fn(width, height, |_| true);
        let target = Point::new(height - 1, width - 1);
        let target = if height == 3 { Point::new(1, width - 1) } else { target };
        Warehouse::new(grid, Point::new(0, 0), Point::new(1, 1), target).expect("a valid case")
    }

    fn measures() -> Vec<Measure<Self>> {
        let longest_walk = |case: &Warehouse| {
            measured(case, |route| {
                route.to_string().split(char::is_uppercase).map(str::len).max().unwrap_or(0)
            })
        };
        let own = [
            Measure::new("limit-letters", Count, |case| {
                measured(case, |route| route.moves().len())
            }),
            Measure::new("limit-pushes", Count, |case| measured(case, Route::pushes)),
            Measure::new("limit-walk-between", Rough, longest_walk),
            Measure::new("limit-floor", Rough, |case: &Self| Some(case.open_cells()))
                .on_open_grids(),
        ];
        Measure::sides().into_iter().chain(own).collect()
    }
}

fn measured(case: &Warehouse, size: impl Fn(&Route) -> usize) -> Option<usize> {
    Solver::new().solve(case).map(size)
}
