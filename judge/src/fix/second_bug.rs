//! Tests a program with one of its bugs cured, to show the bug that is left.

use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::mistakes::MEMORY_ERROR;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::problem::input;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::SecondBug;
use mazejudge_core::stress::{Report, Rules};
use mazejudge_mutate::Edit;

use super::patch::hunks;
use super::search::Search;
use crate::failure::Result;
use crate::program::Program;

impl Search<'_> {
    /// What fails once the report's own example is cured, if one of these edits does that alone.
    pub(super) fn second_bug<P: Judged>(
        &self,
        report: &Report<P>,
        tests: &[Test<P>],
        edits: &[Edit],
    ) -> Result<Option<SecondBug<P>>> {
        let workspace = &self.builder.workspace;
        let rules = Rules { dialect: Some(report.dialect), ..self.trial.rules };
        let cases = &report.bugs()[0].example.cases;
        for edit in edits.chunks(1) {
            let source = self.builder.source(edit);
            let cure = hunks(&workspace.source.bytes, &source);
            let Some(program) = Program::rebuilt(workspace, source)? else { continue };
            let run = program.run(&input(cases, report.dialect), rules.limits, false)?;
            if rules.judge(cases, &run, report.dialect).is_err() {
                continue;
            }
            let mut left = self.trial.stress(&program, tests, &mut CaseSource::new(self.seed))?;
            left.notes.clear();
            // Its lines are those of the edited source, which the user does not have.
            left.forget_lines();
            return Ok((!left.is_accepted()).then_some(SecondBug { cure, report: left }));
        }
        Ok(None)
    }
}

/// An edit may cure many inputs by chance. It is believed only if a named mistake goes with it, or
/// if what is left is exactly one. An edit that brings an error of memory has only removed a test.
pub fn is_a_true_cure<P: Judged>(before: &Report<P>, after: &Report<P>) -> bool {
    let certain = |report: &Report<P>| -> Vec<_> {
        report.claims().filter(|claim| claim.certain).map(|claim| claim.mistake).collect()
    };
    let is_gone = |&mistake: &_| after.claims().all(|claim| claim.mistake != mistake);
    let named_before = certain(before);
    let named_after = certain(after);
    let adds_an_error =
        named_after.contains(&MEMORY_ERROR) && !named_before.contains(&MEMORY_ERROR);
    let is_progress =
        named_before.iter().any(is_gone) || named_before.is_empty() && !named_after.is_empty();
    is_progress && !adds_an_error
}
