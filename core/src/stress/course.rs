//! The course of a stress test: the sample, the search, and the explanation.

use super::explain::{explain, explanation};
use super::opening::examine;
use super::report::{Conclusion, Explanation, Report};
use super::rules::Rules;
use super::run::{Runner, Stage};
use super::search::{Tally, failure, narrow, random_batch, schedule};
use super::session::{Counterexample, Session};
use crate::cases::shrink::Stop;
use crate::cases::source::CaseSource;
use crate::diagnose::{Diagnosis, Evidence};
use crate::mistakes::probe::Probe;
use crate::mistakes::suite::{KNOWN_MISTAKES, Suite, Test, test};
use crate::problem::parse_cases;

/// Runs the sample, then `tests`, then random cases from `source`.
///
/// # Errors
/// If the runner stops a required run before any has failed.
pub fn stress<P: Probe + Suite>(
    runner: Runner,
    rules: Rules,
    tests: &[Test<P>],
    source: &mut CaseSource,
) -> Result<Report<P>, Stop> {
    let (mut session, mut tally, mut around) =
        (Session::new(runner, rules), Tally::default(), Vec::new());
    let mut first = opening_failure(&mut session, &mut tally)?;
    if first.is_some() {
        let dialect = session.dialect;
        session.stage = Stage::Diagnosing;
        let (Ok(()) | Err(Stop)) = examine(&mut session, &mut around);
        if session.dialect != dialect {
            let allowances = std::mem::take(&mut session.allowances);
            (session.stage, session.evidence, tally) =
                (Stage::Required, Evidence::default(), Tally::default());
            first = opening_failure(&mut session, &mut tally)?;
            session.allowances = allowances;
        }
    }
    let fails_sample = first.is_some() && tally.total() == 0;
    let probe =
        tests.iter().find(|test| test.name == KNOWN_MISTAKES).map_or(&[][..], |test| &test.cases);
    let failed = |session: &Session<P>, explanation| Report {
        dialect: session.dialect,
        conclusion: Conclusion::Failed(Box::new(Explanation { fails_sample, ..explanation })),
    };

    if let Some(found) = first.take_if(|_| !around.is_empty()) {
        let again = session.attempt_strictly(found.cases.clone());
        let mut explanation =
            explanation(&session, again.ok().flatten().unwrap_or(found), Diagnosis::default());
        if around.iter().all(|claim| claim.certain) {
            (session.stage, session.evidence) = (Stage::Diagnosing, Evidence::default());
            explanation.diagnosis =
                look_behind(&mut session, source, tests, probe).unwrap_or_default();
        }
        explanation.diagnosis.put_first(around);
        return Ok(failed(&session, explanation));
    }
    let found = match first {
        Some(found) => narrow(&mut session, found)?,
        None => None,
    };
    let found = match found {
        Some(found) => Some(found),
        None => search(&mut session, source, tests, &mut tally)?,
    };
    let Some(found) = found else {
        let conclusion =
            Conclusion::Passed { tally, usage: session.usage, misplaced: session.misplaced };
        return Ok(Report { dialect: session.dialect, conclusion });
    };
    let explanation = explain(&mut session, source, probe, found);
    Ok(failed(&session, explanation))
}

fn opening_failure<P: Probe + Suite>(
    session: &mut Session<P>,
    tally: &mut Tally,
) -> Result<Option<Counterexample<P>>, Stop> {
    let mut batches = vec![test("sample", parse_cases(P::SAMPLE))];
    batches.extend(
        session.batches(parse_cases(P::WARM_UP)).into_iter().map(|batch| test("warm-up", batch)),
    );
    for Test { name, cases } in batches {
        let count = cases.len();
        if let Some(found) = session.attempt(cases)? {
            return Ok(Some(found));
        }
        tally.add(&name, count);
    }
    Ok(None)
}

fn search<P: Probe>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    tests: &[Test<P>],
    tally: &mut Tally,
) -> Result<Option<Counterexample<P>>, Stop> {
    let [required, spare] = schedule(session, tests);
    let (mut required, mut spare) = (required.into_iter(), spare.into_iter());
    for round in 0.. {
        let next = required.next();
        session.stage = if next.is_some() { Stage::Required } else { Stage::Searching };
        let Test { name, cases } =
            next.or_else(|| spare.next()).unwrap_or_else(|| random_batch(session, source, round));
        // Batches may have been made smaller since this one was planned.
        for batch in session.batches(cases) {
            let count = batch.len();
            match failure(session, batch) {
                Ok(None) => tally.add(&name, count),
                Err(Stop) if session.stage == Stage::Searching => return Ok(None),
                found => return found,
            }
        }
    }
    Ok(None)
}

/// With the mistakes around the algorithm forgiven, looks for one in it.
fn look_behind<P: Probe>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    tests: &[Test<P>],
    probe: &[P],
) -> Result<Diagnosis<P>, Stop> {
    let [required, _] = schedule(session, tests);
    for Test { cases, .. } in required {
        if let Some(found) = session.attempt(cases)?.filter(|found| found.run.ending.exited())
            && let Some(found) = narrow(session, found)?
        {
            return Ok(explain(session, source, probe, found).diagnosis);
        }
    }
    Ok(Diagnosis::default())
}
