//! What a program is held to, and the verdict on one run.

use mazejudge_base::language::Message;
use mazejudge_base::run::{Ending, Limits, Run, Verdict};

use crate::check::layout::{Misplaced, misplaced};
use crate::check::{Check, Finding, check};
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

impl<Fault> Symptom<Fault> {
    /// What a judge would say of the run.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Wrong(_) => Verdict::WrongAnswer,
            Self::Misplaced(_) => Verdict::PresentationError,
            Self::Unfinished(ending) => ending.verdict(),
        }
    }

    /// The sentences that say so.
    pub fn messages<P: Check<Fault = Fault>>(&self) -> Vec<Message> {
        match self {
            Self::Wrong(finding) => finding.messages::<P>(),
            Self::Misplaced(place) => vec![place.error()],
            Self::Unfinished(ending) => vec![ending.message()],
        }
    }
}
