//! Runs an edited program on one input after another, as cheaply as the system allows.
//!
//! The program has `server.c` or `server.py` in it. On Linux it starts once, and forks a copy of
//! itself for each run. Elsewhere each run is a new process. `Mazejudge.java` serves on any system.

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
use mazejudge_runner::{Launch, Result, Running};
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
    /// `launch` runs in `folder`.
    pub fn new(mut launch: Launch, folder: TempDir, serving: Serving) -> Self {
        if let Some(policy) = &mut launch.policy {
            policy.role = Role::EditServer;
        }
        let server =
            if serving == Serving::Never { None } else { Server::start(&launch, folder.path()) };
        Self { serving, server, launch, folder }
    }

    /// For Python, sets the text that the next runs take.
    pub fn load(&self, text: &[u8]) -> Result<()> {
        std::fs::write(self.folder.path().join("edited.py"), text).map_err(no_scratch)
    }

    /// Runs the edit with this number. The number 0 is the program with no edit.
    pub fn run(&mut self, edit: usize, input: &str, limits: Limits) -> Result<Run> {
        interrupt::check()?;
        if let Some(server) = &mut self.server {
            match server.run(edit, input, limits) {
                Ok(run) => return Ok(run),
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

    fn run(&mut self, edit: usize, input: &str, limits: Limits) -> io::Result<Run> {
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        self.input.set_len(input.len() as u64)?;
        self.output.set_len(0)?;

        let request = format!("{edit} {} {}\n", limits.cpu.as_micros(), limits.memory);
        self.requests.write_all(request.as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let (status, time) = reply.trim().split_once(' ').ok_or(io::ErrorKind::InvalidData)?;
        let cpu = Duration::from_micros(time.parse().map_err(io::Error::other)?);
        let usage = Usage { cpu, memory: 0 };
        if status != "0" {
            return Ok(Run { ending: Ending::Status(1), usage, ..Run::default() });
        }

        let mut output = Vec::new();
        self.output.rewind()?;
        self.output.read_to_end(&mut output)?;
        Ok(Run { stdout: decode(&output), usage, ..Run::default() })
    }
}
