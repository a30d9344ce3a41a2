//! One run of someone's program: its limits, what it did, and what a judge would call that.

mod denial;
mod runtime_error;
mod verdict;

use std::time::Duration;

pub use denial::Denial;
pub use runtime_error::{RuntimeError, SourceLine};
use serde::{Deserialize, Serialize};
pub use verdict::Verdict;

use crate::language::Message;
use crate::message;

/// When a run is stopped.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// The CPU time of the program and all that it starts.
    pub cpu: Duration,
    /// Ends a program that waits. One that works, or is ready to, is not blamed for a busy machine.
    pub idle: Duration,
    /// Resident megabytes. A cap on address space would break Java and sanitizers.
    pub memory: u64,
    /// Of standard output, in MiB.
    pub output: u64,
}

impl Limits {
    /// Hundreds of times what the right answers to a batch of puzzles take.
    pub const USUAL_OUTPUT: u64 = 16;

    /// A program may wait for twice its CPU time, and a second more.
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self { cpu, idle: 2 * cpu + Duration::from_secs(1), memory, output: Self::USUAL_OUTPUT }
    }

    /// The same limits on memory and output, with another time.
    pub fn with_cpu(self, cpu: Duration) -> Self {
        Self { output: self.output, ..Self::new(cpu, self.memory) }
    }
}

/// What one run did.
#[derive(Debug, Clone, Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output. Of an endless one, only the start.
    pub stdout: String,
    /// The same as it was written, if that is not plain UTF-8.
    pub raw_stdout: Option<Vec<u8>>,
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

impl Run {
    /// Its standard output, byte for byte.
    pub fn output(&self) -> &[u8] {
        self.raw_stdout.as_deref().unwrap_or(self.stdout.as_bytes())
    }

    /// Sets its standard output, given also as text.
    pub fn with_output(self, text: String, bytes: Vec<u8>) -> Self {
        Self { raw_stdout: (text.as_bytes() != bytes).then_some(bytes), stdout: text, ..self }
    }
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

    /// What a judge would say of a run that did not finish.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::TimedOut(_) | Self::Stalled(_) => Verdict::TimeLimit,
            Self::OutOfMemory(_) => Verdict::MemoryLimit,
            Self::Flooded(_)
            | Self::Denied(Denial::TooMuchWritten { .. } | Denial::TooManyFiles { .. }) => {
                Verdict::OutputLimit
            }
            _ => Verdict::Crash,
        }
    }

    /// The sentence that says how it ended.
    pub fn message(&self) -> Message {
        match self {
            Self::Finished => message!("ended-with-status", status = 0),
            Self::Status(status) => message!("ended-with-status", status = *status),
            Self::Crashed(signal) => message!("ended-with-crash", signal),
            Self::TimedOut(limit) => {
                message!("ended-with-time-out", seconds = limit.as_secs_f64().to_string())
            }
            Self::Stalled(limit) => {
                message!("ended-waiting", seconds = limit.as_secs_f64().to_string())
            }
            Self::OutOfMemory(limit) => message!("ended-out-of-memory", megabytes = *limit),
            Self::Denied(denial) => denial.message(),
            Self::Flooded(limit) => message!("ended-with-flood", megabytes = *limit),
        }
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
