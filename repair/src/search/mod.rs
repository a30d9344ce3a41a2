//! Looks for edits that make a program pass, one mistake at a time.
//!
//! | Module | Its job |
//! |---|---|
//! | `agenda` | says which version of the program, and which of its edits, to try next |
//! | `output_step` | first mends what the output itself shows |
//! | `baseline`, `scan` | score a batch of edits on the `pool` of inputs, in the `guide`'s order |
//! | `branches` | keeps a batch's best edits for a further one |
//! | `proof` | tests an edit that passes the pool |
//! | `conclusion`, `suspects`, `second_bug` | give the repair, or what is known without one |

mod agenda;
mod baseline;
mod branches;
mod conclusion;
mod distance;
mod guide;
mod output_step;
mod pool;
mod proof;
mod scan;
mod second_bug;
mod suspects;

use std::collections::BTreeSet;
use std::time::Duration;

use mazejudge_base::message;
use mazejudge_base::report::Report;
use mazejudge_base::run::Denial;
use mazejudge_problem::{Problem, Trial};
use mazejudge_runner::{Confinement, Program, Result, clock, opens_files};

use self::agenda::{Agenda, Step, Task};
use self::baseline::Baseline;
use self::conclusion::unless_interrupted;
use self::guide::Guide;
use self::pool::Pool;
use self::proof::Proved;
use self::suspects::Evidence;
use crate::builds::{Batch, Builder, Family};
use crate::edits::Edit;
use crate::outcome::{Found, Repair};

/// How many lines of the answers are offered as new prints.
const MAX_MISSING_LINES: usize = 3;

/// What a search is given.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub builder: &'a Builder,
    pub problem: &'a dyn Problem,
    pub report: &'a Report,
    pub trial: Trial<'a>,
}

/// A search under way.
struct Search<'a> {
    job: Job<'a>,
    pool: Pool,
    guide: Guide,
    agenda: Agenda,
    deadline: Duration,
    /// Quick batches that are built, and wait for their turn.
    waiting: Vec<Batch>,
    /// The versions whose output has had its step.
    seen_outputs: Vec<Vec<Edit>>,
    /// Builds are not optimised, which is quicker, unless that hides the bug.
    optimised: bool,
    /// Whether the quick edits have built so far. If not, they are tried as slow ones.
    has_schema: bool,
    /// The lines of the answers that the program never prints.
    missing_lines: Vec<String>,
    /// How many proofs have been made, so that each gets fresh inputs.
    proofs: u64,
    /// The single edit that leaves the fewest inputs failing, and breaks none.
    partial_cure: Option<(usize, Edit)>,
    evidence: Evidence,
}

/// `first` is the batch of quick edits, if that was built ahead.
pub fn run(job: Job, first: Option<Batch>, time: Duration) -> Result<Found> {
    let Job { builder, problem, report, trial } = job;
    let pool = Pool::new(problem.small_tests(report, &trial)?, report.bugs().len(), trial.limits)?;
    if let Some(denial) = denial_without_edits(builder, &pool)? {
        return Ok(Found { repair: Repair::Denied(denial), second_bug: None });
    }
    let guide = Guide::of(report);
    let mut search = Search {
        job,
        pool,
        agenda: Agenda::new(&[], guide.first, builder.hints.inputs.is_some()),
        guide,
        deadline: clock::now() + time,
        waiting: Vec::from_iter(first),
        seen_outputs: Vec::new(),
        optimised: false,
        has_schema: true,
        missing_lines: Vec::new(),
        proofs: 0,
        partial_cure: None,
        evidence: Evidence::default(),
    };
    let explored = search.explore();
    let is_whole = explored.is_ok() && search.has_time();
    match unless_interrupted(explored)? {
        Some(proved) => search.with_repair(proved),
        None => search.without_repair(is_whole),
    }
}

/// What confinement refuses the program as it is. No edit could then be shown to work.
fn denial_without_edits(builder: &Builder, pool: &Pool) -> Result<Option<Denial>> {
    let workspace = &builder.workspace;
    let is_confined = matches!(workspace.confinement, Confinement::On { .. });
    // Most programs open nothing, and are spared the build.
    if !is_confined || !opens_files(&workspace.source.text) {
        return Ok(None);
    }
    let Some(program) = Program::rebuilt(workspace, builder.original().into())? else {
        return Ok(None);
    };
    program.run(&pool.entries[0].input, pool.limits, false)?;
    Ok(program.denial().cloned())
}

