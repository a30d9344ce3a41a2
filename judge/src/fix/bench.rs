//! Runs an edited program on one input, as cheaply as the system allows.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::ChildStdout;
use std::time::Duration;

use mazejudge_core::stress::{Ending, Limits, Run, Usage};
use tempfile::TempDir;

use crate::failure::Result;
use crate::files::{decode, no_scratch};
use crate::interrupt;
use crate::program::{Launch, Running};

/// A run of its own is watched only so often, and is slow to start.
const WITHOUT_SERVER: Duration = Duration::from_millis(30);

/// An executable or a script with `server.c` or `server.py` in it, and a folder to run in.
pub struct Bench {
    server: Option<(Running, BufReader<ChildStdout>)>,
    launch: Launch,
    folder: TempDir,
}

impl Bench {
    pub fn new(mut launch: Launch, folder: TempDir, forks: bool) -> Self {
        launch.folder = Some(folder.path().into());
        let start = |mut running: Running| Some((running.child.stdout.take()?, running));
        let server = forks.then(|| launch.start().ok().and_then(start)).flatten();
        Self {
            server: server.map(|(replies, running)| (running, BufReader::new(replies))),
            launch,
            folder,
        }
    }

    /// For Python, the text that the next runs take.
    pub fn load(&self, text: &[u8]) -> Result<()> {
        fs::write(self.folder.path().join("edited.py"), text).map_err(no_scratch)
    }

    pub fn run(&mut self, edit: usize, input: &str, limits: Limits) -> Result<Run> {
        interrupt::check()?;
        if self.server.is_some() {
            fs::write(self.folder.path().join("input"), input).map_err(no_scratch)?;
            match self.ask(edit, limits) {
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

    fn ask(&mut self, edit: usize, limits: Limits) -> io::Result<Run> {
        let (running, replies) = self.server.as_mut().ok_or(io::ErrorKind::NotConnected)?;
        let request = format!("{edit} {} {}\n", limits.cpu.as_micros(), limits.memory);
        running
            .child
            .stdin
            .as_mut()
            .ok_or(io::ErrorKind::BrokenPipe)?
            .write_all(request.as_bytes())?;
        let mut reply = String::new();
        replies.read_line(&mut reply)?;
        let numbers: Vec<u64> =
            reply.split_whitespace().filter_map(|number| number.parse().ok()).collect();
        let [status, microseconds] = numbers[..] else {
            return Err(io::ErrorKind::InvalidData.into());
        };
        let usage = Usage { cpu: Duration::from_micros(microseconds), memory: 0 };
        if status != 0 {
            return Ok(Run { ending: Ending::Status(1), usage, ..Run::default() });
        }
        Ok(Run {
            stdout: decode(&fs::read(self.folder.path().join("output"))?),
            usage,
            ..Run::default()
        })
    }
}
