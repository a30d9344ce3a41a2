//! Looks for up to three edits that make a program pass, and proves that they do.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::ProgressBar;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::message;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::mistakes::{EXIT_STATUS, MEMORY_ERROR, Mistake, SMALL_COUNTER, TOO_SMALL};
use mazejudge_core::problem::{input, parse_cases};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{Evidence, Repair};
use mazejudge_core::stress::{Budget, Denial, Report};
use mazejudge_mutate::Edit;

use super::builds::{Batch, Builder};
use super::patch::hunks;
use super::pool::Pool;
use super::scan::{Baseline, Scan, Score};
use super::warnings::warnings;
use crate::failure::{Failure, Result};
use crate::os::threads::on_each_job;
use crate::program::{Confinement, Program, clock, opens_files};
use crate::stress::Trial;

const MOST_EDITS: usize = 3;
/// So many of the edits that cure most are each tried with a further one.
const BRANCHES: usize = 3;
/// An edit names its line if it cures half of at least so many inputs, and breaks none of so many.
const LEAST_FAILING: usize = 5;
const LEAST_PASSING: usize = 10;
/// These are mostly cured by another size or type, so the slow edits go first.
const ABOUT_DECLARATIONS: [Mistake; 4] = [TOO_SMALL, SMALL_COUNTER, MEMORY_ERROR, EXIT_STATUS];

pub struct Search<'a> {
    pub builder: &'a Builder,
    pub trial: &'a Trial,
    pub seed: u64,
    pub time: Duration,
    pub jobs: usize,
}

/// A batch to try. One with a lower turn is tried sooner.
struct Task {
    turn: usize,
    made: Vec<Edit>,
    is_slow: bool,
}

/// The quick and the slow edits on top of some that are made, each with its turn.
fn tasks(made: Vec<Edit>, [quick, slow]: [usize; 2]) -> [Task; 2] {
    [
        Task { turn: quick, made: made.clone(), is_slow: false },
        Task { turn: slow, made, is_slow: true },
    ]
}

/// A search under way.
struct Explorer<'a, P> {
    search: &'a Search<'a>,
    builder: &'a Builder,
    pool: Pool<P>,
    end: Duration,
    /// The first quick batch, if it was built ahead.
    first: Option<Batch>,
    /// Some bugs show only when the compiler optimises.
    optimised: bool,
    has_schema: bool,
    proofs: usize,
    evidence: Option<Evidence>,
}

