//! How a command ends, and the exit status for each way.

use std::io::{self, Write};
use std::process::ExitCode;

pub type Result<T> = std::result::Result<T, Failure>;

/// What a command that did its job found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Fine,
    Wrong,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(u8::from(status == Status::Wrong))
    }
}

/// Why a command could not do its job.
#[derive(Debug)]
pub enum Failure {
    /// A whole message, which starts with the place of the fault.
    Placed(String),
    Other(String),
    /// Standard output cannot be written.
    Output(io::Error),
    Interrupted,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let message = match self {
            Self::Output(error) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
            Self::Interrupted => return ExitCode::from(130),
            Self::Placed(message) => message,
            Self::Other(message) => format!("mazejudge: {message}"),
            Self::Output(error) => format!("mazejudge: cannot write the output: {error}"),
        };
        // There is nowhere left to say that standard error failed.
        let _ = writeln!(io::stderr(), "{message}");
        ExitCode::from(2)
    }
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
