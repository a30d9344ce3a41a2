//! What a mark needs to know of a program: its dialect, and whether only its form is wrong.
//!
//! A mark must not depend on the machine's speed, so every run here has the full limits.

use super::budget::Budget;
use super::rules::Rules;
use super::run::{Runner, Stage};
use super::session::Session;
use super::{conventions, search};
use crate::cases::shrink::Stop;
use crate::cases::spread;
use crate::mistakes::model::Model;
use crate::mistakes::suite::{KNOWN_MISTAKES, Suite, Test};
use crate::problem::Dialect;

/// A program that answers one case in each run would take minutes for the thousands of some tests.
const MAX_RUNS_IN_TEST: usize = 40;

/// The format that a stress test would give the program.
///
/// # Errors
/// If the runner stops.
pub fn dialect<P: Model + Suite>(runner: &mut dyn Runner, rules: Rules) -> Result<Dialect, Stop> {
    if !P::FORMAT.has_dialects || rules.dialect.is_some() {
        return Ok(rules.dialect.unwrap_or_default());
    }
    Ok(settled::<P>(runner, rules)?.conventions.dialect)
}

/// Whether it passes these tests once its faults of form are forgiven.
///
/// # Errors
/// If the runner stops.
pub fn has_right_answers<P: Model + Suite>(
    runner: &mut dyn Runner,
    rules: Rules,
    tests: &[&Test<P>],
) -> Result<bool, Stop> {
    let session = &mut settled::<P>(runner, Rules { exact: false, ..rules })?;
    for test in tests {
        let batches = session.batches(test.cases.clone());
        let runs =
            if test.name.ends_with(KNOWN_MISTAKES) { batches.len() } else { MAX_RUNS_IN_TEST };
        for batch in spread(&batches, runs) {
            if session.attempt(Stage::Search, batch.clone())?.is_some() {
                return Ok(false);
            }
        }
    }
    // With nothing to forgive, it has failed by chance, or for the size of a whole test.
    let is_of_layout = rules.exact && session.misplaced.is_some();
    Ok(is_of_layout || session.forgiven.iter().any(|forgiven| forgiven.claim.certain))
}

/// A session that knows the program's conventions.
fn settled<P: Model + Suite>(
    runner: &mut dyn Runner,
    rules: Rules,
) -> Result<Session<'_, P>, Stop> {
    let mut session = Session::new(runner, rules, Budget::for_one_of_many());
    session.timer.is_patient = true;
    if search::try_the_sample(&mut session)?.is_some() {
        conventions::find(&mut session)?;
    }
    Ok(session)
}

#[cfg(test)]
mod tests {
    use mazejudge_base::run::{Ending, Run};
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::mistakes::suite::test;
    use crate::stress::fake::*;

    #[test]
    fn a_fault_of_form_is_forgiven_only_if_every_answer_is_right() {
        for (wrong_width, is_forgiven) in [(99, true), (21, false)] {
            let mut fake = Fake::on_cases(move |cases: &[Mission]| Run {
                ending: Ending::Status(1),
                ..answering(cases, |_, case| width(case) == wrong_width)
            });
            let rules = fake.session::<Mission>().rules;
            let found = has_right_answers(&mut fake, rules, &[&test("wide", rooms(20..23))]);
            assert_eq!(found.ok(), Some(is_forgiven));
        }
    }
}
