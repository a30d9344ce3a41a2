//! One run of someone's program: what is asked of the caller, and what comes back.

use std::fmt;
use std::time::Duration;

use crate::cases::shrink::Stop;
use crate::check::Finding;
use crate::check::layout::Misplaced;

/// Runs the program, or says that the request's stage is over.
pub type Runner<'a> = &'a dyn Fn(Request<'_>) -> Result<Run, Stop>;

#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    pub input: &'a str,
    pub stage: Stage,
    /// If given, the run may be cut short once it has taken so much longer than the program takes
    /// to start. Such a time-out is never reported until a run with the full limit repeats it.
    pub patience: Option<Duration>,
    /// Whether to put the input in the files that the source names, and take output from files.
    pub with_files: bool,
}

/// What a run is for, so that the caller can share out its time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The sample, and each named test's first turn. These always run.
    Required,
    /// The search goes on, for as long as the caller likes.
    Searching,
    Diagnosing,
    Shrinking,
    /// A failure is run again. This always runs.
    Confirming,
    /// The same, but in another second than the run before, as a program may be seeded by the clock.
    ConfirmingLater,
}

#[derive(Debug, Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub usage: Usage,
    pub read_input: bool,
    /// The files that it was given or wrote, if the request was with files.
    pub files: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// How it ended, in words.
    Crashed(String),
    /// The limit on CPU time that it passed.
    TimedOut(Duration),
    /// The wall-clock time that it passed, while using little of the CPU.
    Stalled(Duration),
    /// The limit that it passed, in megabytes.
    OutOfMemory(u64),
    Flooded(u64),
}

impl Ending {
    pub fn is_time_out(&self) -> bool {
        matches!(self, Self::TimedOut(_) | Self::Stalled(_))
    }

    /// Whether the program ended, and was not stopped.
    pub fn exited(&self) -> bool {
        matches!(self, Self::Finished | Self::Crashed(_))
    }
}

#[derive(Debug, Clone, Copy, Default)]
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

/// Why a run is a failure.
#[derive(Debug, Clone)]
pub enum Symptom<Fault> {
    Wrong(Finding<Fault>),
    Misplaced(Misplaced),
    Unfinished(Ending),
}

impl<Fault> Symptom<Fault> {
    /// The verdict's name in reports for programs.
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Wrong(_) => "wrong-answer",
            Self::Misplaced(_) => "presentation-error",
            Self::Unfinished(Ending::TimedOut(_) | Ending::Stalled(_)) => "time-limit",
            Self::Unfinished(Ending::OutOfMemory(_)) => "memory-limit",
            Self::Unfinished(Ending::Flooded(_)) => "output-limit",
            Self::Unfinished(Ending::Crashed(_) | Ending::Finished) => "crash",
        }
    }
}

impl<Fault: fmt::Display> fmt::Display for Symptom<Fault> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong(finding) => write!(f, "Wrong answer: {finding}"),
            Self::Misplaced(place) => write!(f, "Presentation error: {place}"),
            Self::Unfinished(ending) => ending.fmt(f),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished => write!(f, "The program finished"),
            Self::Crashed(how) => write!(f, "Crash: the program ended with {how}"),
            Self::TimedOut(limit) => write!(
                f,
                "Time-out: the program ran for over {} s of CPU time",
                limit.as_secs_f64()
            ),
            Self::Stalled(limit) => write!(
                f,
                "Time-out: the program ran for over {} s, mostly waiting",
                limit.as_secs_f64()
            ),
            Self::OutOfMemory(limit) => {
                write!(f, "Out of memory: the program held over {limit} MB")
            }
            Self::Flooded(limit) => write!(f, "Endless output: the program wrote over {limit} MiB"),
        }
    }
}
