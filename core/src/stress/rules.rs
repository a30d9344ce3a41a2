//! What a program is held to, and the verdict on one run.

use std::time::Duration;

use super::run::{Ending, Run, Symptom};
use crate::check::check;
use crate::check::layout::{Misplaced, misplaced};
use crate::check::reply::Spell;
use crate::problem::Dialect;

#[derive(Debug, Clone, Copy)]
pub struct Rules {
    /// Without one, the program's own is found out.
    pub dialect: Option<Dialect>,
    pub canonical: bool,
    /// Whether a layout that a judge calls Presentation Error is a failure.
    pub exact: bool,
    pub time_limit: Duration,
}

impl Rules {
    /// For a run that passes, the fault of layout to warn of, if it has one.
    pub fn judge<P: Spell>(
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
