//! Builds each submission, runs the tests, and explains its first failure.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use indicatif::ProgressBar;
use mazejudge_base::language::{Language, excerpt};
use mazejudge_base::message;
use mazejudge_base::run::{Denial, Usage, Verdict};
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{ClaimRecord, Repair};
use mazejudge_core::stress::{Budget, Report, Rules};
use mazejudge_runner::os::interrupt;
use mazejudge_runner::os::threads::{lock, on_each_job};
use mazejudge_runner::{Build, Confinement, Failure, Program, Result};

use super::row::{Grade, Graded, Row, TestResult};
use super::testing::{Outcome, Suite, public_seed};
use super::{TimeFactor, score};
use crate::fix::{Builder, EditOptions, Editable, LARGEST_SOURCE, SEARCH_TIME, Search};
use crate::grade::download::{NoSource, Submission};
use crate::stress::{DURATION, Trial};

pub struct Settings {
    pub rules: Rules,
    /// For explaining one failure.
    pub budget: Budget,
    pub factors: Vec<TimeFactor>,
    pub language: Language,
    pub seed: u64,
    /// Whether to look for the faulty line.
    pub locates: bool,
    /// With nothing to read yet: each submission gets its own folder.
    pub confinement: Confinement,
    /// What a right program gets, if marks are wanted.
    pub maximum: Option<f64>,
    /// The percentage that a fault of form costs. Without one, it costs what a judge would take.
    pub form_penalty: Option<usize>,
}

pub struct Grader<P> {
    settings: Settings,
    /// Each dialect's is made when the first program needs it.
    suites: [OnceLock<Suite<P>>; Dialect::ALL.len()],
}

impl<P: Judged> Grader<P> {
    pub fn new(settings: Settings) -> Self {
        Self { settings, suites: Default::default() }
    }

    fn suite(&self, dialect: Option<Dialect>) -> &Suite<P> {
        let dialect = dialect.unwrap_or_default();
        self.suites[dialect as usize].get_or_init(|| Suite::new(self.settings.seed, dialect))
    }

    /// In the order given. After an interrupt, the rows that are left say so.
    pub fn grade_all(
        &self,
        submissions: &[Submission],
        jobs: usize,
        progress: &ProgressBar,
    ) -> Vec<Graded<P>> {
        let queue = Mutex::new(submissions.iter().enumerate());
        let work = |_| {
            let taken = std::iter::from_fn(|| lock(&queue).next());
            let graded = taken.map(|(index, submission)| (index, self.grade(submission)));
            graded.inspect(|_| progress.inc(1)).collect::<Vec<_>>()
        };
        let done = on_each_job(jobs.min(submissions.len()), work);
        let mut done: Vec<_> = done.into_iter().flatten().collect();
        done.sort_by_key(|&(index, _)| index);
        done.into_iter().map(|(_, graded)| graded).collect()
    }

    fn grade(&self, submission: &Submission) -> Graded<P> {
        let blank = Row {
            submission: submission.name.clone(),
            seed: self.settings.seed,
            late: submission.is_late,
            files: submission.files(),
            maximum: self.settings.maximum,
            ..Row::default()
        };
        let mut graded = Graded::new(blank.clone());
        let (verdict, why) = match interrupt::check()
            .and_then(|()| self.judge(submission, &mut graded))
        {
            Ok(()) => {
                let row = &mut graded.row;
                row.mark = row.score.zip(row.maximum).map(|(score, most)| score::mark(score, most));
                return graded;
            }
            Err(Failure::Interrupted) => {
                (Grade::NotGraded, self.settings.language.say(&message!("class-interrupted")))
            }
            Err(failure) => (Grade::NotRun, failure.to_string()),
        };
        Graded::new(Row { verdict, message: Some(why), language: graded.row.language, ..blank })
    }

