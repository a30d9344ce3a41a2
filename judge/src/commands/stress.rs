//! `mazejudge stress`.

use std::ffi::OsString;
use std::path::PathBuf;

use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::Report;
use mazejudge_runner::os::interrupt;
use mazejudge_runner::{Build, Confinement, Failure, Program, Result, Source, command, failure};

use super::puzzle::{Job, PuzzleName};
use super::stress_options::{Setup, TrialArgs};
use crate::os::shell;
use crate::status::Status;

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
    #[command(flatten)]
    trial: TrialArgs,
    /// In place of a source file: a program and its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Job for Stress {
    fn run<P: Judged>(&self) -> Result<Status> {
        let setup = self.trial.set_up::<P>()?;
        let _deferred = interrupt::defer();
        let report = self.test::<P>(&setup).map_err(|failure| self.with_hint(failure, P::NAME))?;
        let program = match &self.source {
            Some(source) => shell::words([source]),
            None => format!(" --{}", shell::words(&self.command)),
        };
        setup.finish(&report, setup.repeat::<P>("stress", &program), None)
    }
}

impl Stress {
    fn test<P: Judged>(&self, Setup { trial, seed, .. }: &Setup) -> Result<Report<P>> {
        let built = match &self.source {
            Some(path) => {
                Program::build(Source::read(path)?, trial.rules.limits.memory, Confinement::Off)?
            }
            None => Build::Ready(Program::given(self.command.clone())),
        };
        let mut source = CaseSource::new(*seed);
        match built {
            Build::Ready(program) => trial.stress(&program, &P::tests(&mut source), &mut source),
            Build::Failed(error) => Ok(Report::compile_error(error.errors, error.hint)),
        }
    }

    fn with_hint(&self, failure: Failure, puzzle: &str) -> Failure {
        if let (Failure::Unstarted(..), None) = (&failure, &self.source)
            && let Some(hint) = command::hint(&self.command, puzzle)
        {
            return failure!("{failure}\n  hint: {hint}");
        }
        failure
    }
}
