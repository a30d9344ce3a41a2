//! The robot, as each command needs it.

mod check;
mod scene;
mod suite;
mod validate;

use std::io::{self, Write};

use mazejudge_solver::Puzzle;
use mazejudge_solver::robot::{Command, Mission, Solver};
use serde::Serialize;

use super::Problem;
use crate::answer::Answer;
use crate::pack::Pack;
use crate::stress::{Shrink, Sketch};

impl Problem for Mission {
    const JUDGE_SIDE: usize = 50;
    const TERMINATED: bool = true;
    const HAS_DIALECTS: bool = true;
}

impl Answer for Mission {
    type Solver = Solver;

    fn write_text(
        &self,
        solver: &mut Solver,
        _number: u64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        writeln!(out, "{}", judged_seconds(self, solver))
    }

    fn record(&self, solver: &mut Solver) -> impl Serialize {
        #[derive(Serialize)]
        struct Record {
            verdict: &'static str,
            seconds: Option<usize>,
            commands: Option<Vec<String>>,
        }
        let route = solver.route(self);
        Record {
            verdict: if route.is_some() { "solvable" } else { "impossible" },
            seconds: route.as_ref().map(Vec::len),
            commands: route.map(|route| route.iter().map(Command::to_string).collect()),
        }
    }
}

fn judged_seconds(mission: &Mission, solver: &mut Solver) -> i64 {
    solver.solve(mission).map_or(-1, |seconds| seconds as i64)
}

impl Shrink for Mission {
    fn sketch(&self) -> Sketch {
        Sketch { grid: self.grid().clone(), marks: vec![self.start(), self.goal()] }
    }

    fn redrawn(&self, Sketch { grid, marks }: Sketch) -> Option<Self> {
        Self::new(grid, marks[0], marks[1], self.heading())
            .ok()
            .filter(|mission| mission.fits(mission.start()))
    }
}

impl Pack for Mission {
    const TITLE: &'static str = "The Wide Robot";
    const SOURCE: &'static str = "After UVa 314, Robot";
    const STATEMENT: &'static str = include_str!("../../../kattis/robot.tex");
    const VALIDATOR: &'static str = include_str!("../../../kattis/robot_validator.cpp");
    const REFERENCE: &'static str = mazejudge_reference::ROBOT_SOURCE;
}
