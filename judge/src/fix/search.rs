//! Looks for up to three edits that make a program pass, and proves that they do.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::language::Message;
use mazejudge_core::message;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::mistakes::{EXIT_STATUS, MEMORY_ERROR, SMALL_COUNTER, TOO_SMALL};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{Evidence, Repair};
use mazejudge_core::stress::{Budget, Report, Rules};
use mazejudge_mutate::Edit;

use super::builds::{Batch, Builder};
use super::pool::Pool;
use super::scan::{Baseline, Scan, Score};
use super::warnings::warnings;
use crate::failure::{Failure, Result};
use crate::program::{Program, clock};
use crate::trial::Trial;

const MOST_EDITS: usize = 3;
/// So many of the edits that cure most are each tried with a further one.
const BRANCHES: usize = 3;
/// An edit names its line if it cures half of at least so many inputs, and breaks none of so many.
const LEAST_FAILING: usize = 5;
const LEAST_PASSING: usize = 10;

pub struct Search<'a> {
    pub builder: &'a Builder<'a>,
    pub trial: &'a Trial,
    pub seed: u64,
    pub time: Duration,
    pub jobs: usize,
}

pub struct Found {
    pub repair: Repair,
    /// The source, if it was fixed.
    pub fixed: Option<Vec<u8>>,
}

/// A batch to try. One with a lower turn is tried sooner.
struct Task {
    turn: usize,
    made: Vec<Edit>,
    is_slow: bool,
}

struct Progress<P> {
    pool: Pool<P>,
    rules: Rules,
    end: Duration,
    /// Some bugs show only when the compiler optimises.
    optimised: bool,
    has_schema: bool,
    proofs: u64,
    evidence: Option<Evidence>,
}

