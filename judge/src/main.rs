//! The `mazejudge` command: solves three grid puzzles, and says why another solution is wrong.

mod commands;
mod failure;
mod files;
mod pack;
mod solve;
mod stress;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Cli::parse().run().map_or_else(failure::Failure::report, ExitCode::from)
}
