//! What a program is held to, and the verdict on one run.

use super::denial::Denial;
use super::run::{Ending, Limits, Run};
use crate::check::layout::{Misplaced, misplaced};
use crate::check::{Check, Finding, check};
use crate::language::Message;
use crate::message;
use crate::problem::Dialect;

#[derive(Debug, Clone, Copy)]
pub struct Rules {
    /// Without one, the program's own is found out.
    pub dialect: Option<Dialect>,
    pub canonical: bool,
    /// Whether a layout that a judge calls Presentation Error is a failure.
    pub exact: bool,
    pub limits: Limits,
}

impl Rules {
    /// As a judge does, with nothing forgiven. For a run that passes, gives the fault of layout to
    /// warn of, if it has one.
    pub fn judge<P: Check>(
        &self,
        cases: &[P],
        run: &Run,
        dialect: Dialect,
    ) -> Result<Option<Misplaced>, Symptom<P::Fault>> {
        if run.ending != Ending::Finished {
            return Err(Symptom::Unfinished(run.ending.clone()));
        }
        if let Some(finding) = check(cases, &run.stdout, self.canonical) {
            return Err(Symptom::Wrong(finding));
        }
        // Luogu ignores white space at the end of a line and of the output.
        let is_forgiven = dialect == Dialect::Luogu && !run.stdout.starts_with(char::is_whitespace);
        match misplaced::<P>(&run.stdout) {
            Some(place) if self.exact => Err(Symptom::Misplaced(place)),
            place => Ok(place.filter(|_| !is_forgiven)),
        }
    }
}

/// Why a run is a failure.
#[derive(Debug, Clone, PartialEq)]
pub enum Symptom<Fault> {
    Wrong(Finding<Fault>),
    Misplaced(Misplaced),
    Unfinished(Ending),
}

impl<Fault> Symptom<Fault> {
    /// The verdict's name in reports for programs.
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Wrong(_) => "wrong-answer",
            Self::Misplaced(_) => "presentation-error",
            Self::Unfinished(Ending::TimedOut(_) | Ending::Stalled(_)) => "time-limit",
            Self::Unfinished(Ending::OutOfMemory(_)) => "memory-limit",
            Self::Unfinished(Ending::Flooded(_)) => "output-limit",
            Self::Unfinished(Ending::Denied(
                Denial::TooMuchWritten { .. } | Denial::TooManyFiles { .. },
            )) => "output-limit",
            Self::Unfinished(_) => "crash",
        }
    }

    pub fn messages<P: Check<Fault = Fault>>(&self) -> Vec<Message> {
        let ending = match self {
            Self::Wrong(finding) => return finding.messages::<P>(),
            Self::Misplaced(place) => return vec![place.error()],
            Self::Unfinished(ending) => ending,
        };
        let seconds = |time: &std::time::Duration| time.as_secs_f64().to_string();
        vec![match ending {
            Ending::Finished => message!("ended-with-status", status = 0),
            Ending::Status(status) => message!("ended-with-status", status = *status),
            Ending::Crashed(signal) => message!("ended-with-crash", signal),
            Ending::TimedOut(limit) => message!("ended-with-time-out", seconds = seconds(limit)),
            Ending::Stalled(limit) => message!("ended-waiting", seconds = seconds(limit)),
            Ending::OutOfMemory(limit) => message!("ended-out-of-memory", megabytes = *limit),
            Ending::Denied(denial) => denial.message(),
            Ending::Flooded(limit) => message!("ended-with-flood", megabytes = *limit),
        }]
    }
}
