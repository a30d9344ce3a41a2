//! Box pushing, as each command needs it.

mod check;
mod diagnosis;
mod flawed;
mod letters;
mod measures;
mod mistakes;
pub mod replay;
mod scene;
mod suite;

use std::io::{self, Write};

use mazejudge_solver::Puzzle;
use mazejudge_solver::push::{Solver, Warehouse};
use serde::Serialize;

use self::check::IMPOSSIBLE;
use self::letters::{Letters, is_always_short, plan};
use crate::cases::sketch::{Redraw, Sketch};
use crate::problem::Problem;
use crate::problem::answer::{Answer, Format, NUMBER, Refusal, write_record};
use crate::validate::Validate;

impl Problem for Warehouse {
    fn naive_microseconds(&self) -> u64 {
        20 + 3 * (self.open_cells() as u64).pow(2)
    }
}

impl Answer for Warehouse {
    type Solver = Solver;

    fn queue(&self, solver: &mut Solver, format: Format, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct PushRecord<'a> {
            verdict: &'static str,
            pushes: Option<u64>,
            walks: Option<u64>,
            route: Option<Letters<'a>>,
        }
        let plan = plan(self, solver)?;
        if format == Format::Json {
            let record = PushRecord {
                verdict: if plan.is_some() { "solvable" } else { "impossible" },
                pushes: plan.as_ref().map(|plan| plan.pushes),
                walks: plan.as_ref().map(|plan| plan.walks),
                route: plan.map(Letters::of),
            };
            return write_record(&record, out);
        }
        out.write_all(b"Maze #")?;
        out.write_all(&[NUMBER, b'\n'])?;
        match plan.map(Letters::of) {
            Some(route) => route.try_for_each_chunk(|letters| out.write_all(letters))?,
            None => out.write_all(IMPOSSIBLE.as_bytes())?,
        }
        out.write_all(b"\n\n")
    }

    fn is_answerable(&self, solver: &mut Solver) -> Result<(), Refusal> {
        if is_always_short(self.cells()) { Ok(()) } else { plan(self, solver).map(drop) }
    }
}

impl Validate for Warehouse {}

impl Redraw for Warehouse {
    fn sketch(&self) -> Sketch {
        let marks = vec![self.walker(), self.box_start(), self.target()];
        Sketch { grid: self.grid().clone(), marks }
    }

    fn redrawn(&self, sketch: Sketch) -> Option<Self> {
        let Sketch { grid, marks } = sketch.with_marks_open()?;
        Self::new(grid, marks[0], marks[1], marks[2]).ok()
    }
}
