//! `mazejudge stress`.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::puzzles::Judged;

use super::puzzle::{Job, PuzzleName};
use super::rules::{RuleArgs, seconds};
use crate::destination::Destination;
use crate::failure::{Failure, Result, Status};
use crate::files::shown;
use crate::picture::Picture;
use crate::program::{Program, Unbuilt};
use crate::stress::{Budget, LONGEST_INPUT, Outcome, Trial, write_json, write_text};
use crate::{interrupt, shell};

const DEFAULT_DURATION: f64 = 10.0;

/// Finds a small input that your program gets wrong, and names the mistake
#[derive(clap::Args)]
#[command(
    override_usage = "mazejudge stress [OPTIONS] <PUZZLE> <SOURCE>\n       mazejudge stress [OPTIONS] <PUZZLE> -- <COMMAND>...",
    after_help = "\
Examples:
  mazejudge stress maze solution.cpp
  mazejudge stress push --save small.in --picture small.png solution.py
  mazejudge stress robot --time-limit 5 -- java Main"
)]
pub struct Stress {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// A C, C++, Java, Python, Pascal, Rust or JavaScript file, to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Fixes the inputs; without it, one is picked and named in the report
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the failing input to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Draws the failure in this new file, FILE.svg or FILE.png
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// How long to go on looking, once every named test has had its turn
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_DURATION, value_parser = seconds)]
    duration: f64,
    #[command(flatten)]
    rules: RuleArgs,
    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// In place of a source file: a program and its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    /// One object
    Json,
}

impl Job for Stress {
    fn run<P: Judged>(&self) -> Result<Status> {
        let save = self
            .save
            .as_deref()
            .map(|path| Destination::claim(path, false, "name a new file"))
            .transpose()?;
        let picture = self
            .picture
            .as_deref()
            .map(|path| Picture::claim(path, false, "name a new file"))
            .transpose()?;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let _deferred = interrupt::defer();
        let outcome = self.test::<P>(seed).map_err(|failure| match failure {
            Failure::Other(message) => {
                Failure::Other(message.replace("stress PUZZLE", &format!("stress {}", P::NAME)))
            }
            other => other,
        })?;

        let (mut input_file, mut saving) = (None, Ok(()));
        if let Outcome::Failed(failed) = &outcome {
            let saved = match (save, &self.save) {
                (Some(file), Some(path)) => file
                    .write(|out| out.write_all(failed.input.as_bytes()))
                    .map(|()| Some(path.clone())),
                _ => (failed.input.len() > LONGEST_INPUT).then(|| keep(&failed.input)).transpose(),
            };
            saving = saved
                .map(|path| input_file = path.map(shown))
                .and(picture.map_or(Ok(()), |picture| picture.write(&failed.scenes())));
        }
        let (mut out, repeat) = (anstream::stdout(), self.repeat::<P>(seed));
        let printing = match self.format {
            Format::Text => write_text(&outcome, input_file.as_deref(), &mut out)
                .and_then(|()| writeln!(out, "\nTo repeat: {repeat}")),
            Format::Json => write_json(&outcome, input_file.as_deref(), &repeat, &mut out),
        };
        let status =
            if matches!(outcome, Outcome::Passed { .. }) { Status::Fine } else { Status::Wrong };
        saving.and(interrupt::check()).and(status.reported(printing))
    }
}

impl Stress {
    fn test<P: Judged>(&self, seed: u64) -> Result<Outcome<P>> {
        let progress = ProgressBar::new_spinner()
            .with_finish(ProgressFinish::AndClear)
            .with_message("building");
        progress.enable_steady_tick(Duration::from_millis(100));
        let budget = Budget::for_one_program(Duration::from_secs_f64(self.duration));
        let trial = Trial {
            rules: self.rules.rules::<P>()?,
            limits: self.rules.limits(),
            budget,
            progress,
        };
        let built =
            self.source.as_deref().map(|source| Program::build(source, self.rules.memory_limit));
        let mut program = match built.unwrap_or_else(|| Ok(Program::given(self.command.clone()))) {
            Ok(program) => program,
            Err(Unbuilt::CompileError(errors)) => return Ok(Outcome::CompileError(errors)),
            Err(Unbuilt::Failure(failure)) => return Err(failure),
        };
        let mut source = CaseSource::new(seed);
        let tests = P::tests(&mut source);
        trial.stress(&mut program, &tests, &mut source)
    }

    fn repeat<P: Judged>(&self, seed: u64) -> String {
        let duration =
            (self.duration != DEFAULT_DURATION).then(|| format!(" --duration {}", self.duration));
        let program = match &self.source {
            Some(source) => shell::quote(source.as_os_str()),
            None => self
                .command
                .iter()
                .fold("--".into(), |line, word| format!("{line} {}", shell::quote(word))),
        };
        format!(
            "mazejudge stress {} --seed {seed}{}{} {program}",
            P::NAME,
            duration.unwrap_or_default(),
            self.rules.to_words()
        )
    }
}

/// Writes an input that is too long for the report to a new file among the temporary ones.
fn keep(input: &str) -> Result<PathBuf> {
    let attempt = || {
        let mut file = tempfile::Builder::new().prefix("mazejudge-").suffix(".in").tempfile()?;
        file.write_all(input.as_bytes())?;
        Ok(file.keep()?.1)
    };
    attempt().map_err(|error: std::io::Error| {
        Failure::Other(format!("cannot save the failing input: {error}"))
    })
}
