//! Builds each submission, runs the tests, and explains its first failure.

use std::sync::Mutex;
use std::thread;

use indicatif::ProgressBar;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::language::{Language, excerpt};
use mazejudge_core::mistakes::probe::standard_probe;
use mazejudge_core::mistakes::suite::{KNOWN_MISTAKES, Test, packed_tests, test};
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Budget, Report, Rules, Usage};

use super::row::{ACCEPTED, Graded, Row};
use super::submissions::Submission;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::program::{Program, Source, Unbuilt};
use crate::trial::Trial;
use mazejudge_core::report::ClaimRecord;

/// A program that has to be stopped so often in a row, or in all, gets no more tests.
const MOST_STOPS: [usize; 2] = [2, 4];

pub struct Grader<P> {
    rules: Rules,
    language: Language,
    seed: u64,
    /// Each with its input.
    tests: Vec<(Test<P>, String)>,
    probe: Vec<P>,
}

impl<P: Judged> Grader<P> {
    pub fn new(rules: Rules, language: Language, seed: u64) -> Self {
        let dialect = rules.dialect.unwrap_or_default();
        let with_input = |test: Test<P>| {
            let text = input(&test.cases, dialect);
            (test, text)
        };
        let tests = packed_tests(seed, dialect).into_iter().map(with_input).collect();
        Self {
            rules: Rules { dialect: Some(dialect), ..rules },
            language,
            seed,
            tests,
            probe: standard_probe(),
        }
    }

    /// In the order given. After an interrupt, those that are done.
    pub fn grade_all(
        &self,
        submissions: &[Submission],
        jobs: usize,
        progress: &ProgressBar,
    ) -> Vec<Graded<P>> {
        let queue = Mutex::new(submissions.iter().enumerate());
        let next = || queue.lock().ok()?.next().filter(|_| interrupt::check().is_ok());
        let work = || {
            let graded = std::iter::from_fn(next)
                .filter_map(|(index, submission)| Some((index, self.grade(submission)?)));
            graded.inspect(|_| progress.inc(1)).collect::<Vec<_>>()
        };
        let mut done: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..jobs.min(submissions.len())).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("grading does not panic"))
                .collect()
        });
        done.sort_by_key(|&(index, _)| index);
        done.into_iter().map(|(_, graded)| graded).collect()
    }

    /// `None` if it was interrupted before its verdict.
    fn grade(&self, submission: &Submission) -> Option<Graded<P>> {
        let mut row =
            Row { submission: submission.name.clone(), tests: self.tests.len(), ..Row::default() };
        let built = submission
            .source
            .as_ref()
            .map(|path| Program::build(Source::read(path)?, self.rules.limits.memory));
        let (verdict, message, outcome) = match built {
            Err(why) => ("no-source", why.clone(), None),
            Ok(Err(Unbuilt::CompileError(errors, hint))) => {
                ("compile-error", first_error(&errors), Some(Report::compile_error(errors, hint)))
            }
            Ok(Err(Unbuilt::Failure(failure))) => ("not-run", unless_interrupted(failure)?, None),
            Ok(Ok(program)) => match self.run_tests(&program, &mut row) {
                Err(failure) => ("not-run", unless_interrupted(failure)?, None),
                Ok(failing) => {
                    let outcome =
                        failing.and_then(|failing| self.explain(&program, failing, &mut row));
                    return Some(Graded { row, report: outcome });
                }
            },
        };
        Some(Graded { row: Row { verdict, message: Some(message), ..row }, report: outcome })
    }

    /// Fills in the row, and gives the first test that fails.
    fn run_tests(&self, program: &Program, row: &mut Row) -> Result<Option<&Test<P>>> {
        let (mut failing, mut usage, mut stops) = (None, Usage::default(), [0, 0]);
        let dialect = self.rules.dialect.unwrap_or(Dialect::Uva);
        row.verdict = ACCEPTED;
        for (test, input) in &self.tests {
            let run = program.run(input, self.rules.limits, false)?;
            (usage, row.tests_run) = (usage.max(run.usage), row.tests_run + 1);
            match self.rules.judge(&test.cases, &run, dialect) {
                Ok(misplaced) => {
                    row.tests_passed += 1;
                    row.message = row
                        .message
                        .take()
                        .or(misplaced.map(|place| self.language.say(&place.warning())));
                }
                Err(symptom) if failing.is_none() => {
                    (row.verdict, row.message) =
                        (symptom.verdict(), Some(self.language.say_all(&symptom.messages::<P>())));
                    (row.first_failing_test, failing) = (Some(test.name.clone()), Some(test));
                }
                Err(_) => {}
            }
            stops = if run.ending.exited() { [0, stops[1]] } else { stops.map(|stops| stops + 1) };
            if stops[0] == MOST_STOPS[0] || stops[1] == MOST_STOPS[1] {
                break;
            }
        }
        (row.cpu_seconds, row.memory_mb) =
            (Some(usage.cpu.as_millis() as f64 / 1000.0), Some(usage.megabytes()));
        Ok(failing)
    }

    /// The verdict stands whatever becomes of this.
    fn explain(&self, program: &Program, failing: &Test<P>, row: &mut Row) -> Option<Report<P>> {
        let trial = Trial {
            rules: self.rules,
            language: self.language,
            budget: Budget::for_one_of_many(),
            progress: ProgressBar::hidden(),
        };
        // As the probe's cases, they all get their turn.
        let tests =
            [test(KNOWN_MISTAKES, self.probe.clone()), test(KNOWN_MISTAKES, failing.cases.clone())];
        let report = trial
            .stress(program, &tests, &mut CaseSource::new(self.seed))
            .ok()
            .filter(|report| !report.is_accepted())?;
        row.mistakes = ClaimRecord::all(&report, self.language);
        row.mistake = row.mistakes.first().filter(|claim| claim.certain).map(|claim| claim.id);
        Some(report)
    }
}

fn unless_interrupted(failure: Failure) -> Option<String> {
    (!matches!(failure, Failure::Interrupted)).then(|| failure.to_string())
}

fn first_error(errors: &str) -> String {
    let line =
        errors.lines().find(|line| line.to_lowercase().contains("error")).or(errors.lines().next());
    excerpt(line.unwrap_or_default().trim(), 200)
}
