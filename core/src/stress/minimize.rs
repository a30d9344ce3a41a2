//! Makes a small example of each mistake.

use super::gather::observe;
use super::rules::Symptom;
use super::run::Stage;
use super::session::{Attempt, Counterexample, Session};
use crate::cases::shrink::{Stop, cells, descend, smaller_cases};
use crate::cases::source::CaseSource;
use crate::check::Finding;
use crate::diagnose::{Diagnosis, Showing, mixes_up_sides};
use crate::mistakes::model::Model;
use crate::mistakes::{CASE_NUMBER, EXIT_STATUS, FLAKY, LEFTOVER_STATE, Mistake, SPELLING};

/// How often fresh cases are tried, where shrinking has got stuck.
const FRESH_ROUNDS: usize = 3;
/// They have no more cells than this. Those that need a run each are fewer.
const FRESH_CELLS: usize = 400;
const FRESH_ALONE: usize = 30;
/// A slip is mostly seen on a small case at once, and must leave time for the algorithm's example.
const SLIP_TRIALS: usize = 40;
/// A flaky failure is looked for in so many runs of each input.
const FLAKY_TRIES: usize = 3;

pub struct Example<P: Model> {
    pub subject: Subject,
    pub failure: Counterexample<P>,
}

/// What an example shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A mistake of input or output, which was forgiven.
    Convention(Mistake),
    Mistake(Mistake),
    /// A wrong reply, whatever its cause.
    Any,
}

/// Whether two runs of one input ended by themselves, and yet differ.
pub fn disagree<P: Model>(one: &Counterexample<P>, again: Option<&Counterexample<P>>) -> bool {
    one.run.ending.exited()
        && again.is_none_or(|again| again.run.ending.exited() && again.symptom != one.symptom)
}

/// `together` is a failure that needs the cases before it.
pub fn examples<P: Model>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    draft: &Diagnosis<P>,
    found: &Counterexample<P>,
    together: Option<Counterexample<P>>,
) -> Vec<Example<P>> {
    let mut examples = conventions(session);
    let mut add = |subject, failure| examples.push(Example { subject, failure });
    if draft.claims().iter().any(|claim| claim.mistake == FLAKY) {
        add(Subject::Mistake(FLAKY), flaky(session, found.clone()));
        return examples;
    }
    let kept = together.and_then(|together| leftover(session, together).unwrap_or_default());
    let fails_alone = session.evidence.wrong().next().is_some();
    for mistake in draft.modelled() {
        add(Subject::Mistake(mistake), smallest(session, source, draft, Some(mistake), found));
    }
    if draft.modelled().next().is_none() && (fails_alone || kept.is_none()) {
        add(Subject::Any, smallest(session, source, draft, None, found));
    }
    kept.into_iter().for_each(|kept| add(Subject::Mistake(LEFTOVER_STATE), kept));
    examples
}

/// An example of each forgiven mistake. Those of the other kinds were seen on the plainest cases.
pub fn conventions<P: Model>(session: &mut Session<P>) -> Vec<Example<P>> {
    let mut examples = Vec::new();
    for index in 0..session.forgiven.len() {
        let (mistake, start) =
            (session.forgiven[index].0.mistake, session.forgiven[index].1.clone());
        let mut trials =
            if [SPELLING, CASE_NUMBER, EXIT_STATUS].contains(&mistake) { 0 } else { SLIP_TRIALS };
        // The session keeps the smallest run that shows a slip, so each trial only has to look there.
        let failure = descend(start, &mut |cases: Vec<P>| {
            trials += 1;
            if trials > SLIP_TRIALS {
                return Err(Stop);
            }
            session.attempt(Stage::Shrink, cases.clone())?;
            Ok(Some(session.forgiven[index].1.clone()).filter(|shown| shown.cases == cases))
        });
        examples.push(Example { subject: Subject::Convention(mistake), failure });
    }
    examples
}

