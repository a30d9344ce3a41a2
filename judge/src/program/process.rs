//! Runs a command once, within limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use mazejudge_core::stress::{Ending, Limits, Run, Usage};
use sysinfo::System;

use super::capture::Capture;
use super::clock;
use super::group::{Group, crash_name, raise_stack_limit};
use super::meter::{self, Meter};
use crate::failure::{Failure, Result};
use crate::io::files::no_scratch;
use crate::io::text::{decode, shown};
use crate::os::interrupt;

/// Hundreds of times what any batch's right answers take.
const MOST_OUTPUT: usize = 16 << 20;
const FLOODED: Ending = Ending::Flooded(MOST_OUTPUT as u64 >> 20);
/// Of standard error, so much is kept of the start and again of the end.
const ERROR_ENDS: usize = 2 << 20;
const POLL: Duration = Duration::from_millis(20);
/// Of an endless output, so much is kept.
const FLOOD_SAMPLE: usize = 1 << 17;
/// Where a busy machine cannot be told from a waiting program, it may be so many times slower.
const SLOWDOWN: u32 = 8;

/// A command line, and where it runs.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

/// It ends when this is dropped, with all that it started.
pub struct Running {
    pub child: Child,
    group: Option<Group>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.group = None;
        // It has been killed, so there is nothing to learn from how it ended.
        let _ = self.child.wait();
    }
}

impl Launch {
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut stdin = input_file(input).map_err(no_scratch)?;
        let (meter, mut command) = Meter::command(&self.words).map_err(no_scratch)?;
        command.stdin(stdin.try_clone().map_err(no_scratch)?).stderr(Stdio::piped());
        let (mut polled, mut idle) = (clock::now(), Duration::ZERO);
        let (group, mut child) = self.spawn(command)?;
        let stdout = Capture::start(child.stdout.take(), |bytes| bytes.len() <= MOST_OUTPUT);
        let stderr = Capture::start(child.stderr.take(), |bytes| {
            if bytes.len() > 3 * ERROR_ENDS {
                bytes.drain(ERROR_ENDS..bytes.len() - ERROR_ENDS);
            }
            true
        });
        let (sender, exit) = mpsc::channel();
        thread::spawn(move || sender.send(meter::wait(&mut child)));

        let (mut system, mut usage) = (None, Usage::default());
        let ending = loop {
            interrupt::check()?;
            if let Ok(ended) = exit.recv_timeout(POLL) {
                let ended = ended.and_then(|ended| meter.read(ended));
                let (status, own) = ended.map_err(|error| self.cannot_start(error))?;
                usage = usage.max(own);
                break passed_limit(limits, usage).unwrap_or(ending_of(status));
            }
            let ((used, is_ready), now) =
                (group.usage(system.get_or_insert_with(System::new)), clock::now());
            idle += if is_ready { Duration::ZERO } else { now - polled };
            (usage, polled) = (usage.max(used), now);
            let stall = (idle > limits.idle.max(SLOWDOWN * usage.cpu))
                .then_some(Ending::Stalled(limits.idle));
            let flood = (stdout.length() > MOST_OUTPUT).then_some(FLOODED);
            if let Some(ending) = passed_limit(limits, usage).or(stall).or(flood) {
                break ending;
            }
        };
        drop(group);
        // Once the child is reaped, its files can be removed.
        let _ = exit.recv_timeout(Duration::from_secs(1));
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let is_flood = stdout.len() > MOST_OUTPUT;
        Ok(Run {
            ending: if is_flood { FLOODED } else { ending },
            stdout: decode(if is_flood { &stdout[..FLOOD_SAMPLE] } else { &stdout }),
            stderr: decode(&stderr),
            usage,
            // The program's file shares its position with ours.
            read_input: stdin.stream_position().map_err(no_scratch)? > 0,
            files: Vec::new(),
        })
    }

    /// Starts it with no limits, to be talked to through its standard input and output.
    pub fn start(&self) -> Result<Running> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(Stdio::piped()).stderr(Stdio::null());
        self.spawn(command).map(|(group, child)| Running { child, group: Some(group) })
    }

    fn spawn(&self, mut command: Command) -> Result<(Group, Child)> {
        raise_stack_limit();
        command.envs(self.variables.clone()).stdout(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Group::spawn(&mut command).map_err(|error| self.cannot_start(error))
    }

    fn cannot_start(&self, error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::StorageFull => no_scratch(error),
            _ => Failure::Unstarted(shown(&self.words[0]), error),
        }
    }
}

fn passed_limit(limits: Limits, usage: Usage) -> Option<Ending> {
    if usage.megabytes() > limits.memory {
        return Some(Ending::OutOfMemory(limits.memory));
    }
    (usage.cpu > limits.cpu).then_some(Ending::TimedOut(limits.cpu))
}

fn ending_of(status: ExitStatus) -> Ending {
    match (crash_name(status), status.code()) {
        (Some(name), _) => Ending::Crashed(name),
        (None, Some(0)) => Ending::Finished,
        (None, code) => Ending::Status(code.unwrap_or(-1)),
    }
}

/// A file and not a pipe, so that a program that never reads cannot block us.
fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
