//! Why an answer for the robot is wrong.

use mazejudge_base::language::{Message, Word};
use mazejudge_base::message;
use mazejudge_solver::robot::{Command, Mission, Solver};

use super::route::command_name;
use crate::check::{Check, Submitted, plain_number};
use crate::puzzles::recognise;

/// A longer route would not fit on a line, so it is cut.
const SHOWN_COMMANDS: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct RobotFault {
    pub expected: i64,
    pub found: Word,
    /// What was found, if it is a number.
    pub seconds: Option<i64>,
    pub best: Solution,
}

/// A best route, or why there is none.
#[derive(Debug, Clone, PartialEq)]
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
    type Fault = RobotFault;

    const WORDS: &'static [&'static str] = &["0"];
    const GIVING_UP: &'static [&'static str] = &["-1"];

    fn puzzle_of(output: &str) -> Option<&'static str> {
        recognise::puzzle_of(output)
    }

    fn is_malformed(fault: &RobotFault) -> bool {
        fault.seconds.is_none()
    }

    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), RobotFault> {
        let expected = judged_seconds(self, solver);
        let seconds = plain_number(answer.first);
        if seconds == Some(expected) {
            return Ok(());
        }
        let best = Solution::of(self, solver);
        Err(RobotFault { expected, found: answer.first.into(), seconds, best })
    }

    fn explain(fault: &RobotFault) -> Vec<Message> {
        let heading =
            message!("expected-and-found", expected = fault.expected, found = &fault.found);
        let best = match fault.best.route() {
            Some(route @ [_, ..]) => message!("robot-best-route", commands = listed(route)),
            _ => fault.best.explain(),
        };
        match fault.seconds {
            None => vec![heading, message!("robot-no-answer")],
            Some(found) if (0..fault.expected).contains(&found) => {
                vec![heading, message!("robot-too-quick"), best]
            }
            Some(_) => vec![heading, best],
        }
    }

    fn respell(word: &str) -> Option<String> {
        plain_number(word).map(|_| word.into())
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

    /// The commands, or why there are none.
    pub fn explain(&self) -> Message {
        match self {
            Self::Route(route) if route.is_empty() => message!("robot-start-is-goal"),
            Self::Route(route) => message!("robot-commands", commands = listed(route)),
            Self::StartDoesNotFit => message!("robot-start-does-not-fit"),
            Self::GoalDoesNotFit => message!("robot-goal-does-not-fit"),
            Self::NoWay => message!("robot-no-way"),
        }
    }
}

fn listed(route: &[Command]) -> Vec<Message> {
    let shown = route.iter().take(SHOWN_COMMANDS).map(|&command| command_name(command));
    shown.chain((route.len() > SHOWN_COMMANDS).then(|| Message::verbatim("..."))).collect()
}
