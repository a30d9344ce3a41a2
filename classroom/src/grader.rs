//! Builds each submission, runs the tests, and explains its first failure.

use std::sync::Mutex;

use mazejudge_base::language::{Language, excerpt};
use mazejudge_base::message;
use mazejudge_base::report::{ClaimRecord, Report};
use mazejudge_base::run::{Denial, Usage, Verdict};
use mazejudge_problem::{Marking, Problem, TestOutcome, Trial, compile_error};
use mazejudge_runner::os::interrupt;
use mazejudge_runner::os::threads::{lock, on_each_job};
use mazejudge_runner::{Build, Confinement, Failure, Program, Result};

use crate::TimeFactor;
use crate::download::{NoSource, Submission};
use crate::row::{Grade, Graded, Row, TestResult};

pub struct Grader<'a> {
    pub problem: &'a dyn Problem,
    pub trial: Trial<'a>,
    pub factors: &'a [TimeFactor],
    pub language: Language,
    /// With nothing to read yet: each submission gets its own folder.
    pub confinement: Confinement,
    /// What a right program gets, if marks are wanted.
    pub maximum: Option<f64>,
    /// The percentage that a fault of form costs. Without one, it costs what a judge would take.
    pub form_penalty: Option<usize>,
    pub investigator: &'a dyn Investigate,
}

/// Looks into the source of a program that fails.
pub trait Investigate: Sync {
    /// The report with what is found of where the time goes, and the faulty lines if any are found.
    fn investigate(
        &self,
        program: &Program,
        report: Report,
        trial: &Trial,
    ) -> (Report, Option<Located>);
}

pub struct Located {
    pub lines: Vec<usize>,
    /// For the student. It gives no edit away.
    pub text: String,
}

impl Grader<'_> {
    /// In the order given. After an interrupt, the rows that are left say so.
    pub fn grade_all(
        &self,
        submissions: &[Submission],
        jobs: usize,
        on_each: impl Fn() + Sync,
    ) -> Vec<Graded> {
        let queue = Mutex::new(submissions.iter().enumerate());
        let done = on_each_job(jobs.min(submissions.len()), |_| {
            let taken = std::iter::from_fn(|| lock(&queue).next());
            let graded = taken.map(|(index, submission)| (index, self.grade(submission)));
            graded.inspect(|_| on_each()).collect::<Vec<_>>()
        });
        let mut done: Vec<_> = done.into_iter().flatten().collect();
        done.sort_by_key(|&(index, _)| index);
        done.into_iter().map(|(_, graded)| graded).collect()
    }

    fn grade(&self, submission: &Submission) -> Graded {
        let blank = Row {
            submission: submission.name.clone(),
            seed: self.trial.seed,
            late: submission.is_late,
            files: submission.files(),
            maximum: self.maximum,
            ..Row::default()
        };
        let mut graded = Graded::new(blank.clone());
        let (verdict, why) =
            match interrupt::check().and_then(|()| self.judge(submission, &mut graded)) {
                Ok(()) => return graded,
                Err(Failure::Interrupted) => {
                    (Grade::NotGraded, self.language.say(&message!("class-interrupted")))
                }
                Err(failure) => (Grade::NotRun, failure.to_string()),
            };
        Graded::new(Row { verdict, message: Some(why), language: graded.row.language, ..blank })
    }

    /// Fails only for our own trouble, or the problem's.
    fn judge(&self, submission: &Submission, graded: &mut Graded) -> Result<()> {
        let row = &mut graded.row;
        let (source, folder) = match submission.open() {
            Ok(opened) => opened,
            Err(NoSource::Failure(failure)) => return Err(failure),
            Err(ref lack @ (NoSource::Refused(ref why) | NoSource::Empty(ref why))) => {
                row.verdict = Grade::NoSource;
                row.message = Some(self.language.say(why));
                if let NoSource::Empty(_) = lack {
                    row.give(0.0);
                }
                return Ok(());
            }
        };
        row.language = Some(source.toolchain.name);
        let limits = TimeFactor::apply(self.factors, self.trial.limits, source.toolchain.kind);
        match Program::build(source, limits.memory, self.confinement.reading(folder.path()))? {
            Build::Ready(program) => self.test(&program, Trial { limits, ..self.trial }, graded)?,
            Build::Failed(error) => {
                row.verdict = Grade::Judged(Verdict::CompileError);
                row.give(0.0);
                row.message = Some(first_error(&error.errors));
                graded.report = Some(compile_error(error));
            }
        }
        Ok(())
    }

    fn test(&self, program: &Program, trial: Trial, graded: &mut Graded) -> Result<()> {
        let suite = self.problem.suite(program, &trial)?;
        let trial = Trial { dialect: suite.dialect, ..trial };
        let marking = suite.run(program, trial.limits)?;
        let row = &mut graded.row;
        row.tests = suite.tests.len();
        row.dialect = suite.dialect;
        row.has_unusual_dialect = suite.has_unusual_dialect;
        record_tests(&marking, row);
        record_why(&marking, self.language, row);
        graded.denial = marking.outcomes.iter().find_map(denial_for_the_student);
        // What a program does after a refusal says nothing of its own mistakes.
        if marking.failures().next().is_none() || row.denied.is_some() {
            return Ok(());
        }
        if self.problem.has_right_answers(program, &trial, &marking)? {
            self.forgive_its_form(row);
        }
        // The verdict stands whatever becomes of this.
        if let Ok(report) = self.problem.explain(program, &trial, &marking)
            && !report.is_accepted()
            && program.denial().is_none()
        {
            let (report, located) = self.investigator.investigate(program, report, &trial);
            self.record_report(report, located, graded);
        }
        Ok(())
    }

    fn forgive_its_form(&self, row: &mut Row) {
        row.only_form = true;
        let said = row.message.take().unwrap_or_default();
        row.message = Some(format!("{}\n{said}", self.language.say(&message!("class-only-form"))));
        if let Some(penalty) = self.form_penalty
            && row.percent.is_some_and(|percent| percent < (100 - penalty) as f64)
        {
            row.form_penalty = Some(penalty);
            row.give((100 - penalty) as f64);
        }
    }

    fn record_report(&self, report: Report, located: Option<Located>, graded: &mut Graded) {
        let row = &mut graded.row;
        if let Some(other_problem) = &report.other_problem {
            row.message = Some(self.language.say(other_problem));
        }
        row.mistakes = ClaimRecord::all(&report, self.language);
        row.mistake = row.mistakes.first().filter(|claim| claim.certain).map(|claim| claim.id);
        let certain = report.claims().filter(|claim| claim.certain);
        row.namings = certain.map(|claim| claim.sentences[0].clone()).collect();
        row.lines =
            report.hotspot.as_ref().map(|hotspot| hotspot.lines.clone()).unwrap_or_default();
        if let Some(Located { lines, text }) = located {
            row.lines = lines;
            graded.repair = Some(text);
        }
        graded.report = Some(report);
    }
}

