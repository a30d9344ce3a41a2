//! Looks for up to three edits that make a program pass.
//!
//! Each batch on the `agenda` is scanned. An edit that passes the whole pool is put to the `proof`.
//! If none holds, the few edits that cure most each start further batches.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use mazejudge_core::message;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::mistakes::{EXIT_STATUS, MEMORY_ERROR, Mistake, SMALL_COUNTER, TOO_SMALL};
use mazejudge_core::problem::{input, parse_cases};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{PartialCure, Repair};
use mazejudge_core::stress::{Denial, Report};
use mazejudge_mutate::Edit;

use super::agenda::{Agenda, Speed, Task};
use super::builds::{Batch, Builder};
use super::patch::hunks;
use super::pool::Pool;
use super::proof::{Proof, Prover};
use super::scan::{Baseline, Scan, Score};
use super::warnings::warnings;
use crate::failure::{Failure, Result};
use crate::program::{Confinement, Program, clock, opens_files};
use crate::stress::Trial;

/// Each further edit multiplies the time, and makes the repair less likely to be the true one.
const MAX_EDITS: usize = 3;
/// How many of a batch's best edits are each tried with a further one.
const BRANCHES: usize = 3;
/// With fewer failing or passing inputs, an edit could cure half and break none by chance.
const MIN_FAILING: usize = 5;
const MIN_PASSING: usize = 10;
/// These are mostly cured by another size or type, so the slow edits go first.
const ABOUT_DECLARATIONS: [Mistake; 4] = [TOO_SMALL, SMALL_COUNTER, MEMORY_ERROR, EXIT_STATUS];

/// What a search for a repair is given.
pub struct Search<'a> {
    pub builder: &'a Builder,
    pub trial: &'a Trial,
    pub seed: u64,
    pub time: Duration,
    pub jobs: usize,
}

/// A search under way.
struct Explorer<'a, P> {
    search: &'a Search<'a>,
    builder: &'a Builder,
    pool: Pool<P>,
    prover: Prover,
    agenda: Agenda,
    deadline: Duration,
    /// The first quick batch, if it was built ahead.
    prebuilt: Option<Batch>,
    /// Builds are not optimised, which is quicker, unless that hides the bug.
    optimised: bool,
    /// Whether the quick edits have built so far. If not, they are tried as slow ones.
    has_schema: bool,
    partial_cure: Option<PartialCure>,
}

/// What the scan of a batch came to.
enum Scanned {
    Repaired(Repair),
    /// The edits that cure some inputs.
    Partial(Vec<Score>),
}

impl Search<'_> {
    /// `prebuilt` is the batch of quick edits, if that was built ahead. After an interrupt, this
    /// returns what is known.
    pub fn run<P: Judged>(
        &self,
        report: &Report<P>,
        tests: &[Test<P>],
        prebuilt: Option<Batch>,
    ) -> Result<Repair> {
        if let Some(denial) = self.denial_without_edits(report)? {
            return Ok(Repair::Denied(denial));
        }
        let needs_room = report.claims().any(|claim| ABOUT_DECLARATIONS.contains(&claim.mistake));
        let pool = Pool::new(self.trial.rules, report, tests);
        let mut explorer = Explorer {
            search: self,
            builder: self.builder,
            prover: Prover::new(self.trial, pool.rules, self.seed, self.jobs),
            pool,
            agenda: Agenda::new(Vec::new(), if needs_room { Speed::Slow } else { Speed::Quick }),
            deadline: clock::now() + self.time,
            prebuilt,
            optimised: false,
            has_schema: true,
            partial_cure: None,
        };
        let explored = explorer.explore();
        let partial_cure = explorer.partial_cure;
        match explored {
            Ok(Some(repair)) => Ok(repair),
            Ok(None) => Ok(Repair::NotFound {
                is_whole: explorer.has_time(),
                partial_cure,
                warnings: warnings(&self.builder.workspace),
            }),
            Err(Failure::Interrupted) => {
                Ok(Repair::NotFound { is_whole: false, partial_cure, warnings: Vec::new() })
            }
            Err(failure) => Err(failure),
        }
    }

    /// What confinement refuses the program as it is. No edit could then be shown to work.
    fn denial_without_edits<P: Judged>(&self, report: &Report<P>) -> Result<Option<Denial>> {
        let workspace = &self.builder.workspace;
        let is_confined = matches!(workspace.confinement, Confinement::On { .. });
        // Most programs open nothing, and are spared the build.
        if !is_confined || !opens_files(&workspace.source.text) {
            return Ok(None);
        }
        let Some(program) = Program::rebuilt(workspace, workspace.source.bytes.clone())? else {
            return Ok(None);
        };
        let example = input(&parse_cases::<P>(P::WARM_UP)[..1], report.dialect);
        program.run(&example, self.trial.rules.limits, false)?;
        Ok(program.denial().cloned())
    }
}

