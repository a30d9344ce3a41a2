//! Why an answer for the robot is wrong.

use mazejudge_solver::robot::{Command, Mission, Solver};

use super::judged_seconds;
use crate::check::{Check, Submitted, plain_number};
use crate::prose::{excerpt, quote};

impl Check for Mission {
    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), String> {
        let seconds = judged_seconds(self, solver);
        let why = match plain_number(answer.first) {
            Some(found) if found == seconds => return Ok(()),
            None => "an answer is a plain number of seconds, or -1".into(),
            Some(found) => {
                let route = solver.route(self);
                let lead = match &route {
                    Some(_) if (0..seconds).contains(&found) => {
                        "no legal route is that quick; a best one is "
                    }
                    Some(route) if !route.is_empty() => "the robot gets there with ",
                    _ => "",
                };
                format!("{lead}{}", explain(self, route.as_deref(), 200))
            }
        };
        Err(format!("expected `{seconds}`, found {}: {why}", quote(answer.first)))
    }
}

/// The commands in at most so many characters, or why there are none.
pub fn explain(mission: &Mission, route: Option<&[Command]>, length: usize) -> String {
    match route {
        Some([]) => "the start is the goal".into(),
        Some(route) => {
            excerpt(&route.iter().map(Command::to_string).collect::<Vec<_>>().join(", "), length)
        }
        None if !mission.fits(mission.start()) => "the robot does not fit on the start".into(),
        None if !mission.fits(mission.goal()) => {
            "the robot does not fit on the goal: it needs four free cells".into()
        }
        None => "no way to the goal is wide enough for the robot".into(),
    }
}
