//! Gives the stress test a real program and a real clock.

mod clues;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use indicatif::ProgressBar;
use mazejudge_base::language::{Language, Message};
use mazejudge_base::message;
use mazejudge_base::run::{Limits, Run, RuntimeError};
use mazejudge_core::cases::shrink::Stop;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::{Judged, Sample, samples};
use mazejudge_core::stress::{self, Budget, Report, Request, Rules, Runner, Stage, Tested};
use mazejudge_runner::{Failure, Program, Result, clock};

/// How many seconds a stress test goes on looking, unless the user says.
pub const DURATION: f64 = 10.0;

/// Enough for a few small cases in any language. Most programs hang on another puzzle's input.
const OTHER_PUZZLE_TIME: Duration = Duration::from_millis(300);

/// Sanitizers need little time to object. They take twice the memory, and this much besides.
const SANITIZED_CPU: Duration = Duration::from_secs(1);
const SANITIZER_MEGABYTES: u64 = 512;

/// What a stress test of a real program needs, besides the program and the cases.
pub struct Trial {
    pub rules: Rules,
    pub budget: Budget,
    pub language: Language,
    pub progress: ProgressBar,
}

impl Trial {
    /// After an interrupt, a failure that was found is still given.
    pub fn stress<P: Judged>(
        &self,
        program: &Program,
        tests: &[Test<P>],
        source: &mut CaseSource,
    ) -> Result<Report<P>> {
        self.stress_without(program, tests, source, &|_| false)
    }

    /// The same, with examples that have no secret case where that can be done.
    pub fn stress_without<P: Judged>(
        &self,
        program: &Program,
        tests: &[Test<P>],
        source: &mut CaseSource,
        is_secret: &dyn Fn(&P) -> bool,
    ) -> Result<Report<P>> {
        let mut runner = ProgramRunner::new(self, program, None);
        let tested =
            stress::stress_without(&mut runner, self.rules, self.budget, tests, source, is_secret);
        let mut report = match (tested, runner.failure) {
            (Ok(report), None | Some(Failure::Interrupted)) => report,
            (_, failure) => return Err(failure.unwrap_or(Failure::Interrupted)),
        };
        if let Some(workspace) = program.workspace() {
            clues::add(&mut report, &workspace.source);
        }
        if report.fails_sample
            && let Some(puzzle) = self.other_puzzle(program, P::NAME)
        {
            report.solves_instead(puzzle);
        }
        Ok(report)
    }

    /// The puzzle that a program answers rightly, besides the one that it was handed in for.
    fn other_puzzle(&self, program: &Program, own: &str) -> Option<&'static str> {
        let full = self.rules.limits;
        let limits =
            Limits { cpu: full.cpu.min(OTHER_PUZZLE_TIME), idle: OTHER_PUZZLE_TIME, ..full };
        let is_solved = |sample: &Sample| {
            program.run(&sample.input, limits, false).is_ok_and(|run| (sample.accepts)(&run.stdout))
        };
        samples()
            .into_iter()
            .filter(|sample| sample.puzzle != own)
            .find(is_solved)
            .map(|it| it.puzzle)
    }

    /// The same test with nothing explained. Setting `is_cancelled` interrupts it.
    pub fn search<P: Judged>(
        &self,
        program: &Program,
        tests: &[Test<P>],
        source: &mut CaseSource,
        is_cancelled: &AtomicBool,
    ) -> Result<Tested<P>> {
        let mut runner = ProgramRunner::new(self, program, Some(is_cancelled));
        let searched = stress::search(&mut runner, self.rules, self.budget, tests, source);
        runner.finish(searched)
    }

    /// The format that the program reads, unless the rules say.
    pub fn dialect<P: Judged>(&self, program: &Program) -> Result<Dialect> {
        let mut runner = ProgramRunner::new(self, program, None);
        let found = stress::dialect::<P>(&mut runner, self.rules);
        runner.finish(found)
    }

    /// Whether it passes these tests once its faults of form are forgiven.
    pub fn has_right_answers<P: Judged>(
        &self,
        program: &Program,
        tests: &[&Test<P>],
    ) -> Result<bool> {
        let mut runner = ProgramRunner::new(self, program, None);
        let found = stress::has_right_answers(&mut runner, self.rules, tests);
        runner.finish(found)
    }

    pub fn say(&self, doing: &Message) {
        self.progress.set_message(self.language.say(doing));
    }
}

struct ProgramRunner<'a> {
    trial: &'a Trial,
    program: &'a Program,
    began: Duration,
    /// Our own trouble, which ends the test.
    failure: Option<Failure>,
    is_cancelled: Option<&'a AtomicBool>,
}

impl<'a> ProgramRunner<'a> {
    fn new(trial: &'a Trial, program: &'a Program, is_cancelled: Option<&'a AtomicBool>) -> Self {
        Self { trial, program, began: clock::now(), failure: None, is_cancelled }
    }

    /// What the runs came to, or why they were stopped.
    fn finish<T>(self, result: Result<T, Stop>) -> Result<T> {
        self.failure.map_or(result.map_err(|Stop| Failure::Interrupted), Err)
    }
}

impl Runner for ProgramRunner<'_> {
    fn run(&mut self, request: Request<'_>) -> Result<Run, Stop> {
        if self.failure.is_some() || self.is_cancelled.is_some_and(|it| it.load(Relaxed)) {
            return Err(Stop);
        }
        let doing = match request.stage {
            Stage::Sample | Stage::Conventions | Stage::Search => "progress-testing",
            Stage::Confirm | Stage::Gather | Stage::Diagnose => "progress-diagnosing",
            Stage::Shrink | Stage::Recheck | Stage::Sanitize => "progress-shrinking",
        };
        self.trial.say(&message!(doing));
        self.program.run(request.input, request.limits, request.with_files).map_err(|failure| {
            self.failure = Some(failure);
            Stop
        })
    }

    fn now(&self) -> Duration {
        clock::now() - self.began
    }

    fn wait(&mut self, time: Duration) {
        std::thread::sleep(time);
    }

    fn may_open_files(&self) -> bool {
        self.program.may_open_files()
    }

    fn runtime_error(&self, run: &Run) -> Option<RuntimeError> {
        self.program.runtime_error(&run.stderr)
    }

    fn hints(&self, run: &Run) -> Vec<Message> {
        let denial = self.program.denial_in(run).map(|denial| denial.message());
        denial.into_iter().chain(self.program.portability_hint(&run.stderr)).collect()
    }

    /// If sanitizers cannot be had, the report does without them.
    fn sanitize(&mut self, inputs: &[String]) -> Option<RuntimeError> {
        let Limits { cpu, memory, .. } = self.trial.rules.limits;
        let limits = Limits::new(cpu.min(SANITIZED_CPU), 2 * memory + SANITIZER_MEGABYTES);
        let sanitized = self.program.sanitized()?;
        let mut runs = inputs.iter().filter_map(|input| sanitized.run(input, limits, false).ok());
        runs.find_map(|run| self.runtime_error(&run))
    }
}