fn record_tests(marking: &Marking, row: &mut Row) {
    let outcomes = &marking.outcomes;
    let results = outcomes.iter().map(|outcome| TestResult {
        test: outcome.test.name().into(),
        verdict: Grade::Judged(outcome.judgement.verdict),
    });
    row.results = results.collect();
    row.verdict = Grade::Judged(marking.verdict);
    row.tests_run = outcomes.len();
    row.tests_passed = outcomes.len() - marking.failures().count();
    row.first_failing_test = marking.failures().next().map(|outcome| outcome.test.name().into());
    row.never_ended = !outcomes.iter().any(|outcome| outcome.has_ended);
    row.is_constant = marking.is_constant;
    row.points = marking.points;
    if let Some(percent) = marking.percent {
        row.give(percent);
    }
    let usage = outcomes.iter().map(|outcome| outcome.usage).fold(Usage::default(), Usage::max);
    row.cpu_seconds = Some(usage.cpu.as_millis() as f64 / 1000.0);
    row.memory_mb = Some(usage.megabytes());
}

/// Why the first test fails, or else the first warning; and what confinement refused.
fn record_why(marking: &Marking, language: Language, row: &mut Row) {
    let mut remarks =
        marking.failures().chain(&marking.outcomes).map(|outcome| &outcome.judgement.sentences);
    let mut said = remarks.find(|sentences| !sentences.is_empty()).cloned().unwrap_or_default();
    let denial =
        marking.outcomes.iter().find_map(|outcome| outcome.denial.as_ref()).map(Denial::message);
    row.denied = denial.as_ref().map(|denial| language.say(denial));
    said.extend(denial.filter(|denial| !said.contains(denial)));
    row.message = (!said.is_empty()).then(|| language.say_all(&said));
}

/// A program could spell out a secret input in a path.
fn denial_for_the_student(outcome: &TestOutcome) -> Option<Denial> {
    let denial = outcome.denial.clone()?;
    Some(if outcome.test.is_sample() { denial } else { denial.without_path() })
}

fn first_error(errors: &str) -> String {
    let line =
        errors.lines().find(|line| line.to_lowercase().contains("error")).or(errors.lines().next());
    excerpt(line.unwrap_or_default().trim(), 200)
}
