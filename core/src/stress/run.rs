//! One run of someone's program: what is asked of the caller, and what comes back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::denial::Denial;
use crate::cases::shrink::Stop;
use crate::diagnose::RuntimeError;
use crate::language::Message;

/// A program that can be run, and a clock. [`Stop`] means that the user wants no more runs.
pub trait Runner {
    fn run(&mut self, request: Request<'_>) -> Result<Run, Stop>;

    /// The time since the test began.
    fn now(&self) -> Duration;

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

#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    pub input: &'a str,
    pub stage: Stage,
    pub limits: Limits,
    /// Whether to put the input in the files that the source names, and take output from files.
    pub with_files: bool,
}

/// What a run is for, in the order of the test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Sample,
    Conventions,
    Search,
    Confirm,
    Gather,
    Diagnose,
    Shrink,
    Recheck,
    Sanitize,
}

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Ends a program that waits. One that works, or is ready to, is not blamed for a busy machine.
    pub idle: Duration,
    /// Resident megabytes. A cap on address space would break Java and sanitizers.
    pub memory: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self { cpu, idle: 2 * cpu + Duration::from_secs(1), memory }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub usage: Usage,
    pub read_input: bool,
    /// The files that it was given or wrote, if the request was with files.
    pub files: Vec<String>,
    /// What confinement refused it, without stopping it.
    pub denials: Vec<Denial>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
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
    Flooded(u64),
    /// Confinement stopped it.
    Denied(Denial),
}

impl Ending {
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

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak of resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }

    pub fn megabytes(self) -> u64 {
        self.memory.div_ceil(1 << 20)
    }
}
