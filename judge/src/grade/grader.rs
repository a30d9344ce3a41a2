//! Builds each submission, runs the tests, and explains its first failure.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::ProgressBar;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::language::{Language, excerpt};
use mazejudge_core::message;
use mazejudge_core::mistakes::probe::standard_probe;
use mazejudge_core::mistakes::suite::{KNOWN_MISTAKES, Test, packed_tests, test};
use mazejudge_core::problem::input;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{ClaimRecord, Repair};
use mazejudge_core::stress::{Budget, Ending, Report, Rules, Usage};

use super::TimeFactor;
use super::row::{ACCEPTED, Graded, NOT_GRADED, NOT_RUN, Row};
use crate::failure::{Failure, Result};
use crate::fix::{Builder, EditOptions, Editable, LARGEST_SOURCE, SEARCH_TIME, Search};
use crate::grade::download::{NoSource, Submission};
use crate::os::interrupt;
use crate::os::threads::{lock, on_each_job};
use crate::program::{Build, Confinement, Program};
use crate::stress::{DURATION, Trial};

/// Each run that has to be stopped costs the whole time limit. So after this many of them in a row,
/// or in all, a program gets no more tests.
const MAX_STOPS_IN_A_ROW: usize = 2;
const MAX_STOPS: usize = 4;

pub struct Settings {
    pub rules: Rules,
    /// For explaining one failure.
    pub budget: Budget,
    pub factors: Vec<TimeFactor>,
    pub language: Language,
    pub seed: u64,
    /// Whether to look for the faulty line.
    pub locates: bool,
    /// Whether the programs run with all the user's rights.
    pub unconfined: bool,
}

pub struct Grader<P> {
    settings: Settings,
    /// Each with its input.
    tests: Vec<(Test<P>, String)>,
    probe: Vec<P>,
}

impl<P: Judged> Grader<P> {
    pub fn new(mut settings: Settings) -> Self {
        let dialect = *settings.rules.dialect.get_or_insert_default();
        let with_input = |test: Test<P>| {
            let text = input(&test.cases, dialect);
            (test, text)
        };
        let tests = packed_tests(settings.seed, dialect).into_iter().map(with_input).collect();
        Self { settings, tests, probe: standard_probe() }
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
        let name = &submission.name;
        let tests = self.tests.len();
        let seed = self.settings.seed;
        let blank = || Row { submission: name.clone(), tests, seed, ..Row::default() };
        let mut graded = Graded { row: blank(), report: None, repair: None };
        let judged = interrupt::check().and_then(|()| self.judge(submission, &mut graded));
        let row = &mut graded.row;
        match judged {
            Ok(()) => row.score = Some(100 * row.tests_passed / row.tests),
            Err(Failure::Interrupted) => {
                let why = self.settings.language.say(&message!("class-interrupted"));
                *row = Row { verdict: NOT_GRADED, message: Some(why), ..blank() };
            }
            Err(failure) => {
                row.verdict = NOT_RUN;
                row.message = Some(failure.to_string());
            }
        }
        graded
    }

    /// Fails only for our own trouble.
    fn judge(&self, submission: &Submission, graded: &mut Graded<P>) -> Result<()> {
        let Settings { rules, factors, language, .. } = &self.settings;
        let row = &mut graded.row;
        let (source, folder) = match submission.open() {
            Ok(opened) => opened,
            Err(NoSource::Failure(failure)) => return Err(failure),
            Err(NoSource::Refused(why)) => {
                row.verdict = "no-source";
                row.message = Some(language.say(&why));
                return Ok(());
            }
        };
        row.language = Some(source.toolchain.name);
        let limits = TimeFactor::apply(factors, rules.limits, source.toolchain.kind);
        let rules = Rules { limits, ..*rules };
        let confinement = if self.settings.unconfined {
            Confinement::Off
        } else {
            Confinement::On { submission: vec![folder.path().into()] }
        };
        match Program::build(source, limits.memory, confinement)? {
            Build::Ready(program) => {
                let failing = self.run_tests(&program, rules, row)?;
                if let Some(denial) = program.denial() {
                    let sentence = language.say(&denial.message());
                    let said = row.message.take().into_iter().chain([sentence.clone()]);
                    row.message = Some(said.collect::<Vec<_>>().join("\n"));
                    row.denied = Some(sentence);
                }
                if let Some(failing) = failing {
                    self.explain(&program, rules, failing, graded);
                }
            }
            Build::Failed(error) => {
                row.verdict = "compile-error";
                row.message = Some(first_error(&error.errors));
                graded.report = Some(error.report());
            }
        }
        Ok(())
    }

