//! What a search reports when it ends.

use mazejudge_runner::{Failure, Result};

use super::proof::Proved;
use super::second_bug::{is_a_true_cure, second_bug};
use super::{Job, Search};
use crate::edits::apply;
use crate::outcome::{Found, Lead, Repair};
use crate::patch::hunks;

impl Search<'_> {
    pub(super) fn with_repair(self, Proved { edits, cases }: Proved) -> Result<Found> {
        let Job { builder, report, .. } = self.job;
        let source = apply(builder.original(), &edits);
        let hunks = hunks(builder.original(), &source);
        let repair =
            Repair::Fixed { source, hunks, cases, has_only_tests: builder.hints.inputs.is_some() };
        let mut left = None;
        if edits.len() > report.bugs().len() {
            left = unless_interrupted(second_bug(self.job, &self.pool, &edits))?;
        }
        // The report tells the two cures apart by their lines.
        Ok(Found { second_bug: left.filter(|left| left.lines() != repair.lines()), repair })
    }

    pub(super) fn without_repair(self, is_whole: bool) -> Result<Found> {
        let Job { builder, report, .. } = self.job;
        let cure = Vec::from_iter(self.partial_cure.map(|(_, edit)| edit));
        let left = unless_interrupted(second_bug(self.job, &self.pool, &cure))?;
        let left = left.filter(|left| is_a_true_cure(report, left));
        let lead = match &left {
            Some(left) => Some(Lead::PartialCure(left.cure.clone())),
            None => Some(self.evidence.suspects())
                .filter(|suspects| !suspects.is_empty())
                .map(Lead::Suspects),
        };
        let warnings = builder.lang.language().warnings(&builder.workspace);
        // A report of several bugs has shown the second already.
        let second_bug = left.filter(|_| report.bugs().len() == 1);
        Ok(Found { repair: Repair::NotFound { is_whole, lead, warnings }, second_bug })
    }
}

/// An interrupt ends the search, and what is known by then is still reported.
pub(super) fn unless_interrupted<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    match result {
        Err(Failure::Interrupted) => Ok(None),
        other => other,
    }
}
