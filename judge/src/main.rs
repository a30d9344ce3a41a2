//! The `mazejudge` command: solves three grid puzzles, and says why another solution is wrong.

mod commands;
mod destination;
mod failure;
mod files;
mod interrupt;
mod pack;
mod picture;
mod program;
mod shell;
mod solve;
mod stress;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    if let Some(status) = program::meter::serve_if_asked() {
        return status;
    }
    commands::Cli::parse().run().map_or_else(failure::Failure::report, ExitCode::from)
}