impl<P: Judged> Explorer<'_, P> {
    fn explore(&mut self) -> Result<Option<Repair>> {
        while self.has_time()
            && let Some(task) = self.agenda.pop()
        {
            if let Some(repair) = self.try_task(&task)? {
                return Ok(Some(repair));
            }
        }
        Ok(None)
    }

    fn try_task(&mut self, task: &Task) -> Result<Option<Repair>> {
        let Some(batch) = self.build(task)? else { return Ok(None) };
        let mut baseline = self.baseline(&batch)?;
        let is_unedited = task.made.is_empty();

        // An edit that was only short of time in its scan may be the whole repair.
        if !is_unedited && !baseline.fails() {
            if let Some(repair) = self.prove(&task.made)? {
                return Ok(Some(repair));
            }
            baseline = self.baseline(&batch)?;
        }

        let shows_the_bug =
            if is_unedited { baseline.fails_an_example(&self.pool) } else { baseline.fails() };
        if !shows_the_bug && !self.optimised {
            self.start_again_optimised(task);
            return Ok(None);
        }

        match self.scan(&batch, baseline)? {
            Scanned::Repaired(repair) => return Ok(Some(repair)),
            Scanned::Partial(scores) => self.add_branches(task, &batch, scores),
        }
        Ok(None)
    }

    /// A bug that shows only under optimisation is undefined behaviour, so declarations go first.
    fn start_again_optimised(&mut self, task: &Task) {
        log::info!("it fails only when it is optimised");
        self.optimised = true;
        self.prebuilt = None;
        self.agenda = Agenda::new(task.made.clone(), Speed::Slow);
    }

    fn add_branches(&mut self, task: &Task, batch: &Batch, mut scores: Vec<Score>) {
        if task.made.len() + 1 >= MAX_EDITS {
            return;
        }
        scores.retain(|score| score.left() < score.failing);
        scores.sort_by_key(Score::rank);
        for (rank, score) in scores.iter().take(BRANCHES).enumerate() {
            self.agenda.add_branch(task, batch.with(score.index), rank, score.broken > 0);
        }
    }

    fn build(&mut self, task: &Task) -> Result<Option<Batch>> {
        self.search.trial.say(&message!("progress-building"));
        let lines: Vec<_> = task.made.iter().map(|edit| self.line(edit)).collect();
        log::info!("{:?} edits on top of those of lines {lines:?}", task.speed);
        if task.speed == Speed::Slow {
            return self.builder.slow(&task.made, self.optimised, self.has_schema);
        }
        let batch = match self.prebuilt.take_if(|_| task.made.is_empty()) {
            Some(batch) => Some(batch),
            None => self.builder.quick(&task.made, self.optimised)?,
        };
        self.has_schema &= batch.is_some();
        Ok(batch)
    }

    /// Proves each edit that passes the pool, until one holds.
    fn scan(&mut self, batch: &Batch, mut baseline: Baseline) -> Result<Scanned> {
        let next = AtomicUsize::new(0);
        let mut partial = Vec::new();
        let mut disproved = None;
        while next.load(Relaxed) < batch.edits.len() && self.has_time() && baseline.fails() {
            let scores = self.score_from(&next, batch, &baseline)?;
            let (passing, others): (Vec<_>, Vec<_>) =
                scores.into_iter().partition(|score| score.left() == 0);
            partial.extend(others);
            self.partial_cure = self.best_partial_cure(batch, &partial).or(self.partial_cure);

            let candidates = passing.iter().map(|score| score.index);
            let Some(index) = candidates.filter(|&index| Some(index) != disproved).min() else {
                continue;
            };
            let edits = self.without_needless(batch.with(index))?;
            if let Some(repair) = self.prove(&edits)? {
                return Ok(Scanned::Repaired(repair));
            }

            // The pool now has the input that failed, so this edit and the later ones are scored again.
            disproved = Some(index);
            next.store(index, Relaxed);
            partial.retain(|score| score.index < index);
            baseline = self.baseline(batch)?;
        }
        Ok(Scanned::Partial(partial))
    }

    fn score_from(
        &self,
        next: &AtomicUsize,
        batch: &Batch,
        baseline: &Baseline,
    ) -> Result<Vec<Score>> {
        let &Search { builder, trial, jobs, .. } = self.search;
        let edits = batch.edits.len();
        let scores =
            Scan { builder, batch, pool: &self.pool, baseline, jobs }.run(next, |done| {
                trial.say(&message!("progress-editing", done, edits));
                self.has_time()
            })?;
        let tried = next.load(Relaxed).min(edits);
        log::info!("{tried} of {edits} edits tried; {} cure something", scores.len());
        Ok(scores)
    }

    /// The line of the first edit that cures most, if it cures enough to be no chance.
    fn best_partial_cure(&self, batch: &Batch, scores: &[Score]) -> Option<PartialCure> {
        let best = scores.iter().min_by_key(|score| score.rank())?;
        let is_strong = batch.made.is_empty()
            && best.broken == 0
            && best.failing >= MIN_FAILING
            && best.passing >= MIN_PASSING
            && 2 * best.cured >= best.failing;
        let line = self.line(&batch.edits[best.index]);
        is_strong.then_some(PartialCure { line, cured: best.cured, failing: best.failing })
    }

    /// The last edit is needed, as the program failed without it. It may make an earlier one needless.
    fn without_needless(&self, mut edits: Vec<Edit>) -> Result<Vec<Edit>> {
        for index in (0..edits.len() - 1).rev() {
            let others = [&edits[..index], &edits[index + 1..]].concat();
            if let Some(batch) = self.builder.plain(&others, self.optimised)?
                && !self.baseline(&batch)?.fails()
            {
                edits = others;
            }
        }
        Ok(edits)
    }

    /// The repair, if these edits hold. An input that they fail joins the pool.
    fn prove(&mut self, edits: &[Edit]) -> Result<Option<Repair>> {
        self.search.trial.say(&message!("progress-proving"));
        let workspace = &self.builder.workspace;
        let source = self.builder.source(edits);
        match self.prover.prove(workspace, &source)? {
            Proof::Holds(cases) => {
                let hunks = hunks(&workspace.source.bytes, &source);
                return Ok(Some(Repair::Fixed { source, hunks, cases }));
            }
            Proof::Fails(input) => self.pool.add(input),
            Proof::Unusable => {}
        }
        log::info!("the edited program does not pass");
        Ok(None)
    }

    fn has_time(&self) -> bool {
        clock::now() < self.deadline
    }

    fn baseline(&self, batch: &Batch) -> Result<Baseline> {
        Baseline::of(self.builder, batch, &self.pool)
    }

    fn line(&self, edit: &Edit) -> usize {
        edit.line(&self.builder.workspace.source.bytes)
    }
}
