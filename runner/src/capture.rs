//! Collects what a program writes, without ever blocking it.

use std::io::Read;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crate::os::threads::lock;

/// How long to wait for a pipe that something outside the process group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

/// Drains a pipe on a thread of its own.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the thread ends.
    running: mpsc::Receiver<()>,
}

impl Capture {
    /// `keep` may trim the bytes so far, and says whether to read on.
    pub fn start(
        pipe: Option<impl Read + Send + 'static>,
        keep: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> Self {
        let mut pipe = pipe.expect("the stream is piped");
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let (alive, running) = mpsc::channel();
        thread::spawn(move || {
            let _alive = alive;
            let mut chunk = [0; 1 << 14];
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

    pub fn length(&self) -> usize {
        lock(&self.bytes).len()
    }

    pub fn finish(self) -> Vec<u8> {
        let _ = self.running.recv_timeout(PIPE_GRACE);
        std::mem::take(&mut lock(&self.bytes))
    }
}
