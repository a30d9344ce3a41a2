//! One run of someone's program: what is asked of the caller, and what comes back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::denial::Denial;
use crate::cases::shrink::Stop;
use crate::diagnose::RuntimeError;
use crate::language::Message;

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

/// When a run is stopped.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// The CPU time of the program and all that it starts.
    pub cpu: Duration,
    /// Ends a program that waits. One that works, or is ready to, is not blamed for a busy machine.
    pub idle: Duration,
    /// Resident megabytes. A cap on address space would break Java and sanitizers.
    pub memory: u64,
}

impl Limits {
    /// A program may wait for twice its CPU time, and a second more.
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self { cpu, idle: 2 * cpu + Duration::from_secs(1), memory }
    }
}

/// What one run did.
#[derive(Debug, Clone, Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output. Of an endless one, only the start.
    pub stdout: String,
    /// Its standard error. Of a long one, only both ends.
    pub stderr: String,
    /// Its time and its memory.
    pub usage: Usage,
    /// Whether it read any of its standard input.
    pub read_input: bool,
    /// The files that it was given or wrote, if the request was with files.
    pub files: Vec<String>,
    /// What confinement refused it, without stopping it.
    pub denials: Vec<Denial>,
}

/// How a run ended.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// With the exit status 0.
    #[default]
    Finished,
    /// An exit status other than 0.
    Status(i32),
    /// The system's name for the signal or the exception.
    Crashed(String),
    /// The limit on CPU time that it passed.
    TimedOut(Duration),
    /// The time that it spent waiting.
    Stalled(Duration),
    /// The limit that it passed, in megabytes.
    OutOfMemory(u64),
    /// The limit on output that it passed, in MiB.
    Flooded(u64),
    /// Confinement stopped it.
    Denied(Denial),
}

impl Ending {
    /// Whether it was stopped for its CPU time, or for waiting.
    pub fn is_time_out(&self) -> bool {
        matches!(self, Self::TimedOut(_) | Self::Stalled(_))
    }

    /// Whether the program ended, and was not stopped.
    pub fn exited(&self) -> bool {
        self.has_status() || matches!(self, Self::Crashed(_))
    }

    /// Whether it ended in order, so that its output may be whole.
    pub fn has_status(&self) -> bool {
        matches!(self, Self::Finished | Self::Status(_))
    }
}

/// What a run used.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    /// User and system time together.
    pub cpu: Duration,
    /// The peak of resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The larger of each.
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }

    /// The memory, rounded up.
    pub fn megabytes(self) -> u64 {
        self.memory.div_ceil(1 << 20)
    }
}