impl Search<'_> {
    /// `first` is the batch of quick edits, if that was built ahead. An interrupt gives what is known.
    pub fn run<P: Judged>(
        &self,
        report: &Report<P>,
        tests: &[Test<P>],
        first: Option<Batch>,
    ) -> Result<Found> {
        let rules = Rules { dialect: Some(report.dialect), ..self.trial.rules };
        let (pool, end) = (Pool::new(rules, report, tests), clock::now() + self.time);
        let mut progress = Progress {
            pool,
            rules,
            end,
            optimised: false,
            has_schema: true,
            proofs: 0,
            evidence: None,
        };
        let needs_room = report.claims().any(|claim| {
            [TOO_SMALL, SMALL_COUNTER, MEMORY_ERROR, EXIT_STATUS].contains(&claim.mistake)
        });
        let (is_whole, warnings) = match self.explore(&mut progress, needs_room, first) {
            Ok(Some((edits, cases))) => {
                let source = &self.builder.workspace.source.bytes;
                let fixed = self.builder.source(&edits);
                let hunks = super::patch::hunks(source, &fixed);
                return Ok(Found { repair: Repair::Fixed { hunks, cases }, fixed: Some(fixed) });
            }
            Ok(None) => (clock::now() < end, warnings(self.builder.workspace)),
            Err(Failure::Interrupted) => (false, Vec::new()),
            Err(failure) => return Err(failure),
        };
        Ok(Found {
            repair: Repair::NotFound { is_whole, evidence: progress.evidence, warnings },
            fixed: None,
        })
    }

    fn explore<P: Judged>(
        &self,
        progress: &mut Progress<P>,
        needs_room: bool,
        mut first: Option<Batch>,
    ) -> Result<Option<(Vec<Edit>, usize)>> {
        let tasks = |made: Vec<Edit>, turn: usize| {
            let slow_turn = if needs_room && made.is_empty() { turn - 1 } else { turn + 2 };
            [
                Task { turn, made: made.clone(), is_slow: false },
                Task { turn: slow_turn, made, is_slow: true },
            ]
        };
        let mut agenda = Vec::from(tasks(Vec::new(), 1));
        while clock::now() < progress.end
            && let Some(next) = (0..agenda.len()).min_by_key(|&index| agenda[index].turn)
        {
            let task = agenda.remove(next);
            self.say(message!("progress-building"));
            let Some(batch) = self.build(&task, progress, &mut first)? else { continue };
            let mut baseline = Baseline::of(self.builder, &batch, &progress.pool)?;
            // An edit that was only short of time in the scan may be the whole fix.
            if !baseline.fails() && !task.made.is_empty() {
                if let Some(cases) = self.prove(&task.made, progress)? {
                    return Ok(Some((task.made, cases)));
                }
                baseline = Baseline::of(self.builder, &batch, &progress.pool)?;
            }
            let hides_the_bug = task.made.is_empty() && !baseline.fails_an_example(&progress.pool);
            if (hides_the_bug || !baseline.fails()) && !progress.optimised {
                log::info!("it fails only when it is optimised");
                (progress.optimised, first) = (true, None);
                agenda = tasks(task.made, 1)
                    .into_iter()
                    .map(|task| Task { turn: (!task.is_slow).into(), ..task })
                    .collect();
                continue;
            }
            let mut scores = Vec::new();
            if let Some(fix) = self.scan(&batch, baseline, progress, &mut scores)? {
                return Ok(Some(fix));
            }
            scores.retain(|score| score.left() < score.failing && task.made.len() + 1 < MOST_EDITS);
            scores.sort_by_key(|score| (score.left(), score.index));
            for (rank, score) in scores.into_iter().take(BRANCHES).enumerate() {
                let made = [&task.made[..], &batch.edits[score.index..=score.index]].concat();
                agenda.extend(tasks(made, task.turn + 1 + 2 * (rank + score.broken.min(1))));
            }
        }
        Ok(None)
    }

    fn build<P: Judged>(
        &self,
        task: &Task,
        progress: &mut Progress<P>,
        first: &mut Option<Batch>,
    ) -> Result<Option<Batch>> {
        let lines = task.made.iter().map(|edit| edit.line(&self.builder.workspace.source.bytes));
        log::info!(
            "edits on top of those of lines {:?}, slow: {}",
            Vec::from_iter(lines),
            task.is_slow
        );
        if task.is_slow {
            return self.builder.slow(&task.made, progress.optimised, !progress.has_schema);
        }
        let batch = match first.take_if(|_| task.made.is_empty()) {
            Some(batch) => Some(batch),
            None => self.builder.quick(&task.made, progress.optimised)?,
        };
        progress.has_schema &= batch.is_some();
        Ok(batch)
    }

    /// Proves each edit that passes the pool, until one holds. The others' scores are kept.
    fn scan<P: Judged>(
        &self,
        batch: &Batch,
        mut baseline: Baseline,
        progress: &mut Progress<P>,
        scores: &mut Vec<Score>,
    ) -> Result<Option<(Vec<Edit>, usize)>> {
        let (next, edits, end) = (AtomicUsize::new(0), batch.edits.len(), progress.end);
        let mut disproved = None;
        while next.load(Relaxed) < edits && clock::now() < end && baseline.fails() {
            let scan = Scan {
                builder: self.builder,
                batch,
                pool: &progress.pool,
                baseline: &baseline,
                jobs: self.jobs,
            };
            let found = scan.run(&next, |done| {
                self.say(message!("progress-editing", done, edits));
                clock::now() < end
            })?;
            log::info!(
                "{} of {edits} edits tried; {} cure something",
                next.load(Relaxed).min(edits),
                found.len()
            );
            let passing = found.iter().filter(|score| score.left() == 0).map(|score| score.index);
            let whole = passing.filter(|&index| Some(index) != disproved).min();
            scores.extend(found.iter().filter(|score| score.left() > 0));
            progress.evidence = self.evidence(batch, scores).or(progress.evidence);
            let Some(index) = whole else { continue };
            let edits = self.without_needless(
                [&batch.made[..], &batch.edits[index..=index]].concat(),
                progress,
            )?;
            if let Some(cases) = self.prove(&edits, progress)? {
                return Ok(Some((edits, cases)));
            }
            // This edit and the later ones are scored again, on the larger pool.
            next.store(index, Relaxed);
            scores.retain(|score| score.index < index);
            disproved = Some(index);
            baseline = Baseline::of(self.builder, batch, &progress.pool)?;
        }
        Ok(None)
    }

    /// The line of the first edit that cures most, if it cures enough to be no chance.
    fn evidence(&self, batch: &Batch, scores: &[Score]) -> Option<Evidence> {
        let best = scores
            .iter()
            .min_by_key(|score| (score.left(), score.index))
            .filter(|_| batch.made.is_empty())?;
        let is_strong = best.broken == 0
            && best.failing >= LEAST_FAILING
            && best.passing >= LEAST_PASSING
            && 2 * best.cured >= best.failing;
        let line = batch.edits[best.index].line(&self.builder.workspace.source.bytes);
        is_strong.then_some(Evidence { line, cured: best.cured, failing: best.failing })
    }

    /// The last edit is needed, as the program failed without it. It may make an earlier one needless.
    fn without_needless<P: Judged>(
        &self,
        mut edits: Vec<Edit>,
        progress: &Progress<P>,
    ) -> Result<Vec<Edit>> {
        for index in (0..edits.len() - 1).rev() {
            let others = [&edits[..index], &edits[index + 1..]].concat();
            if let Some(batch) = self.builder.plain(&others, progress.optimised)?
                && !Baseline::of(self.builder, &batch, &progress.pool)?.fails()
            {
                edits = others;
            }
        }
        Ok(edits)
    }

    /// A whole stress test of the edited source, on fresh cases. Each job runs all the named tests,
    /// and its share of the time. Gives the cases that passed; an input that fails joins the pool.
    fn prove<P: Judged>(
        &self,
        edits: &[Edit],
        progress: &mut Progress<P>,
    ) -> Result<Option<usize>> {
        self.say(message!("progress-proving"));
        let Some(program) = Program::rebuilt(self.builder.workspace, self.builder.source(edits))?
        else {
            return Ok(None);
        };
        let budget = Budget {
            searching: self.trial.budget.searching / self.jobs as u32,
            ..self.trial.budget
        };
        let (trial, program) =
            (&Trial { rules: progress.rules, budget, ..self.trial.hidden() }, &program);
        let results: Result<Vec<_>> = thread::scope(|scope| {
            let start = |_| {
                progress.proofs += 1;
                let mut source = CaseSource::new(self.seed.wrapping_add(progress.proofs << 32));
                scope.spawn(move || trial.search(program, &P::tests(&mut source), &mut source))
            };
            let jobs: Vec<_> = (0..self.jobs).map(start).collect();
            jobs.into_iter().map(|job| job.join().expect("testing does not panic")).collect()
        });
        let passed: std::result::Result<usize, _> =
            results?.into_iter().map(|result| result.map(|tally| tally.total())).sum();
        log::info!("the edited program passes: {:?}", passed.as_ref().ok());
        Ok(passed.map_err(|cases| progress.pool.add(cases)).ok())
    }

    fn say(&self, message: Message) {
        self.trial.progress.set_message(self.trial.language.say(&message));
    }
}
