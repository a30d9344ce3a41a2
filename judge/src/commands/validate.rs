//! `mazejudge validate`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use mazejudge_base::language::count;
use mazejudge_base::message;
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::validate::validate;
use mazejudge_runner::io::files::{Input, cannot_read};
use mazejudge_runner::{Result, failure, warn};

use super::language::LanguageArg;
use super::puzzle::{Job, PuzzleName, dialect_of, dialects};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge validate maze data/*.in
  mazejudge validate robot --dialect luogu input.txt")]
pub struct Validate {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// The files of cases; `-` is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// For robot, which judge's format [default: uva]
    #[arg(long, value_parser = dialects())]
    dialect: Option<Dialect>,
    #[command(flatten)]
    language: LanguageArg,
}

impl Job for Validate {
    fn run<P: Judged>(&self) -> Result<Status> {
        let dialect = dialect_of::<P>(self.dialect)?;
        if let [file] = &self.files[..] {
            return self.validate::<P>(file, dialect);
        }
        let mut is_valid = true;
        let mut unread = 0_usize;
        for file in &self.files {
            match self.validate::<P>(file, dialect) {
                Ok(status) => is_valid &= matches!(status, Status::Fine),
                Err(failure) => {
                    warn(&format!("mazejudge: {failure}"));
                    unread += 1;
                }
            }
        }
        match unread {
            0 => Ok(Status::of(is_valid)),
            _ => Err(failure!("{} could not be validated", count(unread, "file"))),
        }
    }
}

impl Validate {
    fn validate<P: Judged>(&self, file: &Path, dialect: Dialect) -> Result<Status> {
        let Input { name, bytes, .. } = Input::open(file)?;
        let mut out = BufWriter::new(io::stdout());
        let language = self.language.get();
        let mut faults = 0_u64;
        let mut printing = Ok(());
        let cases = validate::<P>(bytes, dialect, &mut |fault| {
            faults += 1;
            printing = writeln!(out, "{name}:{}", fault.say(language));
            printing.is_ok()
        });
        let cases = cases.map_err(|error| cannot_read(&name, &error))?;
        let summary = language.say(&match faults {
            0 => message!("valid-yes", cases),
            _ => message!("valid-no", faults),
        });
        let place = if self.files.len() > 1 { format!("{name}: ") } else { String::new() };
        let printing = printing.and_then(|()| writeln!(out, "{place}{summary}"));
        Status::of(faults == 0).reported(printing.and_then(|()| out.flush()))
    }
}
