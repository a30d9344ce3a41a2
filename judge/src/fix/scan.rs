//! Tries a batch of edits on the pool, dropping each as early as it can be.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use mazejudge_core::cases::spread;
use mazejudge_core::puzzles::Judged;
use mazejudge_mutate::{Dialect, Kind};
use mazejudge_runner::Result;
use mazejudge_runner::os::threads::{lock, on_each_job};

use super::builds::{Batch, Builder};
use super::executor::Executor;
use super::pool::{Pool, Tried};

/// Many edits loop for ever. So a run may take only this multiple of the program's own time, and one
/// tick of the kernel's clock.
const SLOWDOWN: u32 = 3;
const TICK: Duration = Duration::from_millis(4);
/// Where the program fails, its own time says little. It gets a multiple of the naive reference's.
const UNOPTIMISED_FACTOR: u32 = 4;
const INTERPRETED_FACTOR: u32 = 25;
/// The program itself gets this much besides, as it may clear large arrays.
const FIRST_RUN: Duration = Duration::from_millis(100);
/// Most edits break an input at once, so an edit must first keep a few passing ones.
const SCREENING_PASSING: usize = 2;
/// Then it must cure one of a few failing ones, which together cost a bounded number of usual runs.
const SCREENING_FAILING: usize = 5;
const SCREENING_COST_IN_RUNS: u32 = 15;
/// One of two bugs may hide the other, so an edit may break one input in this many.
const INPUTS_PER_BREAK: usize = 25;

/// What an edit does to the pool.
#[derive(Debug, Clone, Copy)]
pub struct Score {
    /// In its batch.
    pub index: usize,
    pub cured: usize,
    pub broken: usize,
    /// How many inputs fail without it.
    pub failing: usize,
}

impl Score {
    /// How many inputs fail with it.
    pub fn left(&self) -> usize {
        self.failing - self.cured + self.broken
    }

    /// Lower is better. Of two edits that do as well, a person would sooner write the earlier.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.left(), self.index)
    }
}

/// How the program does on the pool before a further edit. Inputs are known by their index there.
pub struct Baseline {
    /// Whichever has just dropped an edit is first, as it is likely to drop the next.
    passing: Mutex<Vec<usize>>,
    failing: Vec<usize>,
    /// The few failing inputs that an edit must cure one of.
    screening: Vec<usize>,
    time_limits: Vec<Duration>,
    /// An input with a longer limit is too slow to be tried first.
    cheap: Duration,
}

impl Baseline {
    pub fn of<P: Judged>(builder: &Builder, batch: &Batch, pool: &Pool<P>) -> Result<Self> {
        let is_interpreted = matches!(builder.dialect, Dialect::Python | Dialect::Java);
        let factor = if is_interpreted { INTERPRETED_FACTOR } else { UNOPTIMISED_FACTOR };
        let mut executor = builder.executor(batch)?;
        let mut runs = Vec::new();
        for index in 0..pool.len() {
            let limit = FIRST_RUN + factor * pool.naive_time(index);
            runs.push(pool.run(&mut executor, 0, index, limit)?);
        }

        let mut by_time: Vec<usize> = (0..pool.len()).collect();
        by_time.sort_by_key(|&index| runs[index].cpu);
        // Most of the runs may be hangs, so the usual time is taken from among the quickest.
        let usual = runs[by_time[by_time.len() / 8]].cpu;
        // A right search may do far more work than the one that it replaces.
        let has_rewrites = batch.edits.iter().any(|edit| edit.kind == Kind::Rewrite);
        let time_limit = |index: usize| match runs[index] {
            _ if has_rewrites => FIRST_RUN + SLOWDOWN * usual + factor * pool.naive_time(index),
            Tried { passed: true, cpu } => TICK + SLOWDOWN * cpu,
            Tried { passed: false, .. } => {
                TICK + SLOWDOWN * usual + factor * pool.naive_time(index)
            }
        };
        let time_limits = (0..pool.len()).map(time_limit).collect();

        let (mut passing, failing): (Vec<usize>, Vec<usize>) =
            by_time.into_iter().partition(|&index| runs[index].passed);
        // The quickest inputs are too plain to show much.
        let middle = passing.len() / 2;
        passing.rotate_left(middle);
        log::info!("{} of {} inputs fail; a run takes {usual:.1?}", failing.len(), pool.len());
        let screening = screening_inputs(&failing, pool.examples, &runs, usual);
        let cheap = TICK + SCREENING_COST_IN_RUNS * usual;
        Ok(Self { passing: Mutex::new(passing), failing, screening, time_limits, cheap })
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
        let mut passes = |input: usize| -> Result<bool> {
            Ok(pool.run(executor, number, input, self.time_limits[input])?.passed)
        };
        let passing = lock(&self.passing).clone();
        let (first, rest) = passing.split_at(SCREENING_PASSING.min(passing.len()));
        if any(first, |input| Ok(!passes(input)?))? || !any(&self.screening, &mut passes)? {
            return Ok(None);
        }

        let mut broken = 0;
        for &input in rest {
            broken += usize::from(!passes(input)?);
            if broken > passing.len() / INPUTS_PER_BREAK {
                if self.time_limits[input] <= self.cheap {
                    lock(&self.passing).sort_by_key(|&other| other != input);
                }
                return Ok(None);
            }
        }
        let mut cured = 0;
        for &input in &self.failing {
            cured += usize::from(passes(input)?);
        }
        let failing = self.failing.len();
        Ok(Some(Score { index, cured, broken, failing }))
    }
}

/// The report's own examples, and then a spread of the other failing inputs, while they are cheap.
fn screening_inputs(
    failing: &[usize],
    examples: usize,
    runs: &[Tried],
    usual: Duration,
) -> Vec<usize> {
    let examples = failing.iter().filter(|&&index| index < examples);
    let mut chosen = Vec::new();
    let mut cost = Duration::ZERO;
    for &index in examples.chain(spread(failing, SCREENING_FAILING)).take(SCREENING_FAILING) {
        cost += runs[index].cpu;
        let is_cheap = cost < SCREENING_COST_IN_RUNS * usual;
        if chosen.is_empty() || is_cheap && !chosen.contains(&index) {
            chosen.push(index);
        }
    }
    chosen
}

fn any(inputs: &[usize], mut holds: impl FnMut(usize) -> Result<bool>) -> Result<bool> {
    for &input in inputs {
        if holds(input)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// One pass through a batch, on all jobs.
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
            let mut executor = self.builder.executor(self.batch)?;
            let mut scores = Vec::new();
            while !is_found.load(Relaxed)
                && let index = next.fetch_add(1, Relaxed)
                && index < self.batch.edits.len()
                && goes_on(index)
            {
                if let Some(score) = self.score(index, &mut executor)? {
                    is_found.fetch_or(score.left() == 0, Relaxed);
                    scores.push(score);
                }
            }
            Ok(scores)
        };
        let all: Result<Vec<_>> = on_each_job(self.jobs, work).into_iter().collect();
        Ok(all?.concat())
    }

    /// Scores these edits again, now that the pool has grown.
    pub fn rescore(&self, indexes: impl IntoIterator<Item = usize>) -> Result<Vec<Score>> {
        let mut executor = self.builder.executor(self.batch)?;
        let again = indexes.into_iter().map(|index| self.score(index, &mut executor).transpose());
        again.flatten().collect()
    }

    fn score(&self, index: usize, executor: &mut Executor) -> Result<Option<Score>> {
        match self.builder.choose(self.batch, index, executor)? {
            Some(number) => self.baseline.score(self.pool, executor, number, index),
            None => Ok(None),
        }
    }
}
