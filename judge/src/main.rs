//! The `mazejudge` command: solves three grid puzzles, and says why another solution is wrong.

mod builtin;
mod commands;

mod io;
mod os;
mod pack;
mod status;

use std::process::ExitCode;

use clap::Parser;

mazejudge_base::messages!();

#[global_allocator]
static ALLOCATOR: os::memory::NotingAllocator = os::memory::NotingAllocator;

fn main() -> ExitCode {
    if let Some(status) = mazejudge_runner::supervisor::serve_if_asked() {
        return status;
    }
    let status = match commands::Cli::try_parse() {
        Ok(command) => command.run().map_or_else(mazejudge_runner::Failure::report, ExitCode::from),
        // To testlib, our status for bad usage would blame the contestant.
        Err(error) if error.use_stderr() && std::env::args_os().any(|word| word == "--testlib") => {
            io::testlib::Verdict::Failed.give(&error.to_string(), None)
        }
        Err(error) => error.exit(),
    };
    mazejudge_runner::os::scratch::remove();
    status
}
