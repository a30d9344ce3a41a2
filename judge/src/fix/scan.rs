//! Tries a batch of edits on the pool, dropping each as early as it can be.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use mazejudge_core::cases::spread;
use mazejudge_core::puzzles::Judged;
use mazejudge_mutate::Dialect;

use super::builds::{Batch, Builder};
use super::executor::Executor;
use super::pool::Pool;
use crate::failure::Result;
use crate::os::threads::{lock, on_each_job};

/// Many edits loop for ever. Each gets so many times the program's own time, and a clock tick.
const SLOWDOWN: u32 = 3;
const TICK: Duration = Duration::from_millis(4);
/// Where the program fails, its own time says little, and it gets so many times the reference's.
const UNOPTIMISED: u32 = 4;
const INTERPRETED: u32 = 25;
/// The program itself gets this much besides, as it may clear large arrays.
const FIRST_RUN: Duration = Duration::from_millis(100);
/// An edit must pass so many inputs that passed, and then cure one of so many that failed. Those
/// may cost as much as so many usual runs.
const FIRST_PASSING: usize = 2;
const FIRST_FAILING: usize = 5;
const FIRST_FAILING_RUNS: u32 = 15;
/// One of two bugs may hide the other, so an edit may break one in so many inputs.
const RARE_BREAK: usize = 25;

/// What an edit does to the pool.
#[derive(Debug, Clone, Copy)]
pub struct Score {
    /// In its batch.
    pub index: usize,
    pub cured: usize,
    pub broken: usize,
    /// How many inputs fail without it, and how many pass.
    pub failing: usize,
    pub passing: usize,
}

impl Score {
    /// How many inputs fail with it.
    pub fn left(&self) -> usize {
        self.failing - self.cured + self.broken
    }
}

/// How the program does on the pool before a further edit.
pub struct Baseline {
    /// Whichever has just dropped an edit is first, as it is likely to drop the next.
    passing: Mutex<Vec<usize>>,
    failing: Vec<usize>,
    first_failing: Vec<usize>,
    time_limits: Vec<Duration>,
}

impl Baseline {
    pub fn of<P: Judged>(builder: &Builder, batch: &Batch, pool: &Pool<P>) -> Result<Self> {
        let slowness = if builder.dialect == Dialect::Python { INTERPRETED } else { UNOPTIMISED };
        let (mut executor, mut runs) = (builder.executor(batch)?, Vec::new());
        for index in 0..pool.len() {
            let time = FIRST_RUN + slowness * pool.naive_time(index);
            runs.push(pool.run(&mut executor, 0, index, time)?);
        }
        let mut by_time: Vec<usize> = (0..pool.len()).collect();
        by_time.sort_by_key(|&index| runs[index].1);
        // Hangs are no measure of a usual run.
        let usual = runs[by_time[by_time.len() / 8]].1;
        let time_limit = |index: usize| match runs[index] {
            (true, own) => TICK + SLOWDOWN * own,
            (false, _) => TICK + SLOWDOWN * usual + slowness * pool.naive_time(index),
        };
        let (mut passing, failing): (Vec<usize>, Vec<usize>) =
            by_time.into_iter().partition(|&index| runs[index].0);
        // The quickest inputs are too plain to show much.
        let middle = passing.len() / 2;
        passing.rotate_left(middle);
        let examples = failing.iter().filter(|&&index| index < pool.examples);
        let (mut first_failing, mut cost) = (Vec::new(), Duration::ZERO);
        for &index in examples.chain(spread(&failing, FIRST_FAILING)).take(FIRST_FAILING) {
            cost += runs[index].1;
            if first_failing.is_empty()
                || !first_failing.contains(&index) && cost < FIRST_FAILING_RUNS * usual
            {
                first_failing.push(index);
            }
        }
        log::info!("{} of {} inputs fail; a run takes {usual:.1?}", failing.len(), pool.len());
        let time_limits = (0..pool.len()).map(time_limit).collect();
        Ok(Self { passing: Mutex::new(passing), failing, first_failing, time_limits })
    }

    pub fn fails(&self) -> bool {
        !self.failing.is_empty()
    }

    pub fn fails_an_example<P>(&self, pool: &Pool<P>) -> bool {
        self.failing.iter().any(|&index| index < pool.examples)
    }

    /// `None` for an edit that cures nothing, or breaks much.
    fn score<P: Judged>(
        &self,
        pool: &Pool<P>,
        executor: &mut Executor,
        number: usize,
        index: usize,
    ) -> Result<Option<Score>> {
        let mut passes =
            |input: usize| Ok(pool.run(executor, number, input, self.time_limits[input])?.0);
        let passing = lock(&self.passing).clone();
        let (first, rest) = passing.split_at(FIRST_PASSING.min(passing.len()));
        if any(first, |input| passes(input).map(|passes: bool| !passes))?
            || !any(&self.first_failing, &mut passes)?
        {
            return Ok(None);
        }
        let (mut cured, mut broken) = (0, 0);
        for &input in rest {
            broken += usize::from(!passes(input)?);
            if broken > passing.len() / RARE_BREAK {
                lock(&self.passing).sort_by_key(|&other| other != input);
                return Ok(None);
            }
        }
        for &input in &self.failing {
            cured += usize::from(passes(input)?);
        }
        Ok(Some(Score {
            index,
            cured,
            broken,
            failing: self.failing.len(),
            passing: passing.len(),
        }))
    }
}

fn any(inputs: &[usize], mut holds: impl FnMut(usize) -> Result<bool>) -> Result<bool> {
    let mut results = inputs.iter().map(|&input| holds(input));
    results.find(|held| !matches!(held, Ok(false))).unwrap_or(Ok(false))
}

pub struct Scan<'a, P> {
    pub builder: &'a Builder,
    pub batch: &'a Batch,
    pub pool: &'a Pool<P>,
    pub baseline: &'a Baseline,
    pub jobs: usize,
}

impl<P: Judged> Scan<'_, P> {
    /// Goes on from the edit `next`, until one passes every input, or none is left, or `goes_on`
    /// says no. It hears of each edit's index.
    pub fn run(
        &self,
        next: &AtomicUsize,
        goes_on: impl Fn(usize) -> bool + Sync,
    ) -> Result<Vec<Score>> {
        let is_found = AtomicBool::new(false);
        let work = |_| -> Result<Vec<Score>> {
            let (mut executor, mut scores) = (self.builder.executor(self.batch)?, Vec::new());
            while !is_found.load(Relaxed)
                && let index = next.fetch_add(1, Relaxed)
                && index < self.batch.edits.len()
                && goes_on(index)
            {
                if let Some(number) = self.builder.choose(self.batch, index, &mut executor)?
                    && let Some(score) =
                        self.baseline.score(self.pool, &mut executor, number, index)?
                {
                    is_found.fetch_or(score.left() == 0, Relaxed);
                    scores.push(score);
                }
            }
            Ok(scores)
        };
        let all: Result<Vec<_>> = on_each_job(self.jobs, work).into_iter().collect();
        Ok(all?.concat())
    }
}