    /// Fails only for our own trouble.
    fn judge(&self, submission: &Submission, graded: &mut Graded<P>) -> Result<()> {
        let Settings { rules, factors, language, .. } = &self.settings;
        let row = &mut graded.row;
        let (source, folder) = match submission.open() {
            Ok(opened) => opened,
            Err(NoSource::Failure(failure)) => return Err(failure),
            Err(ref lack @ (NoSource::Refused(ref why) | NoSource::Empty(ref why))) => {
                row.verdict = Grade::NoSource;
                row.score = matches!(lack, NoSource::Empty(_)).then_some(0);
                row.message = Some(language.say(why));
                return Ok(());
            }
        };
        row.language = Some(source.toolchain.name);
        let limits = TimeFactor::apply(factors, rules.limits, source.toolchain.kind);
        let rules = Rules { limits, ..*rules };
        let confinement = self.settings.confinement.reading(folder.path());
        match Program::build(source, limits.memory, confinement)? {
            Build::Ready(program) => self.test(&program, rules, graded)?,
            Build::Failed(error) => {
                row.verdict = Grade::Judged(Verdict::CompileError);
                row.score = Some(0);
                row.message = Some(first_error(&error.errors));
                graded.report = Some(Report::compile_error(error.errors, error.hint));
            }
        }
        Ok(())
    }

    fn test(&self, program: &Program, rules: Rules, graded: &mut Graded<P>) -> Result<()> {
        let Settings { language, budget, form_penalty, .. } = self.settings;
        let mut trial = Trial { rules, language, budget, progress: ProgressBar::hidden() };
        let dialect = trial.dialect::<P>(program)?;
        trial.rules.dialect = Some(dialect);
        let suite = self.suite(Some(dialect));
        let outcomes = suite.run(program, trial.rules)?;
        let row = &mut graded.row;
        row.dialect = P::FORMAT.has_dialects.then(|| dialect.name());
        record(&outcomes, language, row);
        graded.denial = outcomes.iter().find_map(denial_for_the_student);

        let failed = outcomes.iter().filter(|outcome| outcome.judged.is_err());
        let failed: Vec<&Test<P>> = failed.map(|outcome| &outcome.packed.test).collect();
        if failed.is_empty() {
            return Ok(());
        }
        row.only_form = row.denied.is_none() && trial.has_right_answers(program, &failed)?;
        if row.only_form {
            let said = row.message.take().unwrap_or_default();
            row.message = Some(format!("{}\n{said}", language.say(&message!("class-only-form"))));
            let lenient = form_penalty.map(|penalty| 100 - penalty);
            row.form_penalty = form_penalty.filter(|_| lenient > row.score);
            row.score = row.score.max(lenient);
        }
        // What a program does after a refusal says nothing of its own mistakes.
        if row.denied.is_none() {
            self.explain(program, trial, failed[0], graded);
        }
        Ok(())
    }

    /// The verdict stands whatever becomes of this.
    fn explain(&self, program: &Program, trial: Trial, failing: &Test<P>, graded: &mut Graded<P>) {
        let Settings { language, seed, locates, .. } = self.settings;
        let suite = self.suite(trial.rules.dialect);
        let source = &mut CaseSource::new(public_seed(seed));
        let report =
            trial.stress_without(program, &suite.leads(failing), source, &|case| suite.has(case));
        let Ok(report) = report else { return };
        if report.is_accepted() || program.denial().is_some() {
            return;
        }
        let row = &mut graded.row;
        if let Some(puzzle) = report.other_puzzle {
            row.message = Some(language.say(&message!("solves-other-puzzle", puzzle)));
        }
        row.mistakes = ClaimRecord::all(&report, language);
        row.mistake = row.mistakes.first().filter(|claim| claim.certain).map(|claim| claim.id);
        if locates && let Some((repair, file)) = locate(program, &report, trial, public_seed(seed))
        {
            row.lines = repair.lines();
            graded.repair = Some(repair.text(&file, true, language));
        }
        let mut shown = report.bugs().iter().flat_map(|bug| &bug.example.cases);
        graded.has_secret_example = shown.any(|case| suite.has(case));
        graded.report = Some(report);
    }
}

