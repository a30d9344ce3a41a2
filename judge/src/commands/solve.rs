//! `mazejudge solve`.

use std::io;
use std::path::PathBuf;

use mazejudge_core::problem::answer::Format;
use mazejudge_core::puzzles::Judged;

use super::puzzle::{Job, PuzzleName};
use super::rules::JobsArg;
use crate::failure::{Result, Status};
use crate::files::Input;
use crate::solve::answer_all;

/// Prints the right answer to each case
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge solve maze input.txt
  mazegen robot | mazejudge solve robot --format json")]
pub struct Solve {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// The cases; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// How to write the answers
    #[arg(long, value_enum, default_value = "text")]
    format: AnswerFormat,
    #[command(flatten)]
    jobs: JobsArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AnswerFormat {
    /// Exactly what the judge expects
    Text,
    /// One object a line, with the verdict and the counts
    Json,
}

impl Job for Solve {
    fn run<P: Judged>(&self) -> Result<Status> {
        let jobs = self.jobs.get();
        let format = match self.format {
            AnswerFormat::Text => Format::Text,
            AnswerFormat::Json => Format::Json,
        };
        answer_all::<P>(Input::open(&self.file)?, format, jobs, io::stdout())?;
        Ok(Status::Fine)
    }
}
