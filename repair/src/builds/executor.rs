//! Runs an edited program on one input after another, as cheaply as the system allows.
//!
//! The program has `server.c` or `server.py` in it. On Linux it starts once, and forks a copy of
//! itself for each run. Elsewhere each run is a new process. `Mazejudge.java` serves on any system.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use mazejudge_base::run::{Ending, Limits, Run, Usage};
use mazejudge_runner::confine::Role;
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::decode;
use mazejudge_runner::os::interrupt;
use mazejudge_runner::{Launch, Result, Running, Target, Workspace};
use tempfile::TempDir;

/// Added to the time limit of a new process, which is slow to start and is measured only now and
/// then.
const START_UP: Duration = Duration::from_millis(30);

/// Whether runs are asked of a program that stays running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Serving {
    Never,
    /// If it fails, each run gets a process.
    IfItWorks,
    /// If it fails, so has the run, and it is started again.
    Only,
}

pub struct Executor {
    serving: Serving,
    server: Option<Server>,
    launch: Launch,
    folder: TempDir,
}

impl Executor {
    /// Runs a built target with these further arguments, in a folder of its own.
    pub fn new(
        workspace: &Workspace,
        target: Target,
        arguments: &[OsString],
        serving: Serving,
    ) -> Result<Self> {
        let folder = tempfile::tempdir_in(workspace.folder.path()).map_err(no_scratch)?;
        let mut launch = workspace.runner(target, folder.path());
        launch.words.extend_from_slice(arguments);
        if let Some(policy) = &mut launch.policy {
            policy.role = Role::EditServer;
        }
        let server =
            if serving == Serving::Never { None } else { Server::start(&launch, folder.path()) };
        Ok(Self { serving, server, launch, folder })
    }

    /// Writes a file where the program runs.
    pub fn write(&self, name: &str, text: &[u8]) -> Result<()> {
        let path = self.folder.path().join(name);
        // An edit may have put a link there. If there is nothing to remove, that is as good.
        let _ = std::fs::remove_file(&path);
        File::create_new(path).and_then(|mut file| file.write_all(text)).map_err(no_scratch)
    }

    /// The lines that the program with no edit runs on this input. Only a server can tell.
    pub fn lines_run(&mut self, input: &[u8], limits: Limits) -> Option<HashSet<usize>> {
        let (run, lines) = self.server.as_mut()?.run(0, input, limits, true).ok()?;
        // A run that was stopped early might have come to more.
        (run.usage.cpu < limits.cpu * 9 / 10).then_some(lines)
    }

    /// Runs the edit with this number. The number 0 is the program with no edit.
    pub fn run(&mut self, edit: usize, input: &[u8], limits: Limits) -> Result<Run> {
        interrupt::check()?;
        if let Some(server) = &mut self.server {
            match server.run(edit, input, limits, false) {
                Ok((run, _)) => return Ok(run),
                // A program may have a function with the name of one that the server needs.
                Err(error) => log::info!("the server failed: {error}"),
            }
            self.server = None;
        }
        if self.serving == Serving::Only {
            self.server = Server::start(&self.launch, self.folder.path());
            return Ok(Run { ending: Ending::Status(1), ..Run::default() });
        }
        let mut launch = self.launch.clone();
        launch.variables.push(("MAZEJUDGE_EDIT", edit.to_string().into()));
        launch.run(input, Limits { cpu: limits.cpu + START_UP, ..limits })
    }
}

/// Both sides keep the two files open. Opening one for writing stops a confined program for its
/// tracer, and emptying one makes ext4 write it to the disk when it is closed.
struct Server {
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    input: File,
    output: File,
    _running: Running,
}

impl Server {
    fn start(launch: &Launch, folder: &Path) -> Option<Self> {
        let [input, output] = ["input", "output"].map(|name| {
            // An earlier server has left a file of that name, or none has.
            let _ = std::fs::remove_file(folder.join(name));
            File::create_new(folder.join(name)).ok()
        });
        let mut running = launch.start().ok()?;
        let requests = running.child.stdin.take()?;
        let replies = BufReader::new(running.child.stdout.take()?);
        Some(Self { requests, replies, input: input?, output: output?, _running: running })
    }

    fn run(
        &mut self,
        edit: usize,
        input: &[u8],
        limits: Limits,
        notes_lines: bool,
    ) -> io::Result<(Run, HashSet<usize>)> {
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        self.output.set_len(0)?;

        let Limits { cpu, memory, .. } = limits;
        let request = format!("{edit} {} {memory} {}\n", cpu.as_micros(), u8::from(notes_lines));
        self.requests.write_all(request.as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let numbers: Vec<usize> = reply
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(io::Error::other)?;
        let [status, microseconds, ref lines @ ..] = numbers[..] else {
            return Err(io::ErrorKind::InvalidData.into());
        };
        let lines = lines.iter().copied().collect();
        let cpu = Duration::from_micros(microseconds as u64);
        let usage = Usage { cpu, memory: 0 };
        if status != 0 {
            return Ok((Run { ending: Ending::Status(1), usage, ..Run::default() }, lines));
        }

        let mut output = Vec::new();
        self.output.rewind()?;
        self.output.read_to_end(&mut output)?;
        Ok((Run { usage, ..Run::default() }.with_output(decode(&output), output), lines))
    }
}
