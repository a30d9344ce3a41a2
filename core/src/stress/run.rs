//! What a stress test asks of its caller: to run the program, and to tell the time.

use std::time::Duration;

use mazejudge_base::language::Message;
use mazejudge_base::run::{Limits, Run, RuntimeError};

use crate::cases::shrink::Stop;

/// A program that can be run, and a clock. [`Stop`] means that the user wants no more runs.
pub trait Runner {
    /// Runs the program once.
    fn run(&mut self, request: Request<'_>) -> Result<Run, Stop>;

    /// The time since the test began.
    fn now(&self) -> Duration;

    /// Lets the clock move on.
    fn wait(&mut self, time: Duration);

    /// Whether the program's source opens a file. With no source, it may.
    fn may_open_files(&self) -> bool {
        true
    }

    /// What the language's runtime said in this run.
    fn runtime_error(&self, _run: &Run) -> Option<RuntimeError> {
        None
    }

    /// What the caller can add to the report of this failed run: what confinement has refused the
    /// program, or that it is written for another system.
    fn hints(&self, _run: &Run) -> Vec<Message> {
        Vec::new()
    }

    /// What a build with sanitizers says of the first of these inputs that it objects to.
    fn sanitize(&mut self, _inputs: &[String]) -> Option<RuntimeError> {
        None
    }
}

/// A run to be made.
#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    /// For its standard input.
    pub input: &'a str,
    /// What the run is for.
    pub stage: Stage,
    /// When to stop it.
    pub limits: Limits,
    /// Whether to put the input in the files that the source names, and take output from files.
    pub with_files: bool,
}

/// What a run is for, in the order of the test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The statement's sample, and a few plain cases.
    Sample,
    /// Finding out how it reads and writes.
    Conventions,
    /// Looking for a failure.
    Search,
    /// Running a failure again.
    Confirm,
    /// Collecting replies to many small cases.
    Gather,
    /// Trying to refute a name.
    Diagnose,
    /// Making an example smaller.
    Shrink,
    /// Running the examples again, with the full limits.
    Recheck,
    /// Running a build with sanitizers.
    Sanitize,
}
