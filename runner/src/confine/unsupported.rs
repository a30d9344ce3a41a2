//! For the systems where no program can be confined.

use std::env::consts::{ARCH, OS};
use std::io;
use std::process::Command;

use mazejudge_base::run::Denial;

use super::{Exit, Policy};

/// Always fails, with the reason.
pub fn check_system() -> io::Result<()> {
    Err(unsupported())
}

/// Runs nothing.
pub fn run(_: Command, _: &Policy, _parent: u32, _: &dyn Fn(Denial)) -> io::Result<Exit> {
    Err(unsupported())
}

fn unsupported() -> io::Error {
    io::Error::other(format!("that needs Linux or macOS, and this is {OS} on {ARCH}"))
}
