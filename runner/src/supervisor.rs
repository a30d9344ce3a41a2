//! A fresh copy of this command that starts a program, and writes down what became of it.
//!
//! It applies a [`Policy`], and watches the confined program. It ends the program if we are killed.
//! And it keeps the
//! program's peak memory apart from ours: Linux starts a child's peak at its parent's, and the copy
//! holds next to nothing.
//!
//! The copy's orders are JSON on its command line. It answers with a line of JSON for each
//! `Event`, in a log file. So the log is of use even if the copy is killed with its program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, ExitStatus};
use std::sync::LazyLock;
use std::{env, fs, io};

use mazejudge_base::run::{Denial, Ending, Usage};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use wait4::{ResUse, Wait4};

use super::confine::{self, Exit, Policy};
use super::group::ending_of;
use super::self_test;
use crate::io::text::write_json;
use crate::os::{descendants, scratch};

const FLAG: &str = "--internal-supervisor";

/// This command, if it can start itself again. Under an emulator it cannot.
static OWN_PATH: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let path = env::current_exe().ok()?;
    let trial = Command::new(&path).arg(FLAG).output().ok()?;
    trial.status.success().then_some(path)
});

#[derive(Serialize, Deserialize)]
struct Orders {
    /// The process that gave them.
    parent: u32,
    log: OsString,
    policy: Option<Policy>,
}

#[derive(Serialize, Deserialize)]
enum Event {
    /// The program was refused this, and went on.
    Denied(Denial),
    Ended(Ending, Usage),
    /// With the system's number for the error, if it has one.
    NotStarted(Option<i32>, String),
}

/// Does the copy's job, if this process is one.
pub fn serve_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let flag = arguments.next()?;
    if flag == self_test::FLAG {
        return Some(self_test::try_everything(&arguments.collect::<Vec<_>>()));
    }
    if flag != FLAG {
        return None;
    }
    // With no orders, it only shows that it can start.
    let Some(orders) = arguments.next() else { return Some(ExitCode::SUCCESS) };
    let words: Vec<OsString> = arguments.collect();
    Some(match serve(orders.as_encoded_bytes(), &words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => ExitCode::from(error.raw_os_error().map_or(u8::MAX, |number| number as u8)),
    })
}

/// Fails if the log cannot be written. The error's number is then the copy's exit status.
fn serve(orders: &[u8], words: &[OsString]) -> io::Result<()> {
    let orders: Orders = serde_json::from_slice(orders)?;
    let open_log = || fs::OpenOptions::new().append(true).open(&orders.log);
    let log = |event: Event| write_json(&event, &mut open_log()?);
    // If this line is lost, so is the last one, and that is reported.
    let on_denial = |denial| drop(log(Event::Denied(denial)));
    let mut command = plain_command(words);
    let exit = match &orders.policy {
        Some(Policy { user: Some(user), folder, .. }) => user
            .take_over(&mut command, Path::new(folder))
            .and_then(|()| run_unconfined(command, orders.parent)),
        Some(policy) => confine::run(command, policy, orders.parent, &on_denial),
        None => run_unconfined(command, orders.parent),
    };
    log(match exit {
        Ok(Exit { status, usage, stopped_for }) => {
            Event::Ended(stopped_for.map_or_else(|| ending_of(status), Ending::Denied), usage)
        }
        Err(error) => Event::NotStarted(error.raw_os_error(), error.to_string()),
    })
}

fn run_unconfined(mut command: Command, parent: u32) -> io::Result<Exit> {
    descendants::adopt_orphans();
    let mut program = command.spawn()?;
    end_with(parent)?;
    let (status, usage) = wait(&mut program)?;
    descendants::kill_all(None);
    Ok(Exit { status, usage, stopped_for: None })
}

/// Kills the program, and this copy, as soon as the process that wanted the run is gone.
#[cfg(unix)]
fn end_with(parent: u32) -> io::Result<()> {
    use nix::sys::signal::{Signal, killpg};
    const POLL: std::time::Duration = std::time::Duration::from_millis(50);

    let watch = move || {
        while std::os::unix::process::parent_id() == parent {
            std::thread::sleep(POLL);
        }
        descendants::kill_all(None);
        killpg(nix::unistd::getpgrp(), Signal::SIGKILL)
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

/// A job object does that here.
#[cfg(windows)]
fn end_with(_parent: u32) -> io::Result<()> {
    Ok(())
}

fn plain_command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// Waits for a child, and returns how it ended and what it used.
pub fn wait(child: &mut Child) -> io::Result<(ExitStatus, Usage)> {
    let ResUse { status, rusage } = child.wait4()?;
    let usage = Usage { cpu: rusage.utime + rusage.stime, memory: rusage.maxrss };
    Ok((status, usage))
}

/// This command's own file.
pub fn own_path() -> io::Result<&'static PathBuf> {
    let reason = "the command cannot start a copy of itself, as under an emulator";
    OWN_PATH.as_ref().ok_or_else(|| io::Error::other(reason))
}

/// Where the copy reports, if the run has a copy.
pub struct Log(Option<NamedTempFile>);

impl Log {
    /// The command that runs `words`, through a copy if it needs one.
    pub fn command(words: &[OsString], policy: Option<&Policy>) -> io::Result<(Self, Command)> {
        let needs_copy = policy.is_some() || cfg!(unix) && OWN_PATH.is_some();
        if !needs_copy {
            return Ok((Self(None), plain_command(words)));
        }
        let file = scratch::file()?;
        let orders =
            Orders { parent: std::process::id(), log: file.path().into(), policy: policy.cloned() };
        let mut command = Command::new(own_path()?);
        command.arg(FLAG).arg(serde_json::to_string(&orders)?).args(words);
        Ok((Self(Some(file)), command))
    }

    /// What the program was refused, in order.
    pub fn denials(&self) -> Vec<Denial> {
        let denial = |event| match event {
            Event::Denied(denial) => Some(denial),
            _ => None,
        };
        self.events().into_iter().filter_map(denial).collect()
    }

    /// How the program ended, given how our own child did.
    ///
    /// # Errors
    /// Why the program could not start, or the copy could not report.
    pub fn ending(&self, status: ExitStatus, usage: Usage) -> io::Result<(Ending, Usage)> {
        match (self.events().pop(), status.code()) {
            (Some(Event::Ended(ending, usage)), _) => Ok((ending, usage)),
            (Some(Event::NotStarted(Some(number), _)), _) => {
                Err(io::Error::from_raw_os_error(number))
            }
            (Some(Event::NotStarted(None, cause)), _) => Err(io::Error::other(cause)),
            // The copy's own status must not pass for the program's.
            (_, Some(number)) if self.0.is_some() => Err(io::Error::from_raw_os_error(number)),
            _ => Ok((ending_of(status), usage)),
        }
    }

    fn events(&self) -> Vec<Event> {
        let Some(Ok(bytes)) = self.0.as_ref().map(fs::read) else { return Vec::new() };
        // A kill may have cut the last line short.
        serde_json::Deserializer::from_slice(&bytes).into_iter().map_while(Result::ok).collect()
    }
}
