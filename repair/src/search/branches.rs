//! Goes through one batch of edits, and keeps the best as versions for further edits.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use mazejudge_base::message;
use mazejudge_runner::{Result, clock};

use super::agenda::Task;
use super::baseline::{Baseline, Score};
use super::proof::Proved;
use super::scan::Scan;
use super::{Job, Search};
use crate::builds::Batch;
use crate::outcome::Suspect;

/// How many of a batch's best edits are each tried with a further one.
const BRANCHES: usize = 3;
/// With no fresh inputs, each edit that is found by search needs this many tests. More edits could
/// fit the tests by accident.
const TESTS_PER_EDIT: usize = 2;

impl Search<'_> {
    /// Proves each edit that passes the pool, until one holds. If none does, the best become versions.
    pub(super) fn scan(
        &mut self,
        task: Task,
        batch: &Batch,
        mut baseline: Baseline,
    ) -> Result<Option<Proved>> {
        let next = AtomicUsize::new(0);
        let mut helping = Vec::new();
        let mut disproved = None;
        while next.load(Relaxed) < batch.candidates.len() && self.has_time() && baseline.fails() {
            let scores = self.score_from(&next, batch, &baseline)?;
            self.note_cures(task, batch, &baseline, &scores);
            let (passing, others): (Vec<_>, Vec<_>) =
                scores.into_iter().partition(|score| score.standing.failing == 0);
            helping.extend(others);
            let candidates =
                passing.iter().map(|score| score.index).filter(|&index| Some(index) != disproved);
            let Some(index) = candidates.min() else { continue };
            if let Some(proved) = self.prove_the_least(batch.with(&batch.candidates[index].edit))? {
                return Ok(Some(proved));
            }
            // The pool now has the input that failed, so this edit and the later ones are scored again.
            baseline = self.baseline(batch)?;
            next.store(index, Relaxed);
            helping.retain(|score| score.index < index);
            helping = self
                .scan_of(batch, &baseline)
                .rescore(best_of(helping).iter().map(|score| score.index))?;
            disproved = Some(index);
        }
        self.add_branches(task, batch, helping);
        Ok(None)
    }

    fn add_branches(&mut self, task: Task, batch: &Batch, scores: Vec<Score>) {
        let harmless = scores
            .iter()
            .filter(|score| score.broken == 0 && score.cured > 0 && batch.made.is_empty());
        if let Some(best) = harmless.min_by(|one, other| one.order(other))
            && self.partial_cure.as_ref().is_none_or(|(left, _)| best.standing.failing < *left)
        {
            self.partial_cure =
                Some((best.standing.failing, batch.candidates[best.index].edit.clone()));
        }
        let most_edits = self
            .job
            .builder
            .hints
            .inputs
            .map_or(usize::MAX, |tests| tests.div_ceil(TESTS_PER_EDIT));
        if self.agenda.depth(task) + 1 >= most_edits {
            return;
        }
        for score in best_of(scores) {
            let made = batch.with(&batch.candidates[score.index].edit);
            self.agenda.add_branch(task, made, score.standing, score.broken > 0);
        }
    }

    /// Only a first edit is evidence. A later one may just make up for an earlier.
    fn note_cures(&mut self, task: Task, batch: &Batch, baseline: &Baseline, scores: &[Score]) {
        if self.agenda.depth(task) > 0 {
            return;
        }
        for score in scores.iter().filter(|score| score.broken == 0 && score.cured > 0) {
            let Some(edit) = batch.with(&batch.candidates[score.index].edit).pop() else {
                continue;
            };
            let line = edit.line(self.job.builder.original());
            self.evidence.note_cure(Suspect {
                line,
                cured: score.cured,
                failing: baseline.failing.len(),
            });
        }
    }

    pub(super) fn scan_of<'a>(&'a self, batch: &'a Batch, baseline: &'a Baseline) -> Scan<'a> {
        Scan {
            builder: self.job.builder,
            batch,
            pool: &self.pool,
            baseline,
            jobs: self.job.trial.jobs,
        }
    }

    fn score_from(
        &self,
        next: &AtomicUsize,
        batch: &Batch,
        baseline: &Baseline,
    ) -> Result<Vec<Score>> {
        let edits = batch.candidates.len();
        let Self { job: Job { trial, .. }, deadline, .. } = *self;
        let scores = self.scan_of(batch, baseline).run(next, |done| {
            (trial.progress)(&message!("progress-editing", done, edits));
            clock::now() < deadline
        })?;
        log::info!(
            "{} of {edits} edits tried; {} help",
            next.load(Relaxed).min(edits),
            scores.len()
        );
        Ok(scores)
    }
}

/// The best few that each do something else.
fn best_of(mut scores: Vec<Score>) -> Vec<Score> {
    scores.retain(Score::is_progress);
    scores.sort_by(Score::order);
    scores.dedup_by_key(|score| score.standing);
    scores.truncate(BRANCHES);
    scores
}
