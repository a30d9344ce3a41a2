//! Looks for up to three edits that make a program pass.
//!
//! Each batch on the `agenda` is scanned. An edit that passes the whole pool is put to the `proof`.
//! If none holds, the few edits that cure most each start further batches.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use mazejudge_base::message;
use mazejudge_base::run::Denial;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::problem::{input, parse_cases};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{Repair, SecondBug};
use mazejudge_core::stress::Report;
use mazejudge_mutate::{Edit, tidied};
use mazejudge_runner::{Confinement, Failure, Program, Result, clock, opens_files};

use super::agenda::{Agenda, Family, Task};
use super::builds::{Batch, Builder};
use super::guide::Guide;
use super::patch::hunks;
use super::pool::Pool;
use super::proof::{Proof, Prover};
use super::scan::{Baseline, Scan, Score};
use super::second_bug::is_a_true_cure;
use super::warnings::warnings;
use crate::stress::Trial;

/// Each further edit multiplies the time, and makes the repair less likely to be the true one.
const MAX_EDITS: usize = 3;
/// How many of a batch's best edits are each tried with a further one.
const BRANCHES: usize = 3;

/// What a search for a repair is given.
pub struct Search<'a> {
    pub builder: &'a Builder,
    pub trial: &'a Trial,
    pub seed: u64,
    pub time: Duration,
    pub jobs: usize,
}

/// What a search came to.
pub struct Found<P: Judged> {
    pub repair: Repair,
    pub second_bug: Option<SecondBug<P>>,
}

/// Edits that have passed a whole stress test.
struct Proved {
    edits: Vec<Edit>,
    cases: usize,
}

/// A search under way.
struct Explorer<'a, P> {
    search: &'a Search<'a>,
    builder: &'a Builder,
    pool: Pool<P>,
    prover: Prover,
    guide: Guide,
    agenda: Agenda,
    deadline: Duration,
    /// The first quick batch, if it was built ahead.
    prebuilt: Option<Batch>,
    /// Builds are not optimised, which is quicker, unless that hides the bug.
    optimised: bool,
    /// Whether the quick edits have built so far. If not, they are tried as slow ones.
    has_schema: bool,
    /// The single edit that leaves the fewest inputs failing, and breaks none.
    partial_cure: Option<(usize, Edit)>,
}

/// What the scan of a batch came to.
enum Scanned {
    Repaired(Proved),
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
    ) -> Result<Found<P>> {
        if let Some(denial) = self.denial_without_edits(report)? {
            return Ok(Found { repair: Repair::Denied(denial), second_bug: None });
        }
        let guide = Guide::of(report);
        let pool = Pool::new(self.trial.rules, report, tests);
        let mut explorer = Explorer {
            search: self,
            builder: self.builder,
            prover: Prover::new(self.trial, pool.rules, self.seed, self.jobs),
            pool,
            agenda: Agenda::new(&[], guide.first),
            guide,
            deadline: clock::now() + self.time,
            prebuilt,
            optimised: false,
            has_schema: true,
            partial_cure: None,
        };
        let explored = explorer.explore();
        let is_whole = explored.is_ok() && explorer.has_time();
        if let Some(proved) = unless_interrupted(explored)? {
            return self.with_repair(proved, report, tests);
        }
        let cure = Vec::from_iter(explorer.partial_cure.map(|(_, edit)| edit));
        let second_bug = unless_interrupted(self.second_bug(report, tests, &cure))?;
        let second_bug = second_bug.filter(|left| is_a_true_cure(report, left));
        let partial_cure = second_bug.as_ref().map(|left| left.cure.clone()).unwrap_or_default();
        // A report of several bugs has shown the second already.
        let second_bug = second_bug.filter(|_| report.bugs().len() == 1);
        let warnings = warnings(&self.builder.workspace);
        Ok(Found { repair: Repair::NotFound { is_whole, partial_cure, warnings }, second_bug })
    }

    fn with_repair<P: Judged>(
        &self,
        Proved { edits, cases }: Proved,
        report: &Report<P>,
        tests: &[Test<P>],
    ) -> Result<Found<P>> {
        let source = self.builder.source(&edits);
        let hunks = hunks(&self.builder.workspace.source.bytes, &source);
        let mut second_bug = None;
        if edits.len() > report.bugs().len() {
            second_bug = unless_interrupted(self.second_bug(report, tests, &edits))?;
        }
        let repair = Repair::Fixed { source, hunks, cases };
        // The report tells the two cures apart by their lines.
        let second_bug = second_bug.filter(|left| left.lines() != repair.lines());
        Ok(Found { repair, second_bug })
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

/// The indexes of the best few edits before this one.
fn best_before(index: usize, mut scores: Vec<Score>) -> impl Iterator<Item = usize> {
    scores.retain(|score| score.index < index);
    scores.sort_by_key(Score::rank);
    scores.into_iter().take(BRANCHES).map(|score| score.index)
}

/// An interrupt ends the search, and what is known by then is still reported.
fn unless_interrupted<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    match result {
        Err(Failure::Interrupted) => Ok(None),
        other => other,
    }
}

