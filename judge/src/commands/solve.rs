//! `mazejudge solve`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::{io, thread};

use crate::answer::{Format, answer_all};
use crate::failure::{Finding, Result};
use crate::files::Input;
use crate::puzzles::{Job, Judged, PuzzleName};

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
    format: Format,
    /// How many cases to solve at once [default: all cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Job for Solve {
    fn run<P: Judged>(&self) -> Result<Finding> {
        let jobs =
            self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        answer_all::<P>(Input::open(&self.file)?, self.format, jobs, io::stdout())?;
        Ok(Finding::Fine)
    }
}