/// Fills in what the tests showed.
fn record<P: Judged>(outcomes: &[Outcome<P>], language: Language, row: &mut Row) {
    let verdict = |outcome: &Outcome<P>| match &outcome.judged {
        Ok(_) => Grade::ACCEPTED,
        Err(symptom) => Grade::Judged(symptom.verdict()),
    };
    let results = outcomes.iter().map(|outcome| TestResult {
        test: outcome.packed.test.name.clone(),
        verdict: verdict(outcome),
    });
    row.results = results.collect();
    row.tests = outcomes.len();
    row.tests_run = outcomes.len();
    row.tests_passed = outcomes.iter().filter(|outcome| outcome.judged.is_ok()).count();
    row.never_ended = !outcomes.iter().any(|outcome| outcome.has_ended);

    let attempts: Vec<_> = outcomes.iter().map(Outcome::attempt).collect();
    row.score = Some(score::score(&attempts));
    row.is_constant = score::is_constant(&attempts);
    let usage = outcomes.iter().map(|outcome| outcome.usage).fold(Usage::default(), Usage::max);
    row.cpu_seconds = Some(usage.cpu.as_millis() as f64 / 1000.0);
    row.memory_mb = Some(usage.megabytes());

    let failure = outcomes.iter().find(|outcome| outcome.judged.is_err());
    row.verdict = failure.map_or(Grade::ACCEPTED, verdict);
    row.first_failing_test = failure.map(|outcome| outcome.packed.test.name.clone());
    let mut said = match failure.map(|outcome| &outcome.judged) {
        Some(Err(symptom)) => symptom.messages::<P>(),
        _ => {
            let misplaced = outcomes.iter().find_map(|outcome| *outcome.judged.as_ref().ok()?);
            Vec::from_iter(misplaced.map(|place| place.warning()))
        }
    };
    let denial = outcomes.iter().find_map(|outcome| outcome.denial.as_ref()).map(Denial::message);
    row.denied = denial.as_ref().map(|denial| language.say(denial));
    said.extend(denial.filter(|denial| !said.contains(denial)));
    row.message = (!said.is_empty()).then(|| language.say_all(&said));
}

/// A program could spell out a secret input in a path.
fn denial_for_the_student<P: Judged>(outcome: &Outcome<P>) -> Option<Denial> {
    let denial = outcome.denial.clone()?;
    Some(if outcome.is_sample { denial } else { denial.without_path() })
}

/// What `fix --hint` finds, if it names a line, and the name of the file.
fn locate<P: Judged>(
    program: &Program,
    report: &Report<P>,
    trial: Trial,
    seed: u64,
) -> Option<(Repair, String)> {
    // A graded program that is not confined has that from the user.
    let options = EditOptions { words: P::WORDS, forks: true, unconfined: true };
    let Editable::Yes(builder) = &Builder::for_program(program, options).ok()? else { return None };
    let source =
        Some(&builder.workspace.source).filter(|source| source.bytes.len() <= LARGEST_SOURCE)?;
    let [duration, time] = [DURATION, SEARCH_TIME].map(Duration::from_secs_f64);
    let trial = &Trial { budget: Budget::for_one_program(duration), ..trial };
    let tests = P::tests(&mut CaseSource::new(seed));
    let repair =
        Search { builder, trial, seed, time, jobs: 1 }.run(report, &tests, None).ok()?.repair;
    let file = excerpt(&source.path.file_name()?.to_string_lossy(), 200);
    (!repair.lines().is_empty()).then_some((repair, file))
}

fn first_error(errors: &str) -> String {
    let line =
        errors.lines().find(|line| line.to_lowercase().contains("error")).or(errors.lines().next());
    excerpt(line.unwrap_or_default().trim(), 200)
}
