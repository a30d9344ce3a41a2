//! Scores the edits of a batch, on all jobs.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use mazejudge_runner::Result;
use mazejudge_runner::os::threads::on_each_job;

use super::baseline::{Baseline, Score};
use super::pool::Pool;
use crate::builds::executor::Executor;
use crate::builds::{Batch, Builder};

pub struct Scan<'a> {
    pub builder: &'a Builder,
    pub batch: &'a Batch,
    pub pool: &'a Pool,
    pub baseline: &'a Baseline,
    pub jobs: usize,
}

impl Scan<'_> {
    /// Goes on from the edit `next`, until one passes every input, or none is left, or `goes_on`
    /// says no. It hears of each edit's index.
    pub fn run(
        &self,
        next: &AtomicUsize,
        goes_on: impl Fn(usize) -> bool + Sync,
    ) -> Result<Vec<Score>> {
        let is_found = AtomicBool::new(false);
        let scores = on_each_job(self.jobs, |_| -> Result<Vec<Score>> {
            let mut executor = self.builder.executor(self.batch)?;
            let mut scores = Vec::new();
            while !is_found.load(Relaxed)
                && let index = next.fetch_add(1, Relaxed)
                && index < self.batch.candidates.len()
                && goes_on(index)
            {
                if let Some(score) = self.score(index, &mut executor)? {
                    is_found.fetch_or(score.standing.failing == 0, Relaxed);
                    scores.push(score);
                }
            }
            Ok(scores)
        });
        Ok(scores.into_iter().collect::<Result<Vec<_>>>()?.concat())
    }

    /// Scores these edits again, now that the pool has grown.
    pub fn rescore(&self, indexes: impl IntoIterator<Item = usize>) -> Result<Vec<Score>> {
        let mut executor = self.builder.executor(self.batch)?;
        indexes
            .into_iter()
            .filter_map(|index| self.score(index, &mut executor).transpose())
            .collect()
    }

    fn score(&self, index: usize, executor: &mut Executor) -> Result<Option<Score>> {
        let candidate = &self.batch.candidates[index];
        if self.baseline.suspicion(candidate) == 0.0 {
            return Ok(None);
        }
        let Some(number) = self.builder.choose(self.batch, candidate, executor)? else {
            return Ok(None);
        };
        let score = self.baseline.score(self.pool, executor, number, candidate)?;
        Ok(score.map(|score| Score { index, ..score }))
    }
}
