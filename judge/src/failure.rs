//! How a command ends, and the exit status for each way.

use std::io::{self, Write};
use std::process::ExitCode;

use mazejudge_core::language::{Language, Message};
use mazejudge_core::message;
use mazejudge_core::problem::answer::Refusal;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A [`Failure`] with this message.
macro_rules! failure {
    ($($message:tt)+) => { $crate::failure::Failure::Other(format!($($message)+)) };
}
pub(crate) use failure;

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
    /// For a valid case that is over a limit.
    pub fn refused(case: u64, Refusal(why): Refusal, language: Language) -> Self {
        Self::Other(language.say(&message!("case-refused", case, why = Message::new(why))))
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

/// Writes a line to standard error. There is nowhere left to say that this failed.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

impl Status {
    pub fn of(is_fine: bool) -> Self {
        if is_fine { Self::Fine } else { Self::Wrong }
    }

    /// The status stands even if nobody stayed to read its report.
    pub fn reported(self, printing: io::Result<()>) -> Result<Self> {
        match printing {
            Err(error) if !is_closed_pipe(&error) => Err(Failure::Output(error)),
            _ => Ok(self),
        }
    }
}