impl<P: Judged> Explorer<'_, P> {
    fn explore(&mut self) -> Result<Option<Proved>> {
        while self.has_time()
            && let Some(task) = self.agenda.pop()
        {
            if let Some(proved) = self.try_task(&task)? {
                return Ok(Some(proved));
            }
        }
        Ok(None)
    }

    fn try_task(&mut self, task: &Task) -> Result<Option<Proved>> {
        let Some(mut batch) = self.build(task)? else { return Ok(None) };
        if task.family == Family::Quick {
            batch.prefer(|edit| self.guide.prefers(edit.kind, self.line(edit)));
        }
        let mut baseline = self.baseline(&batch)?;
        let is_unedited = task.made.is_empty();

        // An edit that was only short of time in its scan may be the whole repair.
        if !is_unedited && !baseline.fails() {
            if let Some(proved) = self.prove_the_least(task.made.clone())? {
                return Ok(Some(proved));
            }
            baseline = self.baseline(&batch)?;
        }

        let shows_the_bug =
            if is_unedited { baseline.fails_an_example(&self.pool) } else { baseline.fails() };
        if !shows_the_bug && !batch.optimised {
            self.start_again_optimised(task);
            return Ok(None);
        }

        match self.scan(&batch, baseline)? {
            Scanned::Repaired(proved) => return Ok(Some(proved)),
            Scanned::Partial(scores) => self.add_branches(task, &batch, scores),
        }
        Ok(None)
    }

    /// A bug that shows only under optimisation is undefined behaviour, so declarations go first.
    fn start_again_optimised(&mut self, task: &Task) {
        log::info!("it fails only when it is optimised");
        self.optimised = true;
        self.prebuilt = None;
        self.agenda = Agenda::new(&task.made, Family::Slow);
    }

    fn add_branches(&mut self, task: &Task, batch: &Batch, mut scores: Vec<Score>) {
        if task.made.len() + 1 >= MAX_EDITS {
            return;
        }
        scores.retain(|score| score.left() < score.failing);
        scores.sort_by_key(Score::rank);
        for (rank, score) in scores.iter().take(BRANCHES).enumerate() {
            self.agenda.add_branch(task, &batch.with(score.index), rank, score.broken > 0);
        }
    }

    fn build(&mut self, task: &Task) -> Result<Option<Batch>> {
        self.search.trial.say(&message!("progress-building"));
        let lines: Vec<_> = task.made.iter().map(|edit| self.line(edit)).collect();
        log::info!("{:?} edits on top of those of lines {lines:?}", task.family);
        match task.family {
            Family::Slow => return self.builder.slow(&task.made, self.optimised, self.has_schema),
            Family::Rewrites => {
                return self.builder.rewrites(&task.made, &self.guide.rewrites, self.optimised);
            }
            Family::Quick => {}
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

            let candidates = passing.iter().map(|score| score.index);
            let Some(index) = candidates.filter(|&index| Some(index) != disproved).min() else {
                continue;
            };
            if let Some(proved) = self.prove_the_least(batch.with(index))? {
                return Ok(Scanned::Repaired(proved));
            }

            // The pool now has the input that failed, so this edit and the later ones are scored again.
            baseline = self.baseline(batch)?;
            next.store(index, Relaxed);
            partial = self.scan_of(batch, &baseline).rescore(best_before(index, partial))?;
            disproved = Some(index);
        }
        self.note_partial_cures(batch, &partial);
        Ok(Scanned::Partial(partial))
    }

    fn scan_of<'a>(&'a self, batch: &'a Batch, baseline: &'a Baseline) -> Scan<'a, P> {
        Scan { builder: self.builder, batch, pool: &self.pool, baseline, jobs: self.search.jobs }
    }

    fn score_from(
        &self,
        next: &AtomicUsize,
        batch: &Batch,
        baseline: &Baseline,
    ) -> Result<Vec<Score>> {
        let edits = batch.edits.len();
        let scores = self.scan_of(batch, baseline).run(next, |done| {
            self.search.trial.say(&message!("progress-editing", done, edits));
            self.has_time()
        })?;
        let tried = next.load(Relaxed).min(edits);
        log::info!("{tried} of {edits} edits tried; {} cure something", scores.len());
        Ok(scores)
    }

    fn note_partial_cures(&mut self, batch: &Batch, scores: &[Score]) {
        let harmless = scores.iter().filter(|score| score.broken == 0 && batch.made.is_empty());
        if let Some(best) = harmless.min_by_key(|score| score.rank())
            && self.partial_cure.as_ref().is_none_or(|(left, _)| best.left() < *left)
        {
            self.partial_cure = Some((best.left(), batch.edits[best.index].clone()));
        }
    }

    /// Proves the parts of these edits that are needed. A part may be needed only by an input that a
    /// proof finds, so the choice is then made again.
    fn prove_the_least(&mut self, edits: Vec<Edit>) -> Result<Option<Proved>> {
        let mut disproved = None;
        loop {
            let needed = self.without_needless(edits.clone())?;
            if disproved.as_ref() == Some(&needed) {
                return self.prove(&edits);
            }
            let proved = self.prove(&needed)?;
            if proved.is_some() || needed == edits || !self.has_time() {
                return Ok(proved);
            }
            disproved = Some(needed);
        }
    }

    /// Drops each edit, and each part of a rewrite, that the pool passes without.
    fn without_needless(&self, mut edits: Vec<Edit>) -> Result<Vec<Edit>> {
        let parts: Vec<Edit> = edits.iter().flat_map(Edit::parts).collect();
        // The last small edit is needed, as the program failed without it.
        let is_last_whole = edits.last().is_some_and(|last| last.parts().len() == 1);
        for part in parts.iter().rev().skip(usize::from(is_last_whole)) {
            let others: Vec<Edit> = edits.iter().filter_map(|edit| edit.without(part)).collect();
            if !others.is_empty()
                && let Some(batch) = self.builder.plain(&others, self.optimised)?
                && !self.baseline(&batch)?.fails()
            {
                edits = others;
            }
        }
        Ok(edits)
    }

    /// The repair, if these edits hold. An input that they fail joins the pool.
    fn prove(&mut self, edits: &[Edit]) -> Result<Option<Proved>> {
        self.search.trial.say(&message!("progress-proving"));
        let workspace = &self.builder.workspace;
        let edits = tidied(&workspace.source.bytes, self.builder.dialect, edits);
        let source = self.builder.source(&edits);
        match self.prover.prove(workspace, &source)? {
            Proof::Holds(cases) => return Ok(Some(Proved { edits, cases })),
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
