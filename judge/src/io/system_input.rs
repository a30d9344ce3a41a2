//! Files and pipes, as `solve` needs them of each system.

use std::fs::File;
use std::io::{self, Read};
use std::time::Duration;

use mazejudge_stream::{Pipe, ReadAt};

pub struct SystemFile(pub File);

impl ReadAt for SystemFile {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        #[cfg(unix)]
        return std::os::unix::fs::FileExt::read_at(&self.0, buffer, offset);
        #[cfg(windows)]
        return std::os::windows::fs::FileExt::seek_read(&self.0, buffer, offset);
    }
}

pub struct SystemPipe {
    pub bytes: Box<dyn Read + Send>,
    /// The same pipe, to ask whether it is ready.
    #[cfg_attr(windows, allow(dead_code))]
    pub file: Option<File>,
}

impl Read for SystemPipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

impl Pipe for SystemPipe {
    #[cfg(unix)]
    fn is_ready(&mut self, within: Duration) -> bool {
        use std::os::fd::AsFd;

        use nix::poll::{PollFd, PollFlags, poll};
        let Some(file) = &self.file else { return false };
        poll(&mut [PollFd::new(file.as_fd(), PollFlags::POLLIN)], within.as_millis() as u16)
            == Ok(1)
    }

    #[cfg(windows)]
    fn is_ready(&mut self, _: Duration) -> bool {
        false
    }
}
