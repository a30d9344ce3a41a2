//! Gives the shrinker a program to run, and a time to stop.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use mazejudge_core::maker::Maker;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::shrink::{Stop, cells, descend, smaller_cases};

use super::trial::{Counterexample, Trial};
use crate::failure::Result;

/// With the default ten seconds of search and two of time limit, a whole run stays under forty.
const SHRINKING_TIME: Duration = Duration::from_secs(22);
/// Fresh cases are given up after so many runs, or so much time, without a smaller failure.
const FRESH_RUNS: usize = 100;
const FRESH_TIME: Duration = Duration::from_secs(4);

pub fn shrink<P: Judged>(
    trial: &Trial,
    maker: &mut Maker,
    found: Counterexample<P>,
) -> Result<Counterexample<P>> {
    let deadline = Instant::now() + SHRINKING_TIME.max(4 * trial.program.time_limit);
    let (symptom, mut failure) = (discriminant(&found.symptom), None);
    let mut fails_alike = |cases: Vec<P>| {
        if failure.is_some() || Instant::now() + trial.program.time_limit >= deadline {
            return Err(Stop);
        }
        trial
            .progress
            .set_message(format!("found a failure; shrinking it to {} cells", cells(&cases)));
        let found = trial.run(cases).map_err(|error| {
            failure = Some(error);
            Stop
        })?;
        Ok(found.filter(|found| discriminant(&found.symptom) == symptom))
    };
    let mut best = descend(found, &mut fails_alike);
    let (mut fruitless_runs, mut since) = (0, Instant::now());
    while fruitless_runs < FRESH_RUNS && since.elapsed() < FRESH_TIME {
        fruitless_runs += 1;
        let batch = trial.batch(&mut smaller_cases(maker, cells(&best.cases)).peekable());
        if !batch.is_empty()
            && let Ok(Some(fresh)) = fails_alike(batch)
        {
            let rival = descend(fresh, &mut fails_alike);
            if cells(&rival.cases) < cells(&best.cases) {
                (best, fruitless_runs, since) = (rival, 0, Instant::now());
            }
        }
    }
    failure.map_or(Ok(best), Err)
}
