//! Runs a command once, within limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use mazejudge_base::run::{Ending, Limits, Run, Usage};
use sysinfo::System;
use tempfile::NamedTempFile;

use super::capture::Capture;
use super::clock;
use super::confine::Policy;
use super::group::{Group, raise_stack_limit};
use super::supervisor::{self, Log};
use crate::io::files::no_scratch;
use crate::io::text::{decode, shown};
use crate::os::{descendants, interrupt, scratch};
use crate::{Failure, Result};

/// How much is kept of an endless output: enough to show what it repeats.
const FLOOD_SAMPLE: usize = 1 << 17;
/// How much is kept of the start of standard error, and again of its end.
const ERROR_ENDS: usize = 2 << 20;
/// How often a running program is measured. Each look lists all the machine's processes.
const POLL: Duration = Duration::from_millis(20);
/// Only Linux tells a program that waits from one that a busy machine holds up. Elsewhere a run may
/// take this multiple of its CPU time.
const SLOWDOWN: u32 = 8;

/// A command line, and where it runs.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    /// The program, and then its arguments.
    pub words: Vec<OsString>,
    /// Without one, it runs in the current folder.
    pub folder: Option<PathBuf>,
    /// Added to its environment.
    pub variables: Vec<(&'static str, OsString)>,
    /// Without one, it has all the user's rights.
    pub policy: Option<Policy>,
}

/// A program that is talked to through pipes. It ends when this is dropped, with all that it started.
pub struct Running {
    pub child: Child,
    group: Option<Group>,
    _log: Log,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.group = None;
        // It has been killed, so there is nothing to learn from how it ended.
        let _ = self.child.wait();
    }
}

impl Launch {
    /// Runs it on this input, until it ends or passes a limit.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let max_output = max_output(limits);
        let input_file = input_file(input).map_err(no_scratch)?;
        // Opened again, so that the program cannot write to it.
        let mut stdin = File::open(input_file.path()).map_err(no_scratch)?;
        let (log, mut command) = self.command()?;
        command.stdin(stdin.try_clone().map_err(no_scratch)?).stderr(Stdio::piped());
        let (group, mut child) = self.spawn(command)?;

        let stdout = Capture::start(child.stdout.take(), move |bytes| bytes.len() <= max_output);
        let stderr = Capture::start(child.stderr.take(), keep_both_ends);
        let (sender, exit) = mpsc::channel();
        thread::spawn(move || sender.send(supervisor::wait(&mut child)));
        let monitor = Monitor { group: &group, log: &log, exit: &exit, stdout: &stdout, limits };
        let (ending, usage) = self.wait(&monitor)?;
        drop(group);
        // Once the child is reaped, its files can be removed.
        let _ = exit.recv_timeout(Duration::from_secs(1));
        // We work as root in that user's folders, so none of its processes may be left meanwhile.
        if self.policy.as_ref().is_some_and(|policy| policy.user.is_some()) {
            descendants::kill_all(scratch::cleaner_id());
        }

        let mut stdout = stdout.finish();
        let is_flood = stdout.len() > max_output;
        if is_flood {
            stdout.truncate(FLOOD_SAMPLE);
        }
        let run = Run {
            ending: if is_flood { Ending::Flooded(limits.output) } else { ending },
            stderr: decode(&stderr.finish()),
            usage,
            // The program's file shares its position with ours.
            read_input: stdin.stream_position().map_err(no_scratch)? > 0,
            denials: log.denials(),
            ..Run::default()
        };
        Ok(run.with_output(decode(&stdout), stdout))
    }

    /// Starts it with no limits on time or memory.
    pub fn start(&self) -> Result<Running> {
        let (log, mut command) = self.command()?;
        command.stdin(Stdio::piped()).stderr(Stdio::null());
        let (group, child) = self.spawn(command)?;
        Ok(Running { child, group: Some(group), _log: log })
    }

    fn wait(&self, monitor: &Monitor) -> Result<(Ending, Usage)> {
        let limits = monitor.limits;
        let mut system = None;
        let mut usage = Usage::default();
        let mut idle = Duration::ZERO;
        let mut last_poll = clock::now();
        loop {
            interrupt::check()?;
            if let Ok(exit) = monitor.exit.recv_timeout(POLL) {
                let ended = exit.and_then(|(status, used)| monitor.log.ending(status, used));
                let (ending, used) = ended.map_err(|error| self.cannot_start(error))?;
                usage = usage.max(used);
                return Ok((passed_limit(limits, usage).unwrap_or(ending), usage));
            }

            let sample = monitor.group.sample(system.get_or_insert_with(System::new));
            let now = clock::now();
            usage = usage.max(sample.usage);
            if !sample.is_ready {
                idle += now - last_poll;
            }
            last_poll = now;

            if let Some(ending) = passed_limit(limits, usage) {
                return Ok((ending, usage));
            }
            if idle > limits.idle.max(SLOWDOWN * usage.cpu) {
                return Ok((Ending::Stalled(limits.idle), usage));
            }
            if monitor.stdout.length() > max_output(limits) {
                return Ok((Ending::Flooded(limits.output), usage));
            }
        }
    }

    fn command(&self) -> Result<(Log, Command)> {
        let (log, mut command) =
            Log::command(&self.words, self.policy.as_ref()).map_err(no_scratch)?;
        command.stdout(Stdio::piped());
        if let Some(policy) = &self.policy {
            command.env_clear().envs(policy.variables());
        }
        command.envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok((log, command))
    }

    fn spawn(&self, mut command: Command) -> Result<(Group, Child)> {
        raise_stack_limit();
        Group::spawn(&mut command).map_err(|error| self.cannot_start(error))
    }

    fn cannot_start(&self, error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::StorageFull => no_scratch(error),
            _ => Failure::Unstarted(shown(&self.words[0]), error),
        }
    }
}

/// What is watched while a program runs.
struct Monitor<'a> {
    group: &'a Group,
    log: &'a Log,
    exit: &'a Receiver<io::Result<(ExitStatus, Usage)>>,
    stdout: &'a Capture,
    limits: Limits,
}

fn max_output(limits: Limits) -> usize {
    (limits.output << 20) as usize
}

fn passed_limit(limits: Limits, usage: Usage) -> Option<Ending> {
    if usage.megabytes() > limits.memory {
        return Some(Ending::OutOfMemory(limits.memory));
    }
    (usage.cpu > limits.cpu).then_some(Ending::TimedOut(limits.cpu))
}

/// A compiler's first error is at the start, and a runtime's is at the end.
fn keep_both_ends(bytes: &mut Vec<u8>) -> bool {
    if bytes.len() > 3 * ERROR_ENDS {
        bytes.drain(ERROR_ENDS..bytes.len() - ERROR_ENDS);
    }
    true
}

/// A file and not a pipe, so that a program that never reads cannot block us.
fn input_file(input: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = scratch::file()?;
    file.write_all(input)?;
    Ok(file)
}
