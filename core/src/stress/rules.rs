//! What a program is held to, and the verdict on one run.

use super::denial::Denial;
use super::run::{Ending, Limits, Run};
use crate::check::layout::{Misplaced, misplaced};
use crate::check::{Check, Finding, check};
use crate::language::Message;
use crate::message;
use crate::problem::Dialect;

/// What a program is held to.
#[derive(Debug, Clone, Copy)]
pub struct Rules {
    /// Without one, the program's own is found out.
    pub dialect: Option<Dialect>,
    /// Whether only our own answer is right where several are equally good.
    pub canonical: bool,
    /// Whether a layout that a judge calls Presentation Error is a failure.
    pub exact: bool,
    /// For each run.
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
    /// It ended in order, and its answers are not right.
    Wrong(Finding<Fault>),
    /// Its answers are right, and their layout is not.
    Misplaced(Misplaced),
    /// It did not end with the status 0.
    Unfinished(Ending),
}

/// What a judge would say of a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing failed.
    Accepted,
    /// An answer is wrong, missing or surplus.
    WrongAnswer,
    /// Only its white space is wrong.
    PresentationError,
    /// It ran, or waited, for too long.
    TimeLimit,
    /// It held too much memory.
    MemoryLimit,
    /// It wrote too much.
    OutputLimit,
    /// It did not end in order.
    Crash,
    /// Its source does not build.
    CompileError,
}

impl Verdict {
    /// Each one.
    pub const ALL: [Self; 8] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::PresentationError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::Crash,
        Self::CompileError,
    ];

    /// Its name in reports for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::PresentationError => "presentation-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::Crash => "crash",
            Self::CompileError => "compile-error",
        }
    }
}

impl<Fault> Symptom<Fault> {
    /// What a judge would say of the run.
    pub fn verdict(&self) -> Verdict {
        let ending = match self {
            Self::Wrong(_) => return Verdict::WrongAnswer,
            Self::Misplaced(_) => return Verdict::PresentationError,
            Self::Unfinished(ending) => ending,
        };
        match ending {
            Ending::TimedOut(_) | Ending::Stalled(_) => Verdict::TimeLimit,
            Ending::OutOfMemory(_) => Verdict::MemoryLimit,
            Ending::Flooded(_)
            | Ending::Denied(Denial::TooMuchWritten { .. } | Denial::TooManyFiles { .. }) => {
                Verdict::OutputLimit
            }
            _ => Verdict::Crash,
        }
    }

    /// The sentences that say so.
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::mistakes::measure::Measured;

    /// Whether a run on a case whose answer is 3 passes with a warning, or else its verdict.
    fn judge(stdout: &str, ending: Ending, exact: bool, dialect: Dialect) -> Result<bool, Verdict> {
        let limits = Limits::new(Duration::from_secs(1), 64);
        let rules = Rules { dialect: None, canonical: false, exact, limits };
        let run = Run { stdout: stdout.into(), ending, ..Run::default() };
        let judged = rules.judge(&[Mission::open_grid(3, 3)], &run, dialect);
        judged.map(|warning| warning.is_some()).map_err(|symptom| symptom.verdict())
    }

    #[test]
    fn a_fault_of_layout_is_a_warning_unless_the_judge_is_exact_or_is_luogu() {
        assert_eq!(judge("3\n", Ending::Finished, true, Dialect::Uva), Ok(false));
        assert_eq!(judge("3", Ending::Finished, false, Dialect::Uva), Ok(true));
        assert_eq!(
            judge("3", Ending::Finished, true, Dialect::Uva),
            Err(Verdict::PresentationError)
        );
        assert_eq!(judge("3", Ending::Finished, false, Dialect::Luogu), Ok(false));
        assert_eq!(judge(" 3", Ending::Finished, false, Dialect::Luogu), Ok(true));
    }

    #[test]
    fn a_program_that_only_waits_is_told_so() {
        let idle = Limits::new(Duration::from_millis(100), 64).idle;
        let said = Symptom::Unfinished(Ending::Stalled(idle)).messages::<Mission>();
        assert_eq!(said[0].to_string(), "Time-out: the program waited for over 1.2 s.");
    }

    #[test]
    fn a_right_answer_does_not_excuse_a_bad_ending() {
        let verdict = |ending| judge("3\n", ending, false, Dialect::Uva).unwrap_err().name();
        assert_eq!(verdict(Ending::Status(1)), "crash");
        assert_eq!(verdict(Ending::Stalled(Duration::ZERO)), "time-limit");
        assert_eq!(verdict(Ending::OutOfMemory(64)), "memory-limit");
        assert_eq!(verdict(Ending::Denied(Denial::TooManyFiles { limit: 9 })), "output-limit");
    }
}
