//! Makes a small example of the mistake that was named.

use super::run::Stage;
use super::session::{Counterexample, Session};
use crate::cases::shrink::{Stop, cells, descend, smaller_cases};
use crate::cases::source::CaseSource;
use crate::diagnose::Diagnosis;
use crate::mistakes::probe::Probe;

/// How often fresh cases are tried, where shrinking has got stuck.
const FRESH_ROUNDS: usize = 3;
const FRESH_ALONE: usize = 30;

/// A failure like `found` that is as small as time allowed, and shows the first mistake named.
pub fn smallest<P: Probe>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    diagnosis: &Diagnosis<P>,
    found: Counterexample<P>,
) -> Counterexample<P> {
    session.stage = Stage::Shrinking;
    let (mut best, mut is_shrunk) = (found, false);
    for _ in 0..FRESH_ROUNDS {
        let seen = diagnosis
            .example(&session.evidence)
            .map(|seen| (seen.case.clone(), diagnosis.shown_by(seen)));
        let quality = seen.as_ref().map_or(0, |&(_, quality)| quality);
        // With no name for the mistake, only a failure of the same kind is surely the same one.
        let verdict = diagnosis.claims.is_empty().then(|| best.symptom.verdict());
        let is_ordinary = !seen.as_ref().map_or(&best.cases[0], |(case, _)| case).is_degenerate();
        let mut trial = |cases: Vec<P>| {
            if is_ordinary && cases.iter().any(P::is_degenerate) {
                return Ok(None);
            }
            Ok(session.attempt(cases)?.filter(|found| {
                let shows = || {
                    session
                        .observations(&found.cases, &found.run)
                        .iter()
                        .any(|seen| diagnosis.shown_by(seen) >= quality)
                };
                verdict.is_none_or(|verdict| verdict == found.symptom.verdict())
                    && (quality == 0 || shows())
            }))
        };
        let start = seen.filter(|(case, _)| !is_shrunk || case.cells() < cells(&best.cases));
        match start.map_or(Ok(None), |(case, _)| trial(vec![case])) {
            Ok(Some(start)) => best = descend(start, &mut trial),
            Ok(None) if !is_shrunk => best = descend(best, &mut trial),
            Ok(None) => {}
            Err(Stop) => break,
        }
        is_shrunk = true;
        let most = if session.is_one_at_a_time() || !best.run.ending.exited() {
            FRESH_ALONE
        } else {
            usize::MAX
        };
        let fresh = smaller_cases(source, cells(&best.cases).min(400)).take(most);
        if session.observe(fresh).is_err() {
            break;
        }
    }
    best
}
