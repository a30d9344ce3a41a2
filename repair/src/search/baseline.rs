//! How a program does on the pool before a further edit, and how an edit is scored against that.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use mazejudge_runner::Result;
use mazejudge_runner::os::threads::lock;

use super::pool::{Pool, Tried};
use crate::builds::executor::Executor;
use crate::builds::{Batch, Builder, Candidate};
use crate::edits::{Difference, Kind};

/// Many edits loop for ever. So a run may take only this multiple of the program's own time, and one
/// tick of the kernel's clock.
const SLOWDOWN: u32 = 3;
const TICK: Duration = Duration::from_millis(4);
/// The program itself gets this much besides, as it may clear large arrays.
const FIRST_RUN: Duration = Duration::from_millis(100);
/// Noting each line makes a Python program up to this many times as slow.
const TRACING_SLOWDOWN: u32 = 10;
/// Most edits break an input at once, so an edit must first keep a few passing ones.
const SCREENING_PASSING: usize = 2;
/// Then it must help one of a few failing ones, which together cost a bounded number of usual runs.
const SCREENING_FAILING: usize = 4;
const SCREENING_COST_IN_RUNS: u32 = 15;
/// One of two bugs may hide the other, so an edit may break one input in this many.
const INPUTS_PER_BREAK: usize = 25;
/// A smaller change of distance is rounding.
const NEGLIGIBLE: f64 = 1e-6;

/// How a program does on the whole pool. Less is better.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Standing {
    pub failing: usize,
    pub distance: f64,
}

/// What an edit does to the pool.
#[derive(Debug, Clone, Copy)]
pub struct Score {
    /// In its batch.
    pub index: usize,
    pub standing: Standing,
    pub cured: usize,
    pub broken: usize,
    /// How many inputs still fail, and are further from their answers.
    pub worsened: usize,
}

impl Score {
    /// Of two edits that do as well, a person would sooner write the earlier.
    pub fn order(&self, other: &Self) -> std::cmp::Ordering {
        let Standing { failing, distance } = self.standing;
        let by_standing =
            failing.cmp(&other.standing.failing).then(distance.total_cmp(&other.standing.distance));
        by_standing.then(self.index.cmp(&other.index))
    }

    pub fn is_progress(&self) -> bool {
        self.cured > self.broken || self.broken == 0 && self.worsened == 0
    }
}

pub struct Baseline {
    pub runs: Vec<Tried>,
    /// For each input, the lines that it runs, if they are known.
    lines: Vec<Option<HashSet<usize>>>,
    /// Whichever has just dropped an edit is first, as it is likely to drop the next.
    passing: Mutex<Vec<usize>>,
    /// The examples, and then the others in an order that spreads the first few over all.
    pub failing: Vec<usize>,
    time_limits: Vec<Duration>,
    /// An input that takes longer is too slow to be tried first.
    cheap: Duration,
}

impl Baseline {
    pub fn of(builder: &Builder, batch: &Batch, pool: &Pool) -> Result<Self> {
        let needed: Vec<Duration> = pool
            .entries
            .iter()
            .map(|entry| builder.slowness() * entry.test.time_needed())
            .collect();
        let mut executor = builder.executor(batch)?;
        let notes_lines = batch.candidates.iter().any(|candidate| !candidate.lines.is_empty());
        let mut runs = Vec::new();
        let mut lines = Vec::new();
        for (index, entry) in pool.entries.iter().enumerate() {
            let run = pool.run(&mut executor, 0, index, FIRST_RUN + needed[index])?;
            // A run that has been stopped is only slow to watch again. It may come to any line.
            let time = (TICK + TRACING_SLOWDOWN * run.cpu).min(FIRST_RUN + needed[index]);
            let is_watched = notes_lines && run.cpu < FIRST_RUN;
            lines.push(
                is_watched
                    .then(|| executor.lines_run(&entry.input, pool.limits_within(time)))
                    .flatten(),
            );
            runs.push(run);
        }

        let mut by_time: Vec<usize> = (0..runs.len()).collect();
        by_time.sort_by_key(|&index| runs[index].cpu);
        // Most of the runs may be hangs, so the usual time is taken from among the quickest.
        let usual = runs[by_time[by_time.len() / 8]].cpu;
        // A right search may do far more work than the one that it replaces.
        let has_rewrites =
            batch.candidates.iter().any(|candidate| candidate.edit.kind == Kind::Rewrite);
        let time_limits = runs.iter().zip(needed).map(|(run, needed)| match run {
            _ if has_rewrites => FIRST_RUN + SLOWDOWN * usual + needed,
            Tried { passed: true, cpu, .. } => TICK + SLOWDOWN * *cpu,
            Tried { output: Some(_), cpu, .. } => TICK + SLOWDOWN * usual.max(*cpu) + needed,
            Tried { output: None, .. } => TICK + SLOWDOWN * usual + needed,
        });
        let time_limits = time_limits.collect();

        let (mut passing, failing): (Vec<usize>, Vec<usize>) =
            by_time.into_iter().partition(|&index| runs[index].passed);
        // The quickest inputs are too plain to show much.
        let middle = passing.len() / 2;
        passing.rotate_left(middle);
        log::info!("{} of {} inputs fail; a run takes {usual:.1?}", failing.len(), runs.len());
        let failing = spread_out(failing, pool.examples);
        let cheap = TICK + SCREENING_COST_IN_RUNS * usual;
        Ok(Self { runs, lines, passing: Mutex::new(passing), failing, time_limits, cheap })
    }

