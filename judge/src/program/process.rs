//! Runs a command once, within limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use mazejudge_core::stress::{Ending, Run, Usage};
use sysinfo::System;

use super::capture::Capture;
use super::group::{Group, describe, raise_stack_limit};
use super::meter::{self, Meter};
use crate::files::decode;
use crate::interrupt;

/// Hundreds of times what any batch's right answers take.
const MOST_OUTPUT: usize = 16 << 20;
/// Of standard error, so much is kept of the start and again of the end.
const ERROR_ENDS: usize = 16 << 10;
const POLL: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Ends a program that waits. One that works is not blamed for a busy machine.
    pub wall: Duration,
    /// Resident megabytes. A cap on address space would break Java and sanitizers.
    pub memory: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self { cpu, wall: 2 * cpu + Duration::from_secs(1), memory }
    }

    fn passed_by(&self, usage: Usage) -> Option<Ending> {
        if usage.megabytes() > self.memory {
            return Some(Ending::OutOfMemory(self.memory));
        }
        (usage.cpu > self.cpu).then_some(Ending::TimedOut(self.cpu))
    }
}

/// A command line, and where it runs.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Launch {
    /// An interrupt is an error of the kind `Interrupted`.
    pub fn run(&self, input: &str, limits: Limits) -> io::Result<Run> {
        raise_stack_limit();
        let mut stdin = input_file(input)?;
        let (meter, mut command) = Meter::command(&self.words)?;
        command
            .stdin(stdin.try_clone()?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let (group, mut child) = Group::spawn(&mut command)?;
        let stdout = Capture::start(child.stdout.take(), |bytes| bytes.len() <= MOST_OUTPUT);
        let stderr = Capture::start(child.stderr.take(), |bytes| {
            if bytes.len() > 2 * ERROR_ENDS {
                bytes.drain(ERROR_ENDS..bytes.len() - ERROR_ENDS);
            }
            true
        });
        let (sender, exit) = mpsc::channel();
        thread::spawn(move || sender.send(meter::wait(&mut child)));

        let (started, mut system, mut usage) = (Instant::now(), None, Usage::default());
        let ending = loop {
            interrupt::check().map_err(|_| io::ErrorKind::Interrupted)?;
            if let Ok(ended) = exit.recv_timeout(POLL) {
                let (status, own) = meter.read(ended?)?;
                usage = usage.max(own);
                let ending = if status.success() {
                    Ending::Finished
                } else {
                    Ending::Crashed(describe(status))
                };
                break limits.passed_by(usage).unwrap_or(ending);
            }
            usage = usage.max(group.usage(system.get_or_insert_with(System::new)));
            let is_stalled = started.elapsed() > limits.wall.max(8 * usage.cpu);
            let stop =
                limits.passed_by(usage).or(is_stalled.then_some(Ending::Stalled(limits.wall)));
            if let Some(ending) = stop.or((stdout.length() > MOST_OUTPUT).then_some(FLOODED)) {
                break ending;
            }
        };
        drop(group);
        // Once the child is reaped, its files can be removed.
        let _ = exit.recv_timeout(Duration::from_secs(1));
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        Ok(Run {
            ending: if stdout.len() > MOST_OUTPUT { FLOODED } else { ending },
            stdout: decode(&stdout),
            stderr: decode(&stderr),
            usage,
            // The program's file shares its position with ours.
            read_input: stdin.stream_position()? > 0,
            files: Vec::new(),
        })
    }
}

const FLOODED: Ending = Ending::Flooded(MOST_OUTPUT as u64 >> 20);

/// A file and not a pipe, so that a program that never reads cannot block us.
fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
