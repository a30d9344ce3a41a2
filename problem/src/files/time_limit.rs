//! A package seldom states its time limit. It is then a multiple of what its right programs need.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use mazejudge_base::message;
use mazejudge_base::run::{Ending, Limits};
use mazejudge_runner::os::threads::{lock, on_each_job};
use mazejudge_runner::{Failure, Result, failure};

use super::Options;
use super::helpers::Helpers;
use super::test::FileTest;
use crate::Test;

/// A right program that needs more here is left out. It is mostly Python that was meant for PyPy.
const LONGEST_RUN: Duration = Duration::from_secs(20);

pub enum TimeLimit {
    Fixed(Duration),
    /// The slowest run times the multiplier, rounded up to a whole number of steps.
    Measured {
        multiplier: f64,
        step: f64,
    },
}

impl TimeLimit {
    pub fn settle(
        &self,
        helpers: &Helpers,
        right_programs: &[PathBuf],
        tests: &[Arc<FileTest>],
        limits: Limits,
        options: &Options,
    ) -> Result<Duration> {
        let (multiplier, step) = match *self {
            Self::Fixed(time) => return Ok(time),
            Self::Measured { multiplier, step } => (multiplier, step),
        };
        let slowest = slowest_of_all(helpers, right_programs, tests, limits, options.jobs)?;
        let slowest = slowest.ok_or(failure!(
            "the package states no time limit, and has no accepted submission that runs here to \
             measure one by\n  hint: give --time-limit"
        ))?;
        let seconds = (slowest.as_secs_f64() * multiplier / step).ceil().max(1.0) * step;
        (options.tell)(&message!("time-limit-measured", seconds = seconds.to_string()));
        Ok(Duration::from_secs_f64(seconds))
    }
}

fn slowest_of_all(
    helpers: &Helpers,
    programs: &[PathBuf],
    tests: &[Arc<FileTest>],
    limits: Limits,
    jobs: usize,
) -> Result<Option<Duration>> {
    if programs.is_empty() {
        return Ok(None);
    }
    // A program that cannot be built is left out, so this must not fail in there.
    helpers.confinement()?;
    let waiting = Mutex::new(programs.iter());
    let times = on_each_job(jobs.min(programs.len()), |_| {
        let taken = std::iter::from_fn(|| lock(&waiting).next());
        Vec::from_iter(taken.map(|program| slowest_run(helpers, program, tests, limits)))
    });
    let times: Vec<Option<Duration>> = times.into_iter().flatten().collect::<Result<_>>()?;
    Ok(times.into_iter().flatten().max())
}

/// `None` for a program that this machine cannot build, or run to its end.
fn slowest_run(
    helpers: &Helpers,
    path: &Path,
    tests: &[Arc<FileTest>],
    limits: Limits,
) -> Result<Option<Duration>> {
    let helper = match helpers.build(path) {
        Ok(helper) => helper,
        Err(Failure::Interrupted) => return Err(Failure::Interrupted),
        Err(failure) => {
            log::info!("left out of the time limit: {failure}");
            return Ok(None);
        }
    };
    let mut slowest = Duration::ZERO;
    for test in tests.iter().rev() {
        let run = helper.program.run(&test.input()?, limits.with_cpu(LONGEST_RUN), false)?;
        if run.ending != Ending::Finished {
            log::info!("left out of the time limit: {} ends with {:?}", helper.name, run.ending);
            return Ok(None);
        }
        slowest = slowest.max(run.usage.cpu);
    }
    Ok(Some(slowest))
}
