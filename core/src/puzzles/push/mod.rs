//! Box pushing, as each command needs it.

mod check;
mod diagnosis;
mod flawed;
mod measures;
mod mistakes;
mod replay;
mod scene;
mod suite;

use std::io::{self, Write};

use mazejudge_solver::Puzzle;
use mazejudge_solver::push::{Route, Solver, Warehouse};
use serde::Serialize;

use self::check::IMPOSSIBLE;
use crate::answer::Answer;
use crate::problem::Problem;
use crate::sketch::{Redraw, Sketch};
use crate::validate::Validate;

impl Problem for Warehouse {
    fn naive_microseconds(&self) -> u64 {
        let open = self.grid().points().filter(|&at| self.grid().is_open(at)).count() as u64;
        20 + 3 * open * open
    }
}

impl Answer for Warehouse {
    type Solver = Solver;

    fn write_text(&self, solver: &mut Solver, number: u64, out: &mut impl Write) -> io::Result<()> {
        match solver.solve(self) {
            Some(route) => write!(out, "Maze #{number}\n{route}\n\n"),
            None => write!(out, "Maze #{number}\n{IMPOSSIBLE}\n\n"),
        }
    }

    fn record(&self, solver: &mut Solver) -> impl Serialize {
        #[derive(Serialize)]
        struct Record {
            verdict: &'static str,
            pushes: Option<usize>,
            walks: Option<usize>,
            route: Option<String>,
        }
        let route = solver.solve(self);
        Record {
            verdict: if route.is_some() { "solvable" } else { "impossible" },
            pushes: route.map(Route::pushes),
            walks: route.map(Route::walks),
            route: route.map(Route::to_string),
        }
    }
}

impl Validate for Warehouse {}

impl Redraw for Warehouse {
    fn sketch(&self) -> Sketch {
        Sketch {
            grid: self.grid().clone(),
            marks: vec![self.walker(), self.box_start(), self.target()],
        }
    }

    fn redrawn(&self, sketch: Sketch) -> Option<Self> {
        let Sketch { grid, marks } = sketch.with_marks_open()?;
        Self::new(grid, marks[0], marks[1], marks[2]).ok()
    }
}
