//! From a failure to its explanation: the order of the experiments.

use super::example::smallest;
use super::inquiry::{
    climb_halls, disagree, gather, leftover, put_to_the_test, take_one_at_a_time, too_slow,
};
use super::report::Explanation;
use super::run::{Ending, Stage, Symptom};
use super::session::{Counterexample, Session};
use crate::cases::shrink::{Failing, Stop, descend};
use crate::cases::source::CaseSource;
use crate::check::reply::Reply;
use crate::diagnose::{Claim, Diagnosis, Grounds, Observation};
use crate::mistakes::probe::Probe;
use crate::mistakes::{FLAKY, LEFTOVER_STATE};

/// Whenever time runs out, the explanation is what is known by then.
pub fn explain<P: Probe>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    probe: &[P],
    found: Counterexample<P>,
) -> Explanation<P> {
    let first_found = found.cases.clone();
    let (example, diagnosis) = match repeats(session, &found, Stage::Confirming) {
        Ok(false) => flaky(session, found),
        _ if matches!(found.symptom, Symptom::Misplaced(_)) => (found, Diagnosis::default()),
        _ => steady(session, source, probe, found),
    };
    Explanation { first_found, ..explanation(session, example, diagnosis) }
}

pub fn explanation<P: Probe>(
    session: &Session<P>,
    example: Counterexample<P>,
    diagnosis: Diagnosis<P>,
) -> Explanation<P> {
    let index = example.blamed().unwrap_or(example.cases.len() - 1);
    let seen = session.observations(&example.cases, &example.run).into_iter().nth(index);
    Explanation {
        blamed: (
            index,
            seen.unwrap_or_else(|| Observation::unanswered(&example.cases[index], Reply::Nothing)),
        ),
        first_found: example.cases.clone(),
        is_degenerate: example.cases.iter().all(P::is_degenerate)
            && session.evidence.wrong().all(|seen| seen.case.is_degenerate()),
        example,
        diagnosis,
        fails_sample: false,
    }
}

/// A time-out has been run twice already.
fn repeats<P: Probe>(
    session: &mut Session<P>,
    found: &Counterexample<P>,
    stage: Stage,
) -> Result<bool, Stop> {
    Ok(found.run.ending.is_time_out()
        || !disagree(found, session.attempt_in(stage, found.cases.clone())?.as_ref()))
}

fn flaky<P: Probe>(
    session: &mut Session<P>,
    found: Counterexample<P>,
) -> (Counterexample<P>, Diagnosis<P>) {
    const TRIES: usize = 3;
    session.stage = Stage::Shrinking;
    let mut fails_at_times = |cases: Vec<P>| {
        let mut runs =
            (0..TRIES).map(|_| session.attempt(cases.clone())).collect::<Result<Vec<_>, _>>()?;
        let Some(failure) = runs.iter_mut().find_map(|run| run.clone()) else { return Ok(None) };
        Ok(runs.iter().any(|run| disagree(&failure, run.as_ref())).then_some(failure))
    };
    let claims = vec![Claim::certain(FLAKY, Grounds::Differs)];
    (descend(found, &mut fails_at_times), Diagnosis { claims, ..Diagnosis::default() })
}

fn steady<P: Probe>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    probe: &[P],
    found: Counterexample<P>,
) -> (Counterexample<P>, Diagnosis<P>) {
    session.stage = Stage::Diagnosing;
    let needs_company = found.cases.len() > 1;
    if needs_company {
        take_one_at_a_time(session);
    } else if matches!(found.run.ending, Ending::TimedOut(_) | Ending::OutOfMemory(_)) {
        let (Ok(()) | Err(Stop)) = climb_halls(session);
    }
    let together = gather(session, probe).ok().flatten();
    let is_tested = session.evidence.wrong().next().is_some() && put_to_the_test(session, source);
    let mut diagnosis = Diagnosis::of(&session.evidence, is_tested);

    session.stage = Stage::Shrinking;
    let is_named = diagnosis.claims.first().is_some_and(|claim| claim.certain);
    let company = needs_company.then(|| found.clone()).or(together);
    let kept = company.and_then(|together| leftover(session, together).ok().flatten());
    if let Some(kept) = &kept
        && repeats(session, kept, Stage::ConfirmingLater) == Ok(false)
    {
        return flaky(session, kept.clone());
    }
    let keeps_state = kept.is_some().then(|| Claim::certain(LEFTOVER_STATE, Grounds::RightAlone));
    if let Some(kept) = kept
        && (!is_named || needs_company && diagnosis.flaws.is_empty())
    {
        diagnosis.put_first(keeps_state);
        return (kept, diagnosis);
    }

    let small = smallest(session, source, &diagnosis, found.clone());
    // Shrinking ran many near misses, and the diagnosis has to account for those too.
    let before = diagnosis.claims.first().map(|claim| claim.mistake);
    diagnosis = Diagnosis::of(&session.evidence, is_tested);
    let is_unchanged = diagnosis.claims.first().map(|claim| claim.mistake) == before;
    let cases = diagnosis
        .example(&session.evidence)
        .filter(|_| !is_unchanged)
        .map(|seen| vec![seen.case.clone()]);
    let stage = if is_named || !small.run.ending.exited() {
        Stage::Confirming
    } else {
        Stage::ConfirmingLater
    };
    let example =
        match session.attempt_in(stage, cases.clone().unwrap_or_else(|| small.cases.clone())) {
            Ok(again) if cases.is_none() && disagree(&small, again.as_ref()) => {
                return flaky(session, small);
            }
            Ok(again) => again.unwrap_or(found),
            Err(Stop) if small.run.ending.is_time_out() => found,
            Err(Stop) => small,
        };
    if !diagnosis.claims.first().is_some_and(|claim| claim.certain)
        && let Some(claim) = too_slow(session, &example)
    {
        diagnosis.pattern = None;
        // What ran out of time says nothing of the other suspects.
        diagnosis.claims.clear();
        diagnosis.put_first([claim]);
    }
    diagnosis.put_before_suspects(keeps_state);
    (example, diagnosis)
}