impl Search<'_> {
    fn explore(&mut self) -> Result<Option<Proved>> {
        while self.has_time()
            && let Some(task) = self.agenda.pop()
        {
            let Some(proved) = self.try_task(task)? else { continue };
            if task.step != Step::Rewrites {
                return Ok(Some(proved));
            }
            let smaller = unless_interrupted(self.one_edit_instead(task, &proved))?;
            return Ok(smaller.or(Some(proved)));
        }
        Ok(None)
    }

    /// A rewrite is tried before the small edits, but one of those in the same code may do as well.
    fn one_edit_instead(&mut self, task: Task, rewrite: &Proved) -> Result<Option<Proved>> {
        let Some(mut batch) = self.waiting.pop().filter(|batch| batch.made.is_empty()) else {
            return Ok(None);
        };
        let is_rewritten = |place: usize| {
            let mut changes = rewrite.edits.iter().flat_map(|edit| &edit.changes);
            changes.any(|change| change.range.contains(&place))
        };
        batch.candidates.retain(|candidate| {
            candidate.edit.changes.iter().all(|change| is_rewritten(change.range.start))
        });
        let baseline = self.baseline(&batch)?;
        self.scan(task, &batch, baseline)
    }

    fn try_task(&mut self, task: Task) -> Result<Option<Proved>> {
        let Some(mut batch) = self.build(task)? else { return Ok(None) };
        let mut baseline = self.baseline(&batch)?;
        let is_unedited = batch.made.is_empty();
        // An edit that was only short of time in its scan may be the whole repair.
        if !is_unedited && !baseline.fails() {
            if let Some(proved) = self.prove_the_least(batch.made.clone())? {
                return Ok(Some(proved));
            }
            baseline = self.baseline(&batch)?;
        }
        let shows_the_bug =
            baseline.failing.iter().any(|&input| !is_unedited || input < self.pool.examples);
        if !shows_the_bug && !batch.optimised {
            // A bug that shows only under optimisation is undefined behaviour, so declarations go first.
            log::info!("it fails only when it is optimised");
            self.optimised = true;
            self.waiting.clear();
            self.agenda =
                Agenda::new(&batch.made, Step::Slow, self.job.builder.hints.inputs.is_some());
            return Ok(None);
        }
        if task.step == Step::Quick {
            self.missing_lines = missing_lines(&baseline, &self.pool);
            if let Some((made, is_whole)) = self.follow_the_output(task, &batch, &baseline)? {
                self.waiting.push(batch);
                return if is_whole { self.prove_the_least(made) } else { Ok(None) };
            }
        }
        if matches!(task.step, Step::Quick | Step::Wide) {
            self.guide.sort(&mut batch, &baseline);
        }
        self.scan(task, &batch, baseline)
    }

    /// Goes on from a version with what the output shows, if that is better. Says whether it passes the pool.
    fn follow_the_output(
        &mut self,
        task: Task,
        batch: &Batch,
        baseline: &Baseline,
    ) -> Result<Option<(Vec<Edit>, bool)>> {
        if self.seen_outputs.contains(&batch.made) {
            return Ok(None);
        }
        self.seen_outputs.push(batch.made.clone());
        let Some(edit) = output_step::shown_edit(&self.scan_of(batch, baseline))? else {
            return Ok(None);
        };
        // Two parts may each help alone and clash together. The first is the best.
        let parts = edit.parts();
        for edit in [&edit].into_iter().chain(parts.first().filter(|_| parts.len() > 1)) {
            let made = batch.with(edit);
            let Some(plain) = self.job.builder.batch(&made, &Family::Plain, self.optimised)? else {
                continue;
            };
            let standing = self.baseline(&plain)?.standing();
            if standing >= baseline.standing() {
                continue;
            }
            log::info!("the output shows {} changes", edit.changes.len());
            if self.agenda.depth(task) == 0 {
                self.evidence.note_shown(
                    made.iter().flat_map(|edit| edit.lines(self.job.builder.original())),
                    baseline.failing.len(),
                );
            }
            self.agenda.supersede(task, made.clone(), standing);
            return Ok(Some((made, standing.failing == 0)));
        }
        Ok(None)
    }

    fn build(&mut self, task: Task) -> Result<Option<Batch>> {
        (self.job.trial.progress)(&message!("progress-building"));
        let made = self.agenda.made(task);
        let lines: Vec<_> =
            made.iter().map(|edit| edit.line(self.job.builder.original())).collect();
        log::info!("{:?} edits on top of those of lines {lines:?}", task.step);
        let family = match task.step {
            Step::Quick => Family::Quick,
            Step::Slow => Family::Slow { has_schema: self.has_schema },
            Step::Wide => Family::Wide(self.missing_lines.clone()),
            Step::Rewrites => Family::Rewrites(self.guide.rewrites),
        };
        let waiting =
            self.waiting.iter().position(|batch| task.step == Step::Quick && batch.made == made);
        let batch = match waiting {
            Some(index) => Some(self.waiting.swap_remove(index)),
            None => self.job.builder.batch(made, &family, self.optimised)?,
        };
        self.has_schema &= task.step != Step::Quick || batch.is_some();
        Ok(batch)
    }

    fn has_time(&self) -> bool {
        clock::now() < self.deadline
    }

    fn baseline(&self, batch: &Batch) -> Result<Baseline> {
        Baseline::of(self.job.builder, batch, &self.pool)
    }
}

/// Lines of the answers that no output has. One with a digit would be a test's own answer.
fn missing_lines(baseline: &Baseline, pool: &Pool) -> Vec<String> {
    let printed: BTreeSet<&str> =
        baseline.runs.iter().filter_map(|run| run.output.as_deref()).flat_map(str::lines).collect();
    let wanted = baseline.failing.iter().flat_map(|&input| pool.entries[input].answer.lines());
    let is_plain = |line: &&str| {
        !line.is_empty()
            && !line.contains(|sign: char| sign.is_ascii_digit() || "\"\\".contains(sign))
    };
    let missing: BTreeSet<&str> =
        wanted.filter(is_plain).filter(|line| !printed.contains(line)).collect();
    // Answers that all differ are worked out, and are no messages.
    if missing.len() > MAX_MISSING_LINES {
        Vec::new()
    } else {
        missing.into_iter().map(String::from).collect()
    }
}
