//! The robot, as each command needs it.

mod bounds;
mod check;
mod diagnosis;
mod flawed;
mod measures;
mod mistakes;
pub mod route;
mod scene;
mod suite;
mod validate;

use std::io::{self, Write};

use mazejudge_solver::Puzzle;
use mazejudge_solver::robot::{Command, Mission, Solver};
use serde::Serialize;

use self::check::judged_seconds;
use crate::cases::sketch::{Redraw, Sketch};
use crate::problem::Problem;
use crate::problem::answer::{Answer, Format, write_number_line, write_record};

impl Problem for Mission {
    fn is_degenerate(&self) -> bool {
        self.start() == self.goal()
    }

    fn naive_microseconds(&self) -> u64 {
        10 + self.cells() as u64
    }

    fn keeps_the_statement(&self) -> bool {
        self.fits(self.start()) && self.has_goal_inside()
    }
}

impl Answer for Mission {
    type Solver = Solver;

    fn queue(&self, solver: &mut Solver, format: Format, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct RobotRecord {
            verdict: &'static str,
            seconds: Option<usize>,
            commands: Option<Vec<String>>,
        }
        if format == Format::Text {
            return write_number_line(judged_seconds(self, solver), out);
        }
        let route = solver.route(self);
        let record = RobotRecord {
            verdict: if route.is_some() { "solvable" } else { "impossible" },
            seconds: route.as_ref().map(Vec::len),
            commands: route.map(|route| route.iter().map(Command::to_string).collect()),
        };
        write_record(&record, out)
    }
}

impl Redraw for Mission {
    const MARKS_CORNERS: bool = true;

    fn sketch(&self) -> Sketch {
        Sketch { grid: self.grid().clone(), marks: vec![self.start(), self.goal()] }
    }

    fn redrawn(&self, Sketch { grid, marks }: Sketch) -> Option<Self> {
        Self::new(grid, marks[0], marks[1], self.heading()).ok().filter(Self::keeps_the_statement)
    }
}
