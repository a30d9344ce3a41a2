//! Runs the tests, the smallest first, and then generated inputs.

use std::sync::Arc;
use std::time::Duration;

use mazejudge_base::message;
use mazejudge_base::report::{Bug, Outcome, Report};
use mazejudge_base::run::{Run, Usage};
use mazejudge_runner::io::text::decode;
use mazejudge_runner::{Failure, Program, Result, clock};

use super::FileProblem;
use super::helpers::Generator;
use super::test::FileTest;
use crate::{Judgement, Proof, Test, Trial};

/// Once there is a failure, so many inputs are made in search of a smaller one, within this time.
const SHRINKING_INPUTS: usize = 200;
const SHRINKING_TIME: Duration = Duration::from_secs(3);
/// An input of a line or two is small enough.
const SMALL_ENOUGH: u64 = 30;
/// Each edit that cures something is run on all of these, so they are few and small.
const TESTS_FOR_EDITS: usize = 40;
const GENERATED_FOR_EDITS: usize = 30;
const LARGEST_FOR_EDITS: u64 = 20_000;

/// One run, judged.
struct Attempt {
    test: Arc<dyn Test>,
    run: Run,
    judgement: Judgement,
}

impl Attempt {
    fn make(test: Arc<dyn Test>, program: &Program, trial: &Trial) -> Result<Self> {
        let run = program.run(&test.input()?, trial.limits, false)?;
        Ok(Self { judgement: test.judge(&run)?, test, run })
    }
}

/// A search for a failure, so far.
#[derive(Default)]
struct Search {
    tests: usize,
    generated: usize,
    usage: Usage,
    /// With the size of its input.
    failure: Option<(u64, Attempt)>,
}

impl Search {
    /// Says whether it passed.
    fn attempt(&mut self, test: Arc<FileTest>, program: &Program, trial: &Trial) -> Result<bool> {
        let size = test.size();
        let attempt = Attempt::make(test, program, trial)?;
        if !attempt.judgement.is_accepted() {
            self.failure = Some((size, attempt));
            return Ok(false);
        }
        self.usage = self.usage.max(attempt.run.usage);
        Ok(true)
    }

    fn shrink(&mut self, generator: &Generator, program: &Program, trial: &Trial) -> Result<()> {
        (trial.progress)(&message!("progress-shrinking"));
        generator.prepare()?;
        let deadline = clock::now() + SHRINKING_TIME;
        for seed in seeds(trial).skip(self.generated).take(SHRINKING_INPUTS) {
            let smallest = self.failure.as_ref().map_or(0, |(size, _)| *size);
            if smallest <= SMALL_ENOUGH || clock::now() >= deadline {
                break;
            }
            let input = generator.input(seed)?;
            if (input.len() as u64) < smallest {
                self.attempt(Arc::new(generator.test(seed, input)?), program, trial)?;
            }
        }
        Ok(())
    }
}

/// A generator may read its seed as an `int`.
fn seeds(trial: &Trial) -> impl Iterator<Item = u64> {
    let first = (trial.seed ^ trial.seed.rotate_right(32).wrapping_mul(1_000_003)) % (1 << 30);
    first..
}

