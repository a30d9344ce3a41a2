//! `mazejudge validate`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use mazejudge_core::language::count;
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::validate::validate;

use super::puzzle::{Job, PuzzleName, dialect_of, dialects};
use crate::failure::{Result, Status};
use crate::io::files::{Input, cannot_read};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge validate maze input.txt
  mazejudge validate robot --dialect luogu input.txt")]
pub struct Validate {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// The cases; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// For robot, which judge's format [default: uva]
    #[arg(long, value_parser = dialects())]
    dialect: Option<Dialect>,
}

impl Job for Validate {
    fn run<P: Judged>(&self) -> Result<Status> {
        let dialect = dialect_of::<P>(self.dialect)?;
        let Input { name, bytes, .. } = Input::open(&self.file)?;
        let mut out = BufWriter::new(io::stdout());
        let mut faults = 0_u64;
        let mut printing = Ok(());
        let cases = validate::<P>(bytes, dialect, &mut |fault| {
            faults += 1;
            printing = writeln!(out, "{name}:{fault}");
            printing.is_ok()
        });
        let cases = cases.map_err(|error| cannot_read(&name, &error))?;
        let (status, summary) = match faults {
            0 => (Status::Fine, format!("Valid: {}", count(cases, "case"))),
            _ => (Status::Wrong, format!("Invalid: {}", count(faults, "fault"))),
        };
        let printing = printing.and_then(|()| writeln!(out, "{summary}"));
        status.reported(printing.and_then(|()| out.flush()))
    }
}
