//! `mazejudge stress`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;

use super::puzzle::{Job, PuzzleName, dialect_of, dialects};
use crate::failure::{Result, Status};
use crate::files::Destination;
use crate::stress::{Conclusion, Program, Trial, stress, write_counterexample, write_tally};

const DEFAULT_DURATION: f64 = 10.0;
const DEFAULT_LIMIT: f64 = 2.0;

/// Finds a small input that your program gets wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge stress maze -- ./my-solution
  mazejudge stress push --save small.in -- python3 solution.py
  mazejudge stress robot --dialect luogu --time-limit 5 -- java Main")]
pub struct Stress {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// Fixes the inputs; without it, one is picked and named in the report
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the failing input to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How long to look for a failure
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_DURATION, value_parser = seconds)]
    duration: f64,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_LIMIT, value_parser = seconds)]
    time_limit: f64,
    /// For robot, which judge's format the program reads [default: uva]
    #[arg(long, value_parser = dialects())]
    dialect: Option<Dialect>,
    /// Of several best push routes, accepts only the one that `solve` prints
    #[arg(long)]
    canonical: bool,
    /// The program and its arguments, run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> std::result::Result<f64, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .filter(|seconds| (0.001..=1e6).contains(seconds))
        .ok_or("expected seconds from 0.001 to 1000000")
}

impl Job for Stress {
    fn run<P: Judged>(&self) -> Result<Status> {
        let dialect = dialect_of::<P>(self.dialect)?;
        let claim = |path| Destination::claim(path, false, "name a new file");
        let destination = self.save.as_deref().map(claim).transpose()?;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let program = Program::new(self.command.clone(), Duration::from_secs_f64(self.time_limit))?;
        let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        let trial = Trial { program, dialect, canonical: self.canonical, progress };

        let conclusion = stress::<P>(&trial, seed, Duration::from_secs_f64(self.duration));
        trial.progress.finish_and_clear();
        let mut out = anstream::stdout();
        let (status, printing, saving) = match conclusion? {
            Conclusion::Passed(tally) => (Status::Fine, write_tally(&tally, &mut out), Ok(())),
            Conclusion::Failed(found) => {
                let input = mazejudge_core::problem::input(&found.cases, dialect);
                let saving = destination
                    .map_or(Ok(()), |file| file.write(|out| out.write_all(input.as_bytes())));
                (Status::Wrong, write_counterexample(&trial, &found, &mut out), saving)
            }
        };
        let printing = printing.and_then(|()| self.write_repeat::<P>(seed, &mut out));
        saving.and(status.reported(printing))
    }
}

impl Stress {
    fn write_repeat<P: Judged>(&self, seed: u64, out: &mut impl Write) -> io::Result<()> {
        write!(out, "\nTo repeat: mazejudge stress {} --seed {seed}", P::NAME)?;
        if self.duration != DEFAULT_DURATION {
            write!(out, " --duration {}", self.duration)?;
        }
        if self.time_limit != DEFAULT_LIMIT {
            write!(out, " --time-limit {}", self.time_limit)?;
        }
        if self.dialect == Some(Dialect::Luogu) {
            write!(out, " --dialect luogu")?;
        }
        if self.canonical {
            write!(out, " --canonical")?;
        }
        let words: Vec<_> = self.command.iter().map(|word| word.to_string_lossy()).collect();
        let command = shlex::try_join(words.iter().map(AsRef::as_ref)).map_err(io::Error::other)?;
        writeln!(out, " -- {command}")
    }
}
