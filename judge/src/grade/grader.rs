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
use mazejudge_core::stress::{Budget, Report, Rules, Verdict};

use super::TimeFactor;
use super::row::{Grade, Graded, Row};
use super::testing::{Packed, Testing};
use crate::failure::{Failure, Result};
use crate::fix::{Builder, EditOptions, Editable, LARGEST_SOURCE, SEARCH_TIME, Search};
use crate::grade::download::{NoSource, Submission};
use crate::os::interrupt;
use crate::os::threads::{lock, on_each_job};
use crate::program::{Build, Confinement, Program};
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
    /// Whether the programs run with all the user's rights.
    pub unconfined: bool,
}

pub struct Grader<P> {
    settings: Settings,
    tests: Vec<Packed<P>>,
    probe: Vec<P>,
}

impl<P: Judged> Grader<P> {
    pub fn new(mut settings: Settings) -> Self {
        let dialect = *settings.rules.dialect.get_or_insert_default();
        let with_input = |test: Test<P>| Packed { input: input(&test.cases, dialect), test };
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
        let files = submission.files();
        let blank = || Row {
            submission: name.clone(),
            tests,
            seed,
            files: files.clone(),
            ..Row::default()
        };
        let mut graded = Graded { row: blank(), report: None, repair: None };
        let judged = interrupt::check().and_then(|()| self.judge(submission, &mut graded));
        let row = &mut graded.row;
        match judged {
            Ok(()) => {}
            Err(Failure::Interrupted) => {
                let why = self.settings.language.say(&message!("class-interrupted"));
                *row = Row { verdict: Grade::NotGraded, message: Some(why), ..blank() };
            }
            Err(failure) => {
                row.verdict = Grade::NotRun;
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
        let confinement = if self.settings.unconfined {
            Confinement::Off
        } else {
            Confinement::On { submission: vec![folder.path().into()] }
        };
        match Program::build(source, limits.memory, confinement)? {
            Build::Ready(program) => {
                let failing =
                    Testing { tests: &self.tests, program: &program, rules, language: *language }
                        .run(row)?;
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
                row.verdict = Grade::Judged(Verdict::CompileError);
                row.score = Some(0);
                row.message = Some(first_error(&error.errors));
                graded.report = Some(error.report());
            }
        }
        Ok(())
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
        row.only_form = report.has_only_faults_of_form() && self.has_right_answers(program, &trial);
        if row.only_form {
            let said = row.message.take().unwrap_or_default();
            row.message = Some(format!("{}\n{said}", language.say(&message!("class-only-form"))));
        }
        if let Some(puzzle) = report.other_puzzle {
            row.message = Some(language.say(&message!("solves-other-puzzle", puzzle)));
        }
        row.mistakes = ClaimRecord::all(&report, language);
        row.mistake = row.mistakes.first().filter(|claim| claim.certain).map(|claim| claim.id);
        if locates && let Some((repair, file)) = locate(program, &report, trial, seed) {
            row.lines = repair.lines();
            graded.repair = Some(repair.text(&file, true, language));
        }
        graded.report = Some(report);
    }

    /// Whether each test passes once its faults of form are forgiven.
    fn has_right_answers(&self, program: &Program, trial: &Trial) -> bool {
        let tests = self.tests.iter().map(|it| test(&it.test.name, it.test.cases.clone()));
        let source = &mut CaseSource::new(self.settings.seed);
        let report = trial.stress(program, &Vec::from_iter(tests), source);
        report.is_ok_and(|report| report.has_only_faults_of_form())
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
