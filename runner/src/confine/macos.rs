//! Confinement on macOS, with Seatbelt through the system's `sandbox-exec`.
//!
//! Seatbelt has no count of processes, so a program may start none; only a compiler may. It tells
//! us nothing of what it refuses, so that is known only from the program's own error message.

use std::ffi::OsString;
use std::os::unix::process::{CommandExt, parent_id};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, io, thread};

use mazejudge_base::run::{Denial, Usage};
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::{Pid, getpgrp};
use wait4::{ResUse, Wait4};
use walkdir::WalkDir;

use super::policy::Role;
use super::{Exit, Policy};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
const POLL: Duration = Duration::from_millis(10);

/// The loader lists the root folder, and runtimes ask for the user's name.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/dev/fd"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "FOLDER")))
(deny file-link)
(deny file-write-create (vnode-type SYMLINK FIFO))
"#;

/// Fails, with the reason, if this system lacks what confinement needs.
pub fn check_system() -> io::Result<()> {
    if Path::new(SANDBOX_EXEC).exists() {
        return Ok(());
    }
    Err(io::Error::other(format!("this system has no {SANDBOX_EXEC}")))
}

/// Runs the program to its end.
pub fn run(program: Command, policy: &Policy, parent: u32, _: &dyn Fn(Denial)) -> io::Result<Exit> {
    let max_bytes = policy.max_megabytes << 20;
    setrlimit(Resource::RLIMIT_FSIZE, max_bytes + 1, max_bytes + 1)?;
    let mut child = sandboxed(&program, policy)?.spawn()?;
    let pid = Pid::from_raw(child.id() as i32);
    let (sender, exit) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait4()));

    let mut stopped_for = None;
    loop {
        let ended = exit.recv_timeout(POLL);
        if size_of_folder(Path::new(&policy.folder)) > max_bytes {
            stopped_for = Some(Denial::TooMuchWritten { megabytes: policy.max_megabytes });
        }
        match ended {
            Ok(ended) => {
                let ResUse { status, rusage } = ended?;
                let usage = Usage { cpu: rusage.utime + rusage.stime, memory: rusage.maxrss };
                return Ok(Exit { status, usage, stopped_for });
            }
            Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::BrokenPipe.into()),
            Err(RecvTimeoutError::Timeout) => {}
        }
        // These fail only if the program has just ended.
        if stopped_for.is_some() || parent_id() != parent {
            let _ = kill(pid, Signal::SIGKILL);
        }
        if parent_id() != parent {
            let _ = killpg(getpgrp(), Signal::SIGKILL);
        }
    }
}

/// Paths go in as parameters, so that none can be read as part of the profile.
fn sandboxed(program: &Command, policy: &Policy) -> io::Result<Command> {
    let mut command = Command::new(SANDBOX_EXEC);
    let mut define = |name: &str, path: &Path| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path);
        command.arg("-D").arg(definition);
    };
    // Seatbelt compares real paths, and the temporary folder is behind a link.
    define("FOLDER", &fs::canonicalize(&policy.folder)?);
    let mut profile = String::from(PROFILE);
    for (index, path) in policy.readable.iter().flat_map(fs::canonicalize).enumerate() {
        define(&format!("READ{index}"), &path);
        profile += &format!("(allow file-read* (subpath (param \"READ{index}\")))\n");
    }
    if policy.role == Role::Compiler {
        profile += "(allow process-fork)\n";
    }
    command.arg0("sandbox-exec").arg("-p").arg(profile).arg("--");
    command.arg(program.get_program()).args(program.get_args());
    Ok(command)
}

fn size_of_folder(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().flatten();
    files.filter_map(|file| file.metadata().ok()).map(|metadata| metadata.len()).sum()
}
