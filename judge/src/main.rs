//! The `mazejudge` command: solves three grid puzzles, and says why another solution is wrong.

mod answer;
mod check;
mod commands;
mod draw;
mod failure;
mod files;
mod pack;
mod prose;
mod puzzles;
mod stress;
mod suite;
mod validate;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Cli::parse().run().map_or_else(failure::Failure::report, ExitCode::from)
}
