//! How a command ends, and the exit status for each way.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use mazejudge_core::problem::answer::Refusal;

pub type Result<T> = std::result::Result<T, Failure>;

/// What a command that did its job found.
#[derive(Debug, Clone, Copy)]
pub enum Status {
    Fine,
    Wrong,
    /// By another convention than ours.
    Given(ExitCode),
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        match status {
            Status::Fine => Self::SUCCESS,
            Status::Wrong => Self::from(1),
            Status::Given(code) => code,
        }
    }
}

/// Why a command could not do its job.
#[derive(Debug)]
pub enum Failure {
    /// A whole message, which starts with the place of the fault.
    Placed(String),
    /// A command that cannot be started.
    Unstarted(String),
    Other(String),
    /// Standard output cannot be written.
    Output(io::Error),
    Interrupted,
}

impl Failure {
    pub fn refused(case: u64, refusal: Refusal) -> Self {
        Self::Other(format!("case {case} is refused: {refusal}"))
    }

    pub fn report(self) -> ExitCode {
        let message = match self {
            Self::Output(error) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
            Self::Interrupted => return ExitCode::from(130),
            Self::Placed(message) => message,
            other => format!("mazejudge: {other}"),
        };
        warn(&message);
        ExitCode::from(2)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Placed(message) | Self::Unstarted(message) | Self::Other(message) => {
                f.write_str(message)
            }
            Self::Output(error) => write!(f, "cannot write the output: {error}"),
            Self::Interrupted => write!(f, "interrupted"),
        }
    }
}

/// Writes a line to standard error. There is nowhere left to say that this failed.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

impl Status {
    /// The status stands even if nobody stayed to read its report.
    pub fn reported(self, printing: io::Result<()>) -> Result<Self> {
        match printing {
            Err(error) if !is_closed_pipe(&error) => Err(Failure::Output(error)),
            _ => Ok(self),
        }
    }
}
