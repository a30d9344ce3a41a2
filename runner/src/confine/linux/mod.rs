//! Confinement on Linux 5.13 and later, in three layers that need no privilege.
//!
//! | Layer | Its job |
//! |---|---|
//! | `files` | Landlock allows only the policy's files. |
//! | `filter` | Seccomp allows only the system calls that a solution or a compiler needs. That covers the network, other processes, and whatever an older Landlock lacks. |
//! | `tracer` | Ptrace counts processes and written files, notes what the other two refuse, and leads temporary files into the run's `own_folder`. The kernel kills every traced process when its tracer ends. |
//!
//! The first two hold whatever the tracer does: it never lets through a call that they refuse.

mod calls;
mod files;
mod filter;
mod own_folder;
mod quota;
mod sys;
mod tracer;

use std::os::unix::process::{CommandExt, parent_id};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io, process, thread};

pub use files::check_system;
use mazejudge_base::run::Denial;
use nix::errno::Errno;
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{Signal, kill};
use nix::sys::{prctl, ptrace};
use nix::unistd::{Pid, close};
use own_folder::OwnFolder;
use quota::Quota;
use tracer::Tracer;

use super::{Exit, Policy};

/// How often the written files are measured. A disk takes some megabytes in this time.
const POLL: Duration = Duration::from_millis(10);

/// A new process can report only the number of an error. No other step of starting gives this one.
const PTRACE_REFUSED: Errno = Errno::EOWNERDEAD;

/// Runs the program to its end, or until the process `parent` is gone. The caller must end soon
/// after: that is what kills the program's other processes.
///
/// # Errors
/// If the program cannot start, or if the caller has a second thread.
pub fn run(
    mut command: Command,
    policy: &Policy,
    parent: u32,
    on_denial: &dyn Fn(Denial),
) -> io::Result<Exit> {
    if fs::read_dir("/proc/self/task")?.count() > 1 {
        return Err(io::Error::other("only a process with one thread can confine another"));
    }
    close_inherited_files()?;
    let quota = Arc::new(Quota::new(policy.max_megabytes));
    confine_on_start(&mut command, policy, quota.max_bytes())?;
    let program = Pid::from_raw(command.spawn().map_err(explained)?.id() as i32);

    let watched = Arc::clone(&quota);
    thread::Builder::new().spawn(move || watch(program, parent, &watched))?;
    let folder = OwnFolder::new(policy.folder.as_ref())?;
    let mut exit = Tracer::new(program, folder, &quota, on_denial).run()?;
    exit.stopped_for = exit.stopped_for.or(quota.excess());
    Ok(exit)
}

fn explained(error: io::Error) -> io::Error {
    if error.raw_os_error() != Some(PTRACE_REFUSED as i32) {
        return error;
    }
    io::Error::other(
        "this system forbids ptrace; start a container with `--cap-add SYS_PTRACE`, set \
         kernel.yama.ptrace_scope to 1, or leave the debugger",
    )
}

/// Landlock checks a file only as it is opened, and the user's shell may have left some open.
fn close_inherited_files() -> io::Result<()> {
    let entries = fs::read_dir("/proc/self/fd")?.flatten();
    let open: Vec<i32> =
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > libc::STDERR_FILENO) {
        // One of them was the listing's own, and is closed already.
        let _ = close(descriptor);
    }
    Ok(())
}

#[allow(unsafe_code)]
fn confine_on_start(command: &mut Command, policy: &Policy, max_bytes: u64) -> io::Result<()> {
    let mut ruleset = Some(files::ruleset(policy).map_err(io::Error::other)?);
    let filters = filter::filters(policy.role).map_err(io::Error::other)?;
    let confine = move || {
        // This covers the moment before the tracer has set its options.
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        // One byte more, so that a file that has hit this limit is over the quota.
        setrlimit(Resource::RLIMIT_FSIZE, max_bytes + 1, max_bytes + 1)?;
        ptrace::traceme().map_err(|_| PTRACE_REFUSED)?;
        files::enforce(ruleset.take().ok_or(io::ErrorKind::InvalidInput)?)?;
        filters.iter().try_for_each(|filter| {
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
        })
    };
    // SAFETY: the closure runs between `fork` and `exec`, where it could deadlock on a lock that
    // another thread held. `run` has checked that there is no other thread.
    unsafe { command.pre_exec(confine) };
    Ok(())
}

/// Ends the run if it writes too much, or if the command that wanted it is gone.
fn watch(program: Pid, parent: u32, quota: &Quota) {
    loop {
        thread::sleep(POLL);
        if parent_id() != parent {
            process::exit(1);
        }
        if quota.excess().is_some() {
            // This fails only if it has just ended.
            let _ = kill(program, Signal::SIGKILL);
        }
    }
}
