//! Tests a program with one of its bugs cured, to show the bug that is left.

use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::diagnose::{Claim, Clue};
use mazejudge_core::mistakes::MEMORY_ERROR;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::problem::input;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::SecondBug;
use mazejudge_core::stress::{Report, Rules};
use mazejudge_mutate::Edit;
use mazejudge_runner::{Program, Result};

use super::patch::hunks;
use super::search::Search;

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

/// An edit may cure many inputs by chance, and may blur a mistake until it has no name. So it is
/// believed only if what is left has a name, or if it changes a line that the lost name quoted.
pub fn is_a_true_cure<P: Judged>(before: &Report<P>, left: &SecondBug<P>) -> bool {
    let [before, after] = [before, &left.report].map(|report| Vec::from_iter(report.claims()));
    cures(&before, &left.lines(), &after)
}

/// Whether a change of these lines is a cure, by the claims before and after it.
fn cures(before: &[&Claim], lines: &[usize], after: &[&Claim]) -> bool {
    let names = |claims: &[&Claim]| -> Vec<_> {
        claims.iter().filter(|claim| claim.certain).map(|claim| claim.mistake).collect()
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
    let is_gone = |claim: &Claim| after.iter().all(|left| left.mistake != claim.mistake);
    let is_edited = |claim: &Claim| {
        claim.clue.iter().flat_map(Clue::line_numbers).any(|line| lines.contains(&line))
    };
    before
        .iter()
        .any(|claim| claim.certain && is_gone(claim) && (is_left_named || is_edited(claim)))
}

#[cfg(test)]
mod tests {
    use mazejudge_base::language::Message;
    use mazejudge_core::diagnose::Grounds;
    use mazejudge_core::mistakes::{EXTRA_OUTPUT, Mistake, SIDES_SWAPPED};

    use super::*;

    /// A certain claim that quotes line 7.
    fn named(mistake: Mistake) -> Claim {
        let says = Message::verbatim("");
        let clue = Clue {
            says,
            lines: vec![mazejudge_base::run::SourceLine {
                file: String::new(),
                number: 7,
                code: String::new(),
            }],
            contradicts: false,
        };
        Claim {
            mistake,
            certain: true,
            grounds: Grounds::Wraps { bits: 8, wrong: 1 },
            clue: Some(clue),
        }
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