/// A failure that is as small as time allowed, and shows the mistake if one is given.
fn smallest<P: Model>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    draft: &Diagnosis<P>,
    mistake: Option<Mistake>,
    found: &Counterexample<P>,
) -> Counterexample<P> {
    let mut best: Option<Counterexample<P>> = None;
    for _ in 0..FRESH_ROUNDS {
        let seen = draft.example(mistake, &session.evidence);
        let showing = seen.map_or(Showing::NotAtAll, |seen| draft.showing(mistake, seen));
        let start = seen.map_or_else(|| found.cases.clone(), |seen| vec![seen.case.clone()]);
        let is_ordinary = !start.iter().any(P::is_degenerate);
        // With no name for the mistake, only a failure of the same kind is surely the same one.
        let verdict = draft.claims().is_empty().then(|| found.symptom.verdict());
        // The first example is wanted even if there is no time left to shrink it.
        let mut stage = if best.is_none() { Stage::Confirm } else { Stage::Shrink };
        let mut trial = |cases: Vec<P>| {
            if is_ordinary && cases.iter().any(P::is_degenerate) {
                return Ok(None);
            }
            let failure = session.attempt(std::mem::replace(&mut stage, Stage::Shrink), cases)?;
            Ok(failure.filter(|failure| {
                let replies = session.observations(&failure.cases, &failure.run);
                verdict.is_none_or(|verdict| verdict == failure.symptom.verdict())
                    && (showing == Showing::NotAtAll
                        || replies.iter().any(|seen| draft.showing(mistake, seen) >= showing))
            }))
        };
        if best.as_ref().is_none_or(|best| cells(&start) < cells(&best.cases)) {
            let start =
                trial(start).unwrap_or_default().or_else(|| best.is_none().then(|| found.clone()));
            best = start.map(|start| descend(start, &mut trial)).or(best);
        }
        let Some(best) = best.as_ref().filter(|_| session.evidence.has_answers()) else { break };
        let is_slow = session.is_one_at_a_time() || !best.run.ending.exited();
        let most = if is_slow { FRESH_ALONE } else { usize::MAX };
        let fresh = smaller_cases(source, cells(&best.cases).min(FRESH_CELLS)).take(most);
        observe(session, Stage::Shrink, fresh.collect());
    }
    best.unwrap_or_else(|| found.clone())
}

fn flaky<P: Model>(session: &mut Session<P>, found: Counterexample<P>) -> Counterexample<P> {
    descend(found, &mut |cases: Vec<P>| {
        let runs = (0..FLAKY_TRIES).map(|_| session.attempt(Stage::Shrink, cases.clone()));
        let runs = runs.collect::<Result<Vec<_>, _>>()?;
        let Some(failure) = runs.iter().flatten().next() else { return Ok(None) };
        Ok(runs.iter().any(|run| disagree(failure, run.as_ref())).then(|| failure.clone()))
    })
}

/// Shrinks a failure to the fewest cases, and gives it if each of them is right alone while
/// together they fail again.
fn leftover<P: Model>(session: &mut Session<P>, together: Counterexample<P>) -> Attempt<P> {
    // Swapped sides lose their place in the input, and so spoil the next case too.
    if mixes_up_sides(&session.evidence).is_some() {
        return Ok(None);
    }
    // A program that stops early, or goes on too long, has kept nothing.
    let is_about_state = |found: &Counterexample<P>| {
        matches!(found.symptom, Symptom::Wrong(Finding::Wrong { .. }) | Symptom::Unfinished(_))
    };
    let is_ordinary = !together.cases.iter().any(P::is_degenerate);
    let found = descend(together, &mut |cases: Vec<P>| {
        let may_be_right = |case: &P| {
            session.evidence.of(case).is_none_or(|seen| seen.is_right || !seen.was_first)
        };
        if cases.len() < 2
            || is_ordinary && cases.iter().any(P::is_degenerate)
            || cases.len() == 2 && !cases.iter().all(may_be_right)
        {
            return Ok(None);
        }
        let Some(found) = session.attempt(Stage::Shrink, cases)?.filter(is_about_state) else {
            return Ok(None);
        };
        Ok((found.cases.len() > 2 || all_right_alone(session, &found.cases)?).then_some(found))
    });
    Ok((found.cases.len() > 1 && is_about_state(&found) && all_right_alone(session, &found.cases)?)
        .then_some(found))
}

fn all_right_alone<P: Model>(session: &mut Session<P>, cases: &[P]) -> Result<bool, Stop> {
    for case in cases.iter().rev() {
        let is_right = match session.evidence.of(case).filter(|seen| seen.was_first) {
            Some(seen) => seen.is_right,
            None => session.attempt(Stage::Confirm, vec![case.clone()])?.is_none(),
        };
        if !is_right {
            return Ok(false);
        }
    }
    Ok(true)
}