    pub fn fails(&self) -> bool {
        !self.failing.is_empty()
    }

    pub fn standing(&self) -> Standing {
        Standing {
            failing: self.failing.len(),
            distance: self.runs.iter().map(|run| run.distance).sum(),
        }
    }

    /// The failing runs that ended in order.
    pub fn differences(&self, pool: &Pool) -> Vec<Difference> {
        let outputs = self
            .failing
            .iter()
            .filter_map(|&input| Some((input, self.runs[input].output.clone()?)));
        outputs
            .map(|(input, actual)| Difference {
                actual,
                expected: pool.entries[input].answer.clone(),
            })
            .collect()
    }

    fn reaches(&self, input: usize, candidate: &Candidate) -> bool {
        let lines = self.lines[input].as_ref().filter(|_| !candidate.lines.is_empty());
        lines.is_none_or(|run| candidate.lines.iter().any(|line| run.contains(line)))
    }

    /// Ochiai's measure, from 0 to 1: it is high where the failing inputs run, and the passing ones do not.
    pub fn suspicion(&self, candidate: &Candidate) -> f64 {
        let all = (0..self.runs.len()).filter(|&input| self.reaches(input, candidate)).count();
        let failing = self.failing.iter().filter(|&&input| self.reaches(input, candidate)).count();
        failing as f64 / ((self.failing.len() * all) as f64).sqrt().max(1.0)
    }

    pub fn rerun(
        &self,
        pool: &Pool,
        executor: &mut Executor,
        number: usize,
        input: usize,
    ) -> Result<Tried> {
        pool.run(executor, number, input, self.time_limits[input])
    }

    /// `None` for an edit that helps nothing, or breaks much. It is run only on inputs that reach it.
    pub fn score(
        &self,
        pool: &Pool,
        executor: &mut Executor,
        number: usize,
        candidate: &Candidate,
    ) -> Result<Option<Score>> {
        let reaching = |inputs: &[usize]| {
            Vec::from_iter(inputs.iter().copied().filter(|&input| self.reaches(input, candidate)))
        };
        let passing = reaching(&lock(&self.passing));
        let failing = reaching(&self.failing);
        let mut attempt = Attempt {
            baseline: self,
            pool,
            executor,
            number,
            distances: vec![None; self.runs.len()],
        };
        let (first, rest) = passing.split_at(SCREENING_PASSING.min(passing.len()));
        for &input in first {
            if attempt.distance(input)? > 0.0 {
                return Ok(None);
            }
        }
        if !attempt.helps_one_of(&failing)? {
            return Ok(None);
        }
        let mut broken = 0;
        for &input in rest {
            broken += usize::from(attempt.distance(input)? > 0.0);
            if broken > passing.len() / INPUTS_PER_BREAK {
                if self.time_limits[input] <= self.cheap {
                    lock(&self.passing).sort_by_key(|&other| other != input);
                }
                return Ok(None);
            }
        }
        let mut cured = 0;
        let mut worsened = 0;
        for &input in &failing {
            let distance = attempt.distance(input)?;
            cured += usize::from(distance == 0.0);
            worsened += usize::from(distance > self.runs[input].distance + NEGLIGIBLE);
        }
        let distances =
            attempt.distances.iter().zip(&self.runs).map(|(new, old)| new.unwrap_or(old.distance));
        let standing =
            Standing { failing: self.failing.len() - cured + broken, distance: distances.sum() };
        Ok(Some(Score { index: 0, standing, cured, broken, worsened }))
    }
}

/// The runs of one edit so far.
struct Attempt<'a> {
    baseline: &'a Baseline,
    pool: &'a Pool,
    executor: &'a mut Executor,
    number: usize,
    distances: Vec<Option<f64>>,
}

impl Attempt<'_> {
    fn distance(&mut self, input: usize) -> Result<f64> {
        if let Some(known) = self.distances[input] {
            return Ok(known);
        }
        let tried = self.baseline.rerun(self.pool, self.executor, self.number, input)?;
        Ok(*self.distances[input].insert(tried.distance))
    }

    /// Tries the first few of these failing inputs, while they are cheap.
    fn helps_one_of(&mut self, failing: &[usize]) -> Result<bool> {
        let mut cost = Duration::ZERO;
        for (count, &input) in failing.iter().take(SCREENING_FAILING).enumerate() {
            let before = &self.baseline.runs[input];
            cost += before.cpu;
            if (count == 0 || cost < self.baseline.cheap)
                && self.distance(input)? < before.distance - NEGLIGIBLE
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The examples, then a few from all over the list, and then the rest.
fn spread_out(failing: Vec<usize>, examples: usize) -> Vec<usize> {
    let step = failing.len().div_ceil(SCREENING_FAILING).max(1);
    let mut numbered: Vec<(usize, usize)> = failing.into_iter().enumerate().collect();
    numbered.sort_by_key(|&(place, input)| (input >= examples, place % step));
    numbered.into_iter().map(|(_, input)| input).collect()
}
