//! Why a command could not do its job.

use std::io::{self, Write};
use std::process::ExitCode;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A [`Failure`] with this message.
#[macro_export]
macro_rules! failure {
    ($($message:tt)+) => { $crate::Failure::Other(format!($($message)+)) };
}

/// Why a command could not do its job.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A whole message, which starts with the place of the fault.
    #[error("{0}")]
    Placed(String),
    #[error("cannot start {0}: {1}")]
    Unstarted(String, io::Error),
    #[error("{0}")]
    Other(String),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("interrupted")]
    Interrupted,
}

impl Failure {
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

/// Writes a line to standard error. There is nowhere left to say that this failed.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Whether the reader has gone, as `head` does.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
