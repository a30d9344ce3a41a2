//! Runs a program on many inputs until it fails, then makes the failing input small.

mod process;
mod report;
mod shrink;
mod trial;

use std::time::{Duration, Instant};

use mazejudge_core::maker::Maker;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::suite::{Test, all_tests, test};

use crate::failure::Result;
pub use process::Program;
use report::Tally;
pub use report::{write_counterexample, write_tally};
pub use trial::{Counterexample, Trial};

/// A program that takes one case a run would otherwise spend all its time on the first test.
const RUNS_PER_TEST: usize = 12;

pub enum Conclusion<P: Judged> {
    Passed(Tally),
    Failed(Counterexample<P>),
}

pub fn stress<P: Judged>(trial: &Trial, seed: u64, duration: Duration) -> Result<Conclusion<P>> {
    let mut maker = Maker::new(seed);
    let (started, mut tally) = (Instant::now(), Tally::default());
    let edge_cases = edge_batches(trial, &mut maker);
    let random = (0..).map(|round| random_batch(trial, &mut maker, round));
    let mut found = None;
    for batch in edge_cases.into_iter().chain(random) {
        trial.progress.set_message(format!(
            "{} cases passed; trying {}",
            tally.total(),
            batch.name
        ));
        let cases = batch.cases.len();
        found = trial.run(batch.cases)?;
        tally.add(&batch.name, cases);
        if found.is_some() || started.elapsed() >= duration {
            break;
        }
    }
    match found {
        Some(found) => shrink::shrink(trial, &mut maker, found).map(Conclusion::Failed),
        None => Ok(Conclusion::Passed(tally)),
    }
}

/// The first batch of every test, then the second of each, and so on.
fn edge_batches<P: Judged>(trial: &Trial, maker: &mut Maker) -> Vec<Test<P>> {
    let mut batches = Vec::new();
    for Test { name, cases } in all_tests::<P>(maker) {
        let mut cases = cases.into_iter().peekable();
        let split = std::iter::from_fn(|| cases.peek().is_some().then(|| trial.batch(&mut cases)));
        batches.extend(split.take(RUNS_PER_TEST).map(|batch| test(&name, batch)).enumerate());
    }
    batches.sort_by_key(|&(turn, _)| turn);
    batches.into_iter().map(|(_, batch)| batch).collect()
}

fn random_batch<P: Judged>(trial: &Trial, maker: &mut Maker, round: usize) -> Test<P> {
    let (tiny, full) = (P::MIN_SIDE + 4, P::JUDGE_SIDE);
    let sizes =
        [(P::MIN_SIDE, tiny), (tiny, 2 * tiny), (tiny, full / 2), (full / 2, full), (full, full)];
    let (least, most) = sizes[round % sizes.len()];
    let draws = std::iter::repeat_with(|| {
        let (width, height) = (maker.between(least, most), maker.between(least, most));
        maker.any(width, height)
    });
    let name = if least == most {
        format!("random {most}x{most}")
    } else {
        format!("random up to {most}x{most}")
    };
    test(name, trial.batch(&mut draws.flatten().peekable()))
}
