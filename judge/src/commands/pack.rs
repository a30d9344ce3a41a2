//! `mazejudge pack`.

use std::io::{self, Write};
use std::path::PathBuf;

use mazejudge_core::puzzles::Judged;

use super::puzzle::{Job, PuzzleName};
use crate::failure::{Result, Status};
use crate::files::shown;
use crate::pack::{Layout, Pack as Packed, check_vacant, package, write_folder};

/// Writes test data that catches the known mistakes, packed for a judge
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge pack maze wallfollower
  mazejudge pack push test --layout flat --seed 7")]
pub struct Pack {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// A new or empty folder; Kattis wants its name in lower-case letters and digits
    dir: PathBuf,
    /// Fixes the data; use your own to keep it secret
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Which files to write
    #[arg(long, value_enum, default_value = "kattis")]
    layout: Layout,
}

impl Job for Pack {
    fn run<P: Judged + Packed>(&self) -> Result<Status> {
        check_vacant(&self.dir)?;
        let package = package::<P>(self.layout, self.seed);
        write_folder(&self.dir, &package.files)?;
        let (tests, folder, seed) = (package.tests, shown(&self.dir), self.seed);
        Status::Fine
            .reported(writeln!(io::stdout(), "Wrote {tests} tests to {folder}, with --seed {seed}"))
    }
}
