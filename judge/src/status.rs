//! How a command ends, and the exit status for each way.

use std::io;
use std::process::ExitCode;

use mazejudge_base::language::Language;
use mazejudge_core::problem::answer::Refusal;
use mazejudge_core::read_error;
use mazejudge_runner::io::files::cannot_read;
use mazejudge_runner::{Failure, Result, is_closed_pipe};
use mazejudge_solver::ReadError;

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

/// For a valid case that is over a limit.
pub fn refused(case: u64, refusal: Refusal, language: Language) -> Failure {
    Failure::Other(language.say(&refusal.message(case)))
}

pub fn bad_input(name: &str, error: &ReadError, language: Language) -> Failure {
    match error.io_error() {
        Some(error) => cannot_read(name, error),
        None => Failure::Placed(format!("{name}:{}", read_error::say(error, language))),
    }
}
