//! The command line. Each command is one thin file over the modules that do its work.

mod check;
mod fix;
mod grade;
mod language;
mod pack;
mod probe;
mod puzzle;
mod rules;
mod show;
mod solve;
mod stress;
mod trial;
mod validate;

use std::io::{self, Write};

use clap::{CommandFactory, Parser};

use crate::failure::{Result, Status};

/// Solves three grid puzzles from programming judges, and tells you why your solution is wrong.
#[derive(Parser)]
#[command(
    name = "mazejudge",
    version,
    after_help = "\
Examples:
  mazejudge solve maze input.txt
  mazejudge fix maze my-solution.cpp
  mazejudge stress push my-solution.cpp
  mazejudge check robot input.txt my-output.txt
  mazejudge show maze input.txt --case 3 -o case3.png
  mazejudge grade robot submissions/

Exit status: 0 fine, 1 the thing examined is wrong, 2 bad usage or unreadable input."
)]
pub enum Cli {
    Solve(solve::Solve),
    Check(check::Check),
    Validate(validate::Validate),
    Show(show::Show),
    Stress(stress::Stress),
    Fix(fix::Fix),
    Probe(probe::Probe),
    Grade(grade::Grade),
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
            Self::Stress(job) => job.puzzle.run(job),
            Self::Fix(job) => job.puzzle.run(job),
            Self::Probe(job) => job.puzzle.run(job),
            Self::Grade(job) => job.puzzle.run(job),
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
