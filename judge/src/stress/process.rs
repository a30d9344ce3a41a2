//! Runs someone's program once, within limits, and leaves nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::failure::{Failure, Result};

/// Hundreds of times what any batch's right answers take.
pub const MOST_OUTPUT: usize = 16 << 20;
/// How much of the end of standard error is kept.
const ERROR_TAIL: usize = 4096;
/// How long to wait for pipes that something outside the process group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    pub command: Vec<OsString>,
    pub time_limit: Duration,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(Debug, Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

impl Program {
    /// From here on Ctrl-C and termination signals end the run in hand, not just this process.
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(|error| Failure::Other(format!("cannot watch for Ctrl-C: {error}")))?;
        Ok(Self { command, time_limit })
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        let cannot = |what: &str, error: io::Error| {
            Failure::Other(format!("cannot {what} {}: {error}", self.command[0].display()))
        };
        let stdin = input_file(input).map_err(|error| cannot("store the input for", error))?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut group = Group(command.spawn().map_err(|error| cannot("start", error))?);

        let stdout = Capture::start(group.0.stdout.take(), |bytes| bytes.len() <= MOST_OUTPUT);
        let stderr = Capture::start(group.0.stderr.take(), |bytes| {
            bytes.drain(..bytes.len().saturating_sub(ERROR_TAIL));
            true
        });
        let ending = self.wait(&mut group.0, &stdout).map_err(|error| cannot("wait for", error))?;
        drop(group);
        let ending = ending.ok_or(Failure::Interrupted)?;
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        Ok(Run {
            ending: if stdout.len() > MOST_OUTPUT { Ending::Flooded } else { ending },
            stdout,
            stderr,
        })
    }

    /// `None` if we were interrupted.
    fn wait(&self, child: &mut Child, stdout: &Capture) -> io::Result<Option<Ending>> {
        let started = Instant::now();
        while !INTERRUPTED.load(Ordering::Relaxed) {
            if let Some(status) = child.try_wait()? {
                return Ok(Some(Ending::Exited(status)));
            } else if lock(&stdout.bytes).len() > MOST_OUTPUT {
                return Ok(Some(Ending::Flooded));
            } else if started.elapsed() > self.time_limit {
                return Ok(Some(Ending::TimedOut));
            }
            thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
        Ok(None)
    }
}

/// A file and not a pipe, so that a program that never reads cannot block us.
fn input_file(input: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// A child and, on Unix, all that it started. They are killed when this is dropped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Drains a pipe on a thread of its own.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the thread ends.
    running: mpsc::Receiver<()>,
}

impl Capture {
    /// `keep` may trim the bytes so far, and says whether to read on.
    fn start(pipe: Option<impl Read + Send + 'static>, keep: fn(&mut Vec<u8>) -> bool) -> Self {
        let (mut pipe, bytes) =
            (pipe.expect("the stream is piped"), Arc::new(Mutex::new(Vec::new())));
        let (shared, (alive, running)) = (Arc::clone(&bytes), mpsc::channel());
        thread::spawn(move || {
            let (_alive, mut chunk) = (alive, [0; 1 << 14]);
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = lock(&shared);
                bytes.extend_from_slice(&chunk[..length]);
                if !keep(&mut bytes) {
                    break;
                }
            }
        });
        Self { bytes, running }
    }

    fn finish(self) -> Vec<u8> {
        let _ = self.running.recv_timeout(PIPE_GRACE);
        std::mem::take(&mut lock(&self.bytes))
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
