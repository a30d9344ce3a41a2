//! Keeps the cases of secret tests out of a report's examples.
//!
//! There are few tiny cases, so shrinking often ends on one that a test has too. A case that is
//! slightly larger, or differs in a cell, mostly shows the same mistake.

use super::minimize::{Example, Subject};
use super::run::Stage;
use super::session::{Attempt, Conventions, Counterexample, Session};
use crate::cases::sketch::{Padding, Sketch};
use crate::diagnose::{Diagnosis, Showing};
use crate::mistakes::model::Model;
use crate::problem::answer::expected_output;

/// A slight change of a larger case would still give the secret away.
const MAX_CELLS: usize = 400;
/// Each try is a run, which may take the whole time limit.
const MAX_TRIES: usize = 12;

/// Puts a similar failure in place of each example that has a secret case, if one is found.
pub fn replace_secret_cases<P: Model>(
    session: &mut Session<P>,
    draft: &Diagnosis<P>,
    examples: &mut [Example<P>],
    is_secret: &dyn Fn(&P) -> bool,
) {
    for example in examples.iter_mut().filter(|example| example.failure.cases.iter().any(is_secret))
    {
        let mut choices: Vec<_> =
            example.failure.cases.iter().map(|case| stand_ins(case, is_secret)).collect();
        for _ in 0..MAX_TRIES {
            let Some(cases) = choices.iter_mut().map(Iterator::next).collect() else { break };
            if let Ok(Some(failure)) = fails_alike(session, draft, example, cases) {
                example.failure = failure;
                break;
            }
        }
    }
}

/// Cases to try in place of this one: itself again and again, if it is no secret.
fn stand_ins<P: Model>(case: &P, is_secret: &dyn Fn(&P) -> bool) -> std::vec::IntoIter<P> {
    let cases = if !is_secret(case) {
        vec![case.clone(); MAX_TRIES]
    } else if case.cells() > MAX_CELLS {
        Vec::new()
    } else {
        let changed =
            neighbours(&case.sketch()).into_iter().filter_map(|sketch| case.redrawn(sketch));
        changed.filter(|changed| !is_secret(changed)).take(MAX_TRIES).collect()
    };
    cases.into_iter()
}

/// The sketch with walls added on a side, or with one cell changed.
fn neighbours(sketch: &Sketch) -> Vec<Sketch> {
    let padded = |size| {
        [[size, 0, 0], [0, size, 0], [0, 0, size], [size, size, 0]]
            .map(|[north, west, east]| sketch.padded(Padding { north, west, east }))
    };
    let flipped = sketch.grid.points().map(|at| {
        let mut flipped = sketch.clone();
        flipped.grid.set_open(at, !sketch.grid.is_open(at));
        flipped
    });
    (1..=2).flat_map(padded).chain(flipped).chain((3..=8).flat_map(padded)).collect()
}

/// The failure on these cases, if it shows what the example does.
fn fails_alike<P: Model>(
    session: &mut Session<P>,
    draft: &Diagnosis<P>,
    Example { subject, failure }: &Example<P>,
    cases: Vec<P>,
) -> Attempt<P> {
    let mistake = match *subject {
        Subject::Convention(_) => return fails_by_form(session, failure, cases),
        Subject::Mistake(mistake) => draft.modelled().find(|&modelled| modelled == mistake),
        Subject::Any => None,
    };
    let found = session.attempt(Stage::Recheck, cases)?;
    let showing = |failure: &Counterexample<P>| {
        let replies = session.observations(&failure.cases, &failure.run);
        replies.iter().map(|seen| draft.showing(mistake, seen)).max().unwrap_or(Showing::NotAtAll)
    };
    Ok(found.filter(|found| {
        found.symptom.verdict() == failure.symptom.verdict() && showing(found) >= showing(failure)
    }))
}

/// A fault of form is forgiven by now, so this run is judged apart. A spelling needs the same answer.
fn fails_by_form<P: Model>(
    session: &mut Session<P>,
    like: &Counterexample<P>,
    cases: Vec<P>,
) -> Attempt<P> {
    if expected_output(&cases) != expected_output(&like.cases) {
        return Ok(None);
    }
    let dialect = session.conventions.dialect;
    let run =
        session.run(Stage::Recheck, &cases, Conventions { dialect, ..Conventions::default() })?;
    let symptom = session.rules.judge(&cases, &run, dialect).err();
    let symptom = symptom.filter(|symptom| symptom.verdict() == like.symptom.verdict());
    Ok(symptom.map(|symptom| Counterexample { cases, symptom, run }))
}
