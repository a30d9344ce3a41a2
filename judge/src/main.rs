//! The `mazejudge` command: solves three grid puzzles, and says why another solution is wrong.

mod commands;
mod failure;
mod fix;
mod grade;
mod io;
mod os;
mod pack;
mod program;
mod stress;

use std::process::ExitCode;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: os::memory::NotingAllocator = os::memory::NotingAllocator;

fn main() -> ExitCode {
    if let Some(status) = program::supervisor::serve_if_asked() {
        return status;
    }
    let status = match commands::Cli::try_parse() {
        Ok(command) => command.run().map_or_else(failure::Failure::report, ExitCode::from),
        // To testlib, our status for bad usage would blame the contestant.
        Err(error) if error.use_stderr() && std::env::args_os().any(|word| word == "--testlib") => {
            io::testlib::Verdict::Failed.give(&error.to_string(), None)
        }
        Err(error) => error.exit(),
    };
    os::scratch::remove();
    status
}
