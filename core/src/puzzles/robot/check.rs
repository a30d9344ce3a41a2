//! Why an answer for the robot is wrong.

use std::fmt;

use mazejudge_solver::robot::{Command, Mission, Solver};

use crate::check::{Check, Submitted, Word};
use crate::prose::{excerpt, plain_number};

#[derive(Debug, Clone)]
pub struct Fault {
    pub expected: i64,
    pub found: Word,
    /// What was found, if it is a number.
    pub seconds: Option<i64>,
    pub best: Solution,
}

/// A best route, or why there is none.
#[derive(Debug, Clone)]
pub enum Solution {
    Route(Vec<Command>),
    StartDoesNotFit,
    GoalDoesNotFit,
    NoWay,
}

pub fn judged_seconds(mission: &Mission, solver: &mut Solver) -> i64 {
    solver.solve(mission).map_or(-1, |seconds| seconds as i64)
}

impl Check for Mission {
    type Fault = Fault;

    fn is_malformed(fault: &Fault) -> bool {
        fault.seconds.is_none()
    }

    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), Fault> {
        let (expected, seconds) = (judged_seconds(self, solver), plain_number(answer.first));
        if seconds == Some(expected) {
            return Ok(());
        }
        Err(Fault {
            expected,
            found: answer.first.into(),
            seconds,
            best: Solution::of(self, solver),
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected `{}`, found {}: ", self.expected, self.found)?;
        let lead = match self.seconds {
            None => return write!(f, "an answer is a plain number of seconds, or -1"),
            Some(found) if (0..self.expected).contains(&found) => {
                "no legal route is that quick; a best one is "
            }
            Some(_) if self.expected > 0 => "the robot gets there with ",
            Some(_) => "",
        };
        write!(f, "{lead}{}", self.best.explain(200))
    }
}

impl Solution {
    pub fn of(mission: &Mission, solver: &mut Solver) -> Self {
        match solver.route(mission) {
            Some(route) => Self::Route(route),
            None if !mission.fits(mission.start()) => Self::StartDoesNotFit,
            None if !mission.fits(mission.goal()) => Self::GoalDoesNotFit,
            None => Self::NoWay,
        }
    }

    pub fn route(&self) -> Option<&[Command]> {
        if let Self::Route(route) = self { Some(route) } else { None }
    }

    /// The commands in at most so many characters, or why there are none.
    pub fn explain(&self, length: usize) -> String {
        match self {
            Self::Route(route) if route.is_empty() => "the start is the goal".into(),
            Self::Route(route) => {
                let commands: Vec<_> = route.iter().take(length).map(Command::to_string).collect();
                excerpt(&commands.join(", "), length)
            }
            Self::StartDoesNotFit => "the robot does not fit on the start".into(),
            Self::GoalDoesNotFit => {
                "the robot does not fit on the goal: it needs four free cells".into()
            }
            Self::NoWay => "no way to the goal is wide enough for the robot".into(),
        }
    }
}
