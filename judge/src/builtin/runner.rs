//! Gives `core`'s stress test a real program and a real clock.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_base::run::{Run, RuntimeError};
use mazejudge_core::cases::shrink::Stop;
use mazejudge_core::stress::{Request, Runner, Stage};
use mazejudge_problem::Trial;
use mazejudge_runner::{Failure, Program, Result, clock};

pub struct ProgramRunner<'a> {
    trial: &'a Trial<'a>,
    program: &'a Program,
    began: Duration,
    /// Our own trouble, which ends the test.
    pub failure: Option<Failure>,
    /// Setting this interrupts the test.
    pub is_cancelled: Option<&'a AtomicBool>,
}

impl<'a> ProgramRunner<'a> {
    pub fn new(program: &'a Program, trial: &'a Trial) -> Self {
        Self { trial, program, began: clock::now(), failure: None, is_cancelled: None }
    }

    /// What the runs came to, or why they were stopped.
    pub fn finish<T>(self, result: Result<T, Stop>) -> Result<T> {
        self.failure.map_or(result.map_err(|Stop| Failure::Interrupted), Err)
    }
}

impl Runner for ProgramRunner<'_> {
    fn run(&mut self, request: Request<'_>) -> Result<Run, Stop> {
        if self.failure.is_some() || self.is_cancelled.is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stop);
        }
        let doing = match request.stage {
            Stage::Sample | Stage::Conventions | Stage::Search => message!("progress-testing"),
            Stage::Confirm | Stage::Gather | Stage::Diagnose => message!("progress-diagnosing"),
            Stage::Shrink | Stage::Recheck | Stage::Sanitize => message!("progress-shrinking"),
        };
        (self.trial.progress)(&doing);
        self.program.run(request.input.as_bytes(), request.limits, request.with_files).map_err(
            |failure| {
                self.failure = Some(failure);
                Stop
            },
        )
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
        self.program.hints(run)
    }

    fn sanitize(&mut self, inputs: &[String]) -> Option<RuntimeError> {
        self.program.sanitize(inputs, self.trial.limits)
    }
}