impl Search<'_> {
    /// `first` is the batch of quick edits, if that was built ahead. An interrupt gives what is known.
    pub fn run<P: Judged>(
        &self,
        report: &Report<P>,
        tests: &[Test<P>],
        first: Option<Batch>,
    ) -> Result<Repair> {
        if let Some(denial) = self.denial_without_edits(report)? {
            return Ok(Repair::Denied(denial));
        }
        let mut explorer = Explorer {
            search: self,
            builder: self.builder,
            pool: Pool::new(self.trial.rules, report, tests),
            end: clock::now() + self.time,
            first,
            optimised: false,
            has_schema: true,
            proofs: 0,
            evidence: None,
        };
        let needs_room = report.claims().any(|claim| ABOUT_DECLARATIONS.contains(&claim.mistake));
        let (is_whole, warnings) = match explorer.explore(needs_room) {
            Ok(Some(fixed)) => return Ok(fixed),
            Ok(None) => (explorer.has_time(), warnings(&self.builder.workspace)),
            Err(Failure::Interrupted) => (false, Vec::new()),
            Err(failure) => return Err(failure),
        };
        Ok(Repair::NotFound { is_whole, evidence: explorer.evidence, warnings })
    }

    /// What confinement refuses the program as it is. No edit could then be shown to work.
    fn denial_without_edits<P: Judged>(&self, report: &Report<P>) -> Result<Option<Denial>> {
        let workspace = &self.builder.workspace;
        // Most programs open nothing, and are spared the build.
        if matches!(workspace.confinement, Confinement::Off) || !opens_files(&workspace.source.text)
        {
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
    fn has_time(&self) -> bool {
        clock::now() < self.end
    }

    fn baseline(&self, batch: &Batch) -> Result<Baseline> {
        Baseline::of(self.builder, batch, &self.pool)
    }

    fn line(&self, edit: &Edit) -> usize {
        edit.line(&self.builder.workspace.source.bytes)
    }

    fn explore(&mut self, needs_room: bool) -> Result<Option<Repair>> {
        let mut agenda = Vec::from(tasks(Vec::new(), if needs_room { [1, 0] } else { [1, 3] }));
        while self.has_time()
            && let Some(next) = (0..agenda.len()).min_by_key(|&index| agenda[index].turn)
        {
            let task = agenda.remove(next);
            let Some(batch) = self.build(&task)? else { continue };
            let mut baseline = self.baseline(&batch)?;
            // An edit that was only short of time in the scan may be the whole fix.
            if !baseline.fails() && !task.made.is_empty() {
                if let Some(fixed) = self.prove(&task.made)? {
                    return Ok(Some(fixed));
                }
                baseline = self.baseline(&batch)?;
            }
            let hides_the_bug = task.made.is_empty() && !baseline.fails_an_example(&self.pool);
            if (hides_the_bug || !baseline.fails()) && !self.optimised {
                log::info!("it fails only when it is optimised");
                (self.optimised, self.first) = (true, None);
                agenda = tasks(task.made, [1, 0]).into();
                continue;
            }
            let mut scores = Vec::new();
            if let Some(fixed) = self.scan(&batch, baseline, &mut scores)? {
                return Ok(Some(fixed));
            }
            scores.retain(|score| score.left() < score.failing && task.made.len() + 1 < MOST_EDITS);
            scores.sort_by_key(|score| (score.left(), score.index));
            for (rank, score) in scores.into_iter().take(BRANCHES).enumerate() {
                let turn = task.turn + 1 + 2 * (rank + score.broken.min(1));
                agenda.extend(tasks(batch.with(score.index), [turn, turn + 2]));
            }
        }
        Ok(None)
    }

    fn build(&mut self, Task { made, is_slow, .. }: &Task) -> Result<Option<Batch>> {
        self.search.trial.say(&message!("progress-building"));
        let lines: Vec<_> = made.iter().map(|edit| self.line(edit)).collect();
        log::info!("edits on top of those of lines {lines:?}, slow: {is_slow}");
        if *is_slow {
            return self.builder.slow(made, self.optimised, self.has_schema);
        }
        let batch = match self.first.take_if(|_| made.is_empty()) {
            Some(batch) => Some(batch),
            None => self.builder.quick(made, self.optimised)?,
        };
        self.has_schema &= batch.is_some();
        Ok(batch)
    }

    /// Proves each edit that passes the pool, until one holds. The others' scores are kept.
    fn scan(
        &mut self,
        batch: &Batch,
        mut baseline: Baseline,
        scores: &mut Vec<Score>,
    ) -> Result<Option<Repair>> {
        let &Search { builder, trial, jobs, .. } = self.search;
        let (next, edits, mut disproved) = (AtomicUsize::new(0), batch.edits.len(), None);
        while next.load(Relaxed) < edits && self.has_time() && baseline.fails() {
            let scan = Scan { builder, batch, pool: &self.pool, baseline: &baseline, jobs };
            let found = scan.run(&next, |done| {
                trial.say(&message!("progress-editing", done, edits));
                self.has_time()
            })?;
            let tried = next.load(Relaxed).min(edits);
            log::info!("{tried} of {edits} edits tried; {} cure something", found.len());
            let passing = found.iter().filter(|score| score.left() == 0).map(|score| score.index);
            let whole = passing.filter(|&index| Some(index) != disproved).min();
            scores.extend(found.iter().filter(|score| score.left() > 0));
            self.evidence = self.evidence(batch, scores).or(self.evidence);
            let Some(index) = whole else { continue };
            if let Some(fixed) = self.prove(&self.without_needless(batch.with(index))?)? {
                return Ok(Some(fixed));
            }
            // This edit and the later ones are scored again, on the larger pool.
            next.store(index, Relaxed);
            scores.retain(|score| score.index < index);
            (disproved, baseline) = (Some(index), self.baseline(batch)?);
        }
        Ok(None)
    }

    /// The line of the first edit that cures most, if it cures enough to be no chance.
    fn evidence(&self, batch: &Batch, scores: &[Score]) -> Option<Evidence> {
        let best = scores.iter().min_by_key(|score| (score.left(), score.index))?;
        let is_strong = batch.made.is_empty()
            && best.broken == 0
            && best.failing >= LEAST_FAILING
            && best.passing >= LEAST_PASSING
            && 2 * best.cured >= best.failing;
        let line = self.line(&batch.edits[best.index]);
        is_strong.then_some(Evidence { line, cured: best.cured, failing: best.failing })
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

    /// A whole stress test of the edited source, on fresh cases. Each job runs all the named tests,
    /// and its share of the time. An input that fails joins the pool.
    fn prove(&mut self, edits: &[Edit]) -> Result<Option<Repair>> {
        let &Search { builder, trial, seed, jobs, .. } = self.search;
        trial.say(&message!("progress-proving"));
        let source = builder.source(edits);
        let Some(program) = Program::rebuilt(&builder.workspace, source.clone())? else {
            return Ok(None);
        };
        let budget = Budget { searching: trial.budget.searching / jobs as u32, ..trial.budget };
        let (rules, progress) = (self.pool.rules, ProgressBar::hidden());
        let trial = Trial { rules, budget, progress, language: trial.language };
        self.proofs += jobs;
        let results = on_each_job(jobs, |job| {
            let mut cases = CaseSource::new(seed.wrapping_add(((self.proofs - job) as u64) << 32));
            trial.search(&program, &P::tests(&mut cases), &mut cases)
        });
        // Unconfined, as the user will run it, this program would do what it was refused here.
        if program.denial().is_some() {
            return Ok(None);
        }
        let passed: Result<usize, _> = Result::<Vec<_>>::from_iter(results)?.into_iter().sum();
        log::info!("the edited program passes: {:?}", passed.as_ref().ok());
        let hunks = hunks(&builder.workspace.source.bytes, &source);
        let cases = passed.map_err(|failing| self.pool.add(failing)).ok();
        Ok(cases.map(|cases| Repair::Fixed { source, hunks, cases }))
    }
}
