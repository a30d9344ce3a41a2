//! Runs an edited program on one input, as cheaply as the system allows.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use mazejudge_core::stress::{Ending, Limits, Run, Usage};
use tempfile::TempDir;

use crate::failure::Result;
use crate::io::files::no_scratch;
use crate::io::text::decode;
use crate::os::interrupt;
use crate::program::{Launch, Running};

/// A run of its own is watched only so often, and is slow to start.
const WITHOUT_SERVER: Duration = Duration::from_millis(30);

/// An executable or a script with `server.c` or `server.py` in it, and a folder to run in.
pub struct Bench {
    server: Option<Server>,
    launch: Launch,
    folder: TempDir,
}

impl Bench {
    pub fn new(mut launch: Launch, folder: TempDir, forks: bool) -> Self {
        launch.folder = Some(folder.path().into());
        let server = forks.then(|| Server::start(&launch)).flatten();
        Self { server, launch, folder }
    }

    /// For Python, the text that the next runs take.
    pub fn load(&self, text: &[u8]) -> Result<()> {
        fs::write(self.folder.path().join("edited.py"), text).map_err(no_scratch)
    }

    pub fn run(&mut self, edit: usize, input: &str, limits: Limits) -> Result<Run> {
        interrupt::check()?;
        if let Some(server) = &mut self.server {
            fs::write(self.folder.path().join("input"), input).map_err(no_scratch)?;
            match server.ask(edit, limits, self.folder.path()) {
                Ok(run) => return Ok(run),
                // A program may have a function with the name of one that the server needs.
                Err(error) => log::info!("the server failed, so each run gets a process: {error}"),
            }
            self.server = None;
        }
        let mut launch = self.launch.clone();
        launch.variables.push(("MAZEJUDGE_EDIT", edit.to_string().into()));
        launch.run(input, Limits { cpu: limits.cpu + WITHOUT_SERVER, ..limits })
    }
}

struct Server {
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    _running: Running,
}

impl Server {
    fn start(launch: &Launch) -> Option<Self> {
        let mut running = launch.start().ok()?;
        let (requests, replies) = (running.child.stdin.take()?, running.child.stdout.take()?);
        Some(Self { requests, replies: BufReader::new(replies), _running: running })
    }

    fn ask(&mut self, edit: usize, limits: Limits, folder: &Path) -> io::Result<Run> {
        let request = format!("{edit} {} {}\n", limits.cpu.as_micros(), limits.memory);
        self.requests.write_all(request.as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let (status, time) = reply.trim().split_once(' ').ok_or(io::ErrorKind::InvalidData)?;
        let cpu = Duration::from_micros(time.parse().map_err(io::Error::other)?);
        let run = Run { usage: Usage { cpu, memory: 0 }, ..Run::default() };
        Ok(match status {
            "0" => Run { stdout: decode(&fs::read(folder.join("output"))?), ..run },
            _ => Run { ending: Ending::Status(1), ..run },
        })
    }
}
