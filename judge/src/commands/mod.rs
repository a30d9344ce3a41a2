//! The command line. Each command is one thin file over the modules that do its work.

mod check;
mod fix;
mod grade;
mod grade_output;
mod investigator;
mod language;
mod numbers;
mod pack;
mod probe;
mod problem;
mod puzzle;
mod show;
mod solve;
mod stress;
mod stress_options;
mod validate;

use std::io::{self, Write};

use clap::{CommandFactory, Parser};
use mazejudge_runner::Result;

use crate::status::Status;

/// Solves three grid puzzles from programming judges, and tells you why your solution is wrong.
#[derive(Parser)]
#[command(
    name = "mazejudge",
    version,
    // Only the arguments of the command in hand are built, so that `solve` starts sooner.
    defer = true,
    after_help = "\
Examples:
  mazejudge solve maze input.txt
  mazejudge fix maze my-solution.cpp
  mazejudge stress push my-solution.cpp
  mazejudge check robot input.txt my-output.txt
  mazejudge show maze input.txt --case 3 -o case3.png
  mazejudge grade robot submissions/
  mazejudge grade my-problem/ submissions/

Exit status: 0 fine, 1 the thing examined is wrong, 2 bad usage or unreadable input."
)]
pub enum Cli {
    /// Prints the right answer to each case
    Solve(solve::Solve),
    /// Judges a program's output, and says why it is wrong
    Check(check::Check),
    /// Holds an input file to the judge's exact format and limits
    Validate(validate::Validate),
    /// Draws a case with its answer
    Show(show::Show),
    /// Finds a small input that your program gets wrong, and names the mistake
    Stress(stress::Stress),
    /// Finds the faulty line of your program, and a small edit that makes it pass
    Fix(fix::Fix),
    /// Writes one input whose output tells most mistakes apart
    Probe(probe::Probe),
    /// Builds and grades many submissions, and names their mistakes
    Grade(grade::GradeClass),
    /// Writes test data that catches the known mistakes, packed for a judge
    Pack(pack::Pack),
    /// Prints a shell's completion script
    #[command(after_help = "Example:\n  source <(mazejudge completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub fn run(&self) -> Result<Status> {
        match self {
            Self::Solve(job) => job.puzzle.run(job),
            Self::Check(job) => job.puzzle.run(job),
            Self::Validate(job) => job.puzzle.run(job),
            Self::Show(job) => job.puzzle.run(job),
            Self::Stress(job) => job.run(),
            Self::Fix(job) => job.run(),
            Self::Probe(job) => job.puzzle.run(job),
            Self::Grade(job) => job.run(),
            Self::Pack(job) => job.puzzle.run(job),
            Self::Completions { shell } => {
                // The generator panics if it cannot write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "mazejudge", &mut script);
                Status::Fine.reported(io::stdout().write_all(&script))
            }
        }
    }
}