impl FileProblem<'_> {
    fn search(&self, program: &Program, trial: &Trial) -> Result<Search> {
        (trial.progress)(&message!("progress-testing"));
        let mut search = Search::default();
        for test in &self.by_size {
            if !search.attempt(Arc::clone(test), program, trial)? {
                return Ok(search);
            }
            search.tests += 1;
        }
        let Some(generator) = &self.generator else { return Ok(search) };
        generator.prepare()?;
        let deadline = clock::now() + trial.searching;
        for seed in seeds(trial).take_while(|_| clock::now() < deadline) {
            let test = generator.test(seed, generator.input(seed)?)?;
            if !search.attempt(Arc::new(test), program, trial)? {
                break;
            }
            search.generated += 1;
        }
        Ok(search)
    }

    pub(super) fn smallest_failure(&self, program: &Program, trial: &Trial) -> Result<Report> {
        let mut search = self.search(program, trial)?;
        if let Some(generator) = self.generator.as_ref().filter(|_| search.failure.is_some()) {
            match search.shrink(generator, program, trial) {
                Ok(()) | Err(Failure::Interrupted) => {}
                Err(failure) => return Err(failure),
            }
        }
        if let Some((_, attempt)) = search.failure {
            return failed(attempt, program, trial);
        }
        let counts = [("tests", search.tests), ("generated", search.generated)];
        let tally = counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(kind, count)| (kind.into(), count));
        Ok(Report::new(Outcome::Passed { tally: tally.collect(), usage: search.usage }, Vec::new()))
    }

    pub(super) fn first_failure(&self, program: &Program, trial: &Trial) -> Result<Proof> {
        let search = self.search(program, trial)?;
        Ok(match search.failure {
            Some((_, attempt)) => Proof::Fails(attempt.test),
            None => Proof::Holds(search.tests + search.generated),
        })
    }

    pub(super) fn tests_for_edits(
        &self,
        report: &Report,
        trial: &Trial,
    ) -> Result<Vec<Arc<dyn Test>>> {
        let mut tests = Vec::new();
        for bug in report.bugs() {
            tests.extend(self.test_of(bug)?);
        }
        let is_example = |test: &dyn Test| {
            report.bugs().iter().any(|bug| bug.test.as_deref() == Some(test.name()))
        };
        let small = self
            .by_size
            .iter()
            .filter(|test| test.size() <= LARGEST_FOR_EDITS && !is_example(&***test));
        tests.extend(small.take(TESTS_FOR_EDITS).map(|test| Arc::clone(test) as Arc<dyn Test>));
        let Some(generator) = &self.generator else { return Ok(tests) };
        for seed in seeds(trial).take(GENERATED_FOR_EDITS) {
            let input = generator.input(seed)?;
            if input.len() as u64 <= LARGEST_FOR_EDITS {
                tests.push(Arc::new(generator.test(seed, input)?));
            }
        }
        Ok(tests)
    }

    fn test_of(&self, bug: &Bug) -> Result<Option<Arc<dyn Test>>> {
        let own = self.suite.tests.iter().find(|test| bug.test.as_deref() == Some(test.name()));
        Ok(match (own, &self.generator) {
            (None, Some(generator)) => Some(Arc::new(generator.test(0, bug.input.clone())?)),
            _ => own.cloned(),
        })
    }
}

/// Runs the program on a test that it has failed before.
pub fn report_on(test: Option<&Arc<dyn Test>>, program: &Program, trial: &Trial) -> Result<Report> {
    match test.map(|test| Attempt::make(Arc::clone(test), program, trial)).transpose()? {
        Some(attempt) if !attempt.judgement.is_accepted() => failed(attempt, program, trial),
        _ => Ok(Report::new(
            Outcome::Passed { tally: Vec::new(), usage: Usage::default() },
            Vec::new(),
        )),
    }
}

fn failed(
    Attempt { test, run, judgement }: Attempt,
    program: &Program,
    trial: &Trial,
) -> Result<Report> {
    let input = test.input()?.into_owned();
    let mut notes = Vec::new();
    if run.ending.has_status() && !run.read_input && !decode(&input).trim().is_empty() {
        notes.push(message!("input-unread"));
    }
    let error =
        program.runtime_error(&run.stderr).or_else(|| program.sanitize(&[&input], trial.limits));
    if let Some(mut error) = error {
        error.line.take_if(|_| !trial.quotes_source);
        notes.extend(error.messages());
    }
    notes.extend(program.hints(&run));
    let bug = Bug {
        test: Some(test.name().into()),
        is_secret: !test.is_sample(),
        expected: test.answer()?,
        input,
        run,
        verdict: judgement.verdict,
        symptom: [vec![message!("fails-test", test = test.name())], judgement.sentences].concat(),
        claims: Vec::new(),
        pattern: Vec::new(),
        drawing: None,
    };
    Ok(Report::new(Outcome::Failed(vec![bug]), notes))
}
