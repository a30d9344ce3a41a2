//! The input, which can take back bytes that were read and not answered.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;
use std::time::Duration;

/// A file that many jobs can read at once.
pub trait ReadAt: Sync {
    /// Like `Read::read`, from this offset.
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize>;
}

/// Input that may keep its reader waiting.
pub trait Pipe: Read + Send {
    /// Whether a read will return within this time. If that cannot be told, it will not.
    fn is_ready(&mut self, within: Duration) -> bool;
}

/// Where the cases come from.
pub enum Source<'a> {
    /// With its first byte and its length, which may grow.
    File(&'a dyn ReadAt, Range<u64>),
    /// Anything that can be read only once, in order.
    Pipe(&'a mut dyn Pipe),
}

/// A part of a file.
#[derive(Clone)]
pub struct Slice<'a> {
    pub file: &'a dyn ReadAt,
    pub range: Range<u64>,
}

impl Read for Slice<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = (self.range.end - self.range.start).min(buffer.len() as u64) as usize;
        let length =
            if room > 0 { self.file.read_at(&mut buffer[..room], self.range.start)? } else { 0 };
        self.range.start += length as u64;
        Ok(length)
    }
}

pub struct Feed<'a> {
    pub source: Source<'a>,
    /// Of a pipe: what was put back, and then how the pipe ended, if it has.
    pub pending: VecDeque<u8>,
    pub ending: Option<io::Result<()>>,
    first_byte: Option<u8>,
}

impl<'a> Feed<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, pending: VecDeque::new(), ending: None, first_byte: None }
    }

    pub fn is_pipe(&self) -> bool {
        matches!(self.source, Source::Pipe(_))
    }

    /// Such input is never shared, as only its first reader has seen the byte-order mark.
    pub fn is_utf16(&self) -> bool {
        matches!(self.first_byte, Some(0xfe | 0xff))
    }

    /// Takes back the last bytes that were read.
    pub fn put_back(&mut self, mut bytes: Vec<u8>) {
        match &mut self.source {
            Source::File(_, unread) => unread.start -= bytes.len() as u64,
            Source::Pipe(_) => {
                bytes.extend(&self.pending);
                self.pending = bytes.into();
            }
        }
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = match &mut self.source {
            Source::File(file, unread) => {
                file.read_at(buffer, unread.start).inspect(|&length| unread.start += length as u64)
            }
            Source::Pipe(_) if !self.pending.is_empty() => self.pending.read(buffer),
            Source::Pipe(pipe) => {
                self.ending.take().map_or_else(|| pipe.read(buffer), |ending| ending.map(|()| 0))
            }
        }?;
        self.first_byte = self.first_byte.or(buffer[..length].first().copied());
        Ok(length)
    }
}
