//! Tests a program with one of its bugs cured, to show the bug that is left.

use mazejudge_base::report::{Claim, MEMORY_ERROR, Report};
use mazejudge_problem::Trial;
use mazejudge_runner::{Program, Result};

use super::Job;
use super::pool::Pool;
use crate::edits::{Edit, apply};
use crate::outcome::SecondBug;
use crate::patch::hunks;

/// What fails once the report's own example is cured, if one of these edits does that alone.
pub fn second_bug(
    Job { builder, problem, trial, .. }: Job,
    pool: &Pool,
    edits: &[Edit],
) -> Result<Option<SecondBug>> {
    let example = &pool.entries[0];
    for edit in edits.chunks(1) {
        let source = apply(builder.original(), edit);
        let cure = hunks(builder.original(), &source);
        let Some(program) = Program::rebuilt(&builder.workspace, source)? else { continue };
        if !example.test.judge(&program.run(&example.input, trial.limits, false)?)?.is_accepted() {
            continue;
        }
        // Its lines are those of the edited source, which the user does not have.
        let left = problem.stress(&program, &Trial { quotes_source: false, ..trial })?;
        return Ok((!left.is_accepted())
            .then(|| SecondBug { cure, report: Report { notes: Vec::new(), ..left } }));
    }
    Ok(None)
}

/// An edit may cure many inputs by chance, and may blur a mistake until it has no name. So it is
/// believed only if what is left has a name, or if it changes a line that the lost name quoted.
pub fn is_a_true_cure(before: &Report, left: &SecondBug) -> bool {
    let [before, after] = [before, &left.report].map(|report| Vec::from_iter(report.claims()));
    cures(&before, &left.lines(), &after)
}

/// Whether a change of these lines is a cure, by the claims before and after it.
fn cures(before: &[&Claim], lines: &[usize], after: &[&Claim]) -> bool {
    let names = |claims: &[&Claim]| -> Vec<_> {
        claims.iter().filter(|claim| claim.certain).map(|claim| claim.id).collect()
    };
    let named_before = names(before);
    let named_after = names(after);
    // Such an edit has only removed a test.
    if named_after.contains(&MEMORY_ERROR) && !named_before.contains(&MEMORY_ERROR) {
        return false;
    }
    let is_left_named = !named_after.is_empty();
    if named_before.is_empty() {
        return is_left_named;
    }
    let is_gone = |claim: &Claim| after.iter().all(|left| left.id != claim.id);
    let is_edited = |claim: &Claim| claim.lines.iter().any(|line| lines.contains(line));
    before
        .iter()
        .any(|claim| claim.certain && is_gone(claim) && (is_left_named || is_edited(claim)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXTRA_OUTPUT: &str = "extra-output";
    const SIDES_SWAPPED: &str = "sides-swapped";

    /// A certain claim that quotes line 7.
    fn named(id: &'static str) -> Claim {
        Claim { id, certain: true, sentences: Vec::new(), lines: vec![7], cure: None }
    }

    #[test]
    fn a_name_that_is_lost_shows_a_cure_only_on_its_own_line() {
        let first = named(EXTRA_OUTPUT);
        assert!(cures(&[&first], &[7], &[]));
        assert!(!cures(&[&first], &[8], &[]));
    }

    #[test]
    fn another_name_shows_a_cure_unless_it_is_an_error_of_memory() {
        let [first, second, error] = [EXTRA_OUTPUT, SIDES_SWAPPED, MEMORY_ERROR].map(named);
        assert!(cures(&[&first], &[8], &[&second]));
        assert!(cures(&[], &[8], &[&second]));
        assert!(!cures(&[&first], &[7], &[&first, &second]));
        assert!(!cures(&[&first], &[7], &[&error]));
        assert!(!cures(&[], &[8], &[]));
    }
}