    /// Fills in the row, and gives the first test that fails.
    fn run_tests(
        &self,
        program: &Program,
        rules: Rules,
        row: &mut Row,
    ) -> Result<Option<&Test<P>>> {
        let mut failing = None;
        let mut usage = Usage::default();
        let mut stops = 0;
        let mut stops_in_a_row = 0;
        let dialect = rules.dialect.unwrap_or_default();
        let language = self.settings.language;
        row.verdict = ACCEPTED;
        for (test, input) in &self.tests {
            let run = program.run(input, rules.limits, false)?;
            usage = usage.max(run.usage);
            row.tests_run += 1;
            match rules.judge(&test.cases, &run, dialect) {
                Ok(misplaced) => {
                    row.tests_passed += 1;
                    let warning = misplaced.map(|place| language.say(&place.warning()));
                    row.message = row.message.take().or(warning);
                }
                Err(symptom) if failing.is_none() => {
                    row.verdict = symptom.verdict().name();
                    row.message = Some(language.say_all(&symptom.messages::<P>()));
                    row.first_failing_test = Some(test.name.clone());
                    failing = Some(test);
                }
                Err(_) => {}
            }
            if let Ending::Denied(denial) = &run.ending {
                row.denied.get_or_insert_with(|| language.say(&denial.message()));
            }
            if run.ending.exited() {
                stops_in_a_row = 0;
            } else {
                stops_in_a_row += 1;
                stops += 1;
            }
            if stops_in_a_row == MAX_STOPS_IN_A_ROW || stops == MAX_STOPS {
                break;
            }
        }
        row.cpu_seconds = Some(usage.cpu.as_millis() as f64 / 1000.0);
        row.memory_mb = Some(usage.megabytes());
        Ok(failing)
    }

    /// The verdict stands whatever becomes of this.
    fn explain(&self, program: &Program, rules: Rules, failing: &Test<P>, graded: &mut Graded<P>) {
        let Settings { language, seed, locates, .. } = self.settings;
        let budget = self.settings.budget;
        let progress = ProgressBar::hidden();
        let trial = Trial { rules, language, budget, progress };
        // As the probe's cases, they all get their turn.
        let tests =
            [test(KNOWN_MISTAKES, self.probe.clone()), test(KNOWN_MISTAKES, failing.cases.clone())];
        let report = trial.stress(program, &tests, &mut CaseSource::new(seed));
        let Some(report) = report.ok().filter(|report| !report.is_accepted()) else { return };
        let row = &mut graded.row;
        row.mistakes = ClaimRecord::all(&report, language);
        row.mistake = row.mistakes.first().filter(|claim| claim.certain).map(|claim| claim.id);
        if locates && let Some((repair, file)) = locate(program, &report, trial, seed) {
            row.lines = repair.lines();
            graded.repair = Some(repair.text(&file, true, language));
        }
        graded.report = Some(report);
    }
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
    let repair = Search { builder, trial, seed, time, jobs: 1 }.run(report, &tests, None).ok()?;
    let file = excerpt(&source.path.file_name()?.to_string_lossy(), 200);
    (!repair.lines().is_empty()).then_some((repair, file))
}

fn first_error(errors: &str) -> String {
    let line =
        errors.lines().find(|line| line.to_lowercase().contains("error")).or(errors.lines().next());
    excerpt(line.unwrap_or_default().trim(), 200)
}
