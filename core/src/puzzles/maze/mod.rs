//! The maze, as each command needs it.

mod check;
pub mod mistakes;
mod scene;
mod suite;
mod validate;

use std::io::{self, Write};

use mazejudge_solver::Puzzle;
use mazejudge_solver::maze::{Maze, Solver, Verdict};
use serde::Serialize;

use crate::answer::Answer;
use crate::problem::Problem;
use crate::sketch::{Redraw, Sketch};

impl Problem for Maze {}

impl Answer for Maze {
    type Solver = Solver;

    fn write_text(
        &self,
        solver: &mut Solver,
        _number: u64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        writeln!(out, "{}", solver.verdict(self))
    }

    fn record(&self, solver: &mut Solver) -> impl Serialize {
        #[derive(Serialize)]
        struct Record {
            verdict: &'static str,
            walked: u64,
            shortest: Option<u64>,
            extra: Option<u64>,
        }
        let outcome = solver.solve(self);
        let (verdict, extra) = match outcome.verdict() {
            Verdict::Equal => ("equal", Some(0)),
            Verdict::Longer(extra) => ("longer", Some(extra)),
            Verdict::Inf => ("inf", None),
            Verdict::Impossible => ("impossible", None),
        };
        Record { verdict, walked: outcome.walked, shortest: outcome.shortest, extra }
    }
}

impl Redraw for Maze {
    fn sketch(&self) -> Sketch {
        let mut grid = self.grid().clone();
        grid.set_open(self.door(), false);
        Sketch { grid, marks: vec![self.trophy(), self.door()] }
    }

    fn redrawn(&self, sketch: Sketch) -> Option<Self> {
        let Sketch { grid, marks } = sketch.with_marks_open()?;
        Self::new(grid, marks[0]).ok()
    }
}
