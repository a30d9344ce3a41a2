//! `mazejudge probe`.

use std::io::{self, Write};

use mazejudge_core::mistakes::probe::standard_probe;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use mazejudge_runner::Result;

use super::puzzle::{Job, PuzzleName};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Run your program on it anywhere, and let `check` name the mistake.

Example:
  mazejudge probe maze > probe.in
  ./my-solution < probe.in > probe.out
  mazejudge check maze probe.in probe.out")]
pub struct Probe {
    /// The puzzle
    pub puzzle: PuzzleName,
}

impl Job for Probe {
    fn run<P: Judged>(&self) -> Result<Status> {
        let probe = input(&standard_probe::<P>(), Dialect::Uva);
        Status::Fine.reported(io::stdout().write_all(probe.as_bytes()))
    }
}
