//! `mazejudge stress`.

use std::ffi::OsString;
use std::path::PathBuf;

use mazejudge_base::report::Report;
use mazejudge_problem::compile_error;
use mazejudge_repair::with_hotspot;
use mazejudge_runner::{Build, Confinement, Failure, Program, Result, Source, command, failure};

use super::numbers::all_cores;
use super::problem::ProblemArgs;
use super::stress_options::{Setup, TrialArgs};
use crate::os::shell;
use crate::status::Status;

#[derive(clap::Args)]
#[command(
    override_usage = "mazejudge stress [OPTIONS] <PROBLEM> <SOURCE>\n       mazejudge stress [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "\
Examples:
  mazejudge stress maze solution.cpp
  mazejudge stress push --save small.in --picture small.png solution.py
  mazejudge stress robot --time-limit 5 -- java Main
  mazejudge stress my-problem/ solution.c"
)]
pub struct Stress {
    #[command(flatten)]
    problem: ProblemArgs,
    /// A C, C++, Java, Python, Pascal, Rust or JavaScript file, to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[command(flatten)]
    trial: TrialArgs,
    /// In place of a source file: a program and its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(&self) -> Result<Status> {
        self.trial.set_up(&self.problem, all_cores(), |setup| {
            let report = self.test(setup).map_err(|failure| self.with_hint(failure))?;
            let program = match &self.source {
                Some(source) => shell::words([source]),
                None => format!(" --{}", shell::words(&self.command)),
            };
            setup.finish(&report, setup.repeat("stress", &program), None)
        })
    }

    fn test(&self, Setup { problem, trial, .. }: &Setup) -> Result<Report> {
        let built = match &self.source {
            Some(path) => {
                Program::build(Source::read(path)?, trial.limits.memory, Confinement::Off)?
            }
            None => Build::Ready(Program::given(self.command.clone())),
        };
        match built {
            Build::Ready(program) => {
                Ok(with_hotspot(problem.stress(&program, trial)?, &program, trial))
            }
            Build::Failed(error) => Ok(compile_error(error)),
        }
    }

    fn with_hint(&self, failure: Failure) -> Failure {
        if let (Failure::Unstarted(..), None) = (&failure, &self.source)
            && let Some(hint) = command::hint(&self.command, self.problem.name().trim())
        {
            return failure!("{failure}\n  hint: {hint}");
        }
        failure
    }
}
