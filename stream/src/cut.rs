//! Cuts the input into chunks, each of which ends before a line that looks like a header.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use crate::Options;
use crate::feed::{Feed, Pipe, ReadAt, Slice, Source};

// These four count in the shortest chunks, whose size is `Options::chunk`.
/// A pipe's chunk is copied, so it should stay in the cache.
const PIPED: usize = 8;
/// A file's chunk is long enough for the locks to cost nothing, and grows if its cases are large.
const USUAL: usize = 32;
const LONGEST: usize = 256;
/// With no header this near, the case is larger than any that jobs share.
const FARTHEST_HEADER: usize = 16;
/// The search for a header is done by one job at a time, so a chunk is far longer than that search.
const CHUNK_PER_SEARCH: usize = 512;
const LONGEST_HEADER: usize = 32;
/// A pipe that takes longer to fill a chunk has someone waiting for answers.
const PATIENCE: Duration = Duration::from_millis(10);

pub enum Chunk<'a> {
    File(Slice<'a>),
    Piped(Vec<u8>),
}

pub struct Cutter<'a, 'b> {
    pub feed: &'b mut Feed<'a>,
    options: Options,
    /// The mean distance to a header, of late.
    search: usize,
}

impl<'a, 'b> Cutter<'a, 'b> {
    pub fn new(feed: &'b mut Feed<'a>, options: Options) -> Self {
        Self { feed, options, search: 0 }
    }

    /// `None` leaves the rest in the feed, for one reader.
    pub fn next(&mut self) -> Option<Chunk<'a>> {
        let Options { chunk: short, jobs, .. } = self.options;
        match &mut self.feed.source {
            Source::File(file, unread) => {
                let wanted = (CHUNK_PER_SEARCH * self.search).clamp(USUAL * short, LONGEST * short);
                // Toward the end they shrink, so that all jobs finish together.
                let share = unread.end.saturating_sub(unread.start) / (2 * jobs as u64);
                let from = unread.start + share.clamp(short as u64, wanted as u64);
                let distance = next_header(*file, from, FARTHEST_HEADER * short)?;
                self.search = (3 * self.search + distance) / 4;
                let range = unread.start..from + distance as u64;
                unread.start = range.end;
                Some(Chunk::File(Slice { file: *file, range }))
            }
            Source::Pipe(pipe) => {
                let mut bytes = Vec::from(std::mem::take(&mut self.feed.pending));
                if self.feed.ending.is_none() {
                    self.feed.ending = gather(*pipe, &mut bytes, PIPED * short);
                }
                // After a long chunk was put back, there is more here than one job should take.
                let usual = bytes.len().min(2 * PIPED * short);
                let header = memchr::memrchr_iter(b'\n', &bytes[..usual])
                    .find(|&end| is_header(&bytes[end + 1..]));
                self.feed.pending = bytes.split_off(header.map_or(0, |end| end + 1)).into();
                header.map(|_| Chunk::Piped(bytes))
            }
        }
    }

    /// Takes back chunks that were not answered: the last ones, in order.
    pub fn put_back(&mut self, chunks: impl DoubleEndedIterator<Item = Chunk<'a>>) {
        for chunk in chunks.rev() {
            match (chunk, &mut self.feed.source) {
                (Chunk::File(slice), Source::File(_, unread)) => unread.start = slice.range.start,
                (Chunk::Piped(bytes), _) => self.feed.put_back(bytes),
                (Chunk::File(_), Source::Pipe(_)) => unreachable!("a pipe gives bytes"),
            }
        }
    }
}

/// Fills `bytes` up to the wanted length, unless the pipe is slow. Returns its ending, if that came.
fn gather(pipe: &mut dyn Pipe, bytes: &mut Vec<u8>, wanted: usize) -> Option<io::Result<()>> {
    let began = Instant::now();
    let mut length = bytes.len();
    let mut ending = None;
    bytes.resize(length.max(wanted), 0);
    while ending.is_none()
        && length < wanted
        && PATIENCE.checked_sub(began.elapsed()).is_some_and(|left| pipe.is_ready(left))
    {
        match pipe.read(&mut bytes[length..]) {
            Ok(0) => ending = Some(Ok(())),
            Ok(read) => length += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => ending = Some(Err(error)),
        }
    }
    bytes.truncate(length);
    ending
}

/// How far after `from` the first header starts. A failed read is left for the one reader to meet.
fn next_header(file: &dyn ReadAt, from: u64, farthest: usize) -> Option<usize> {
    const STEP: usize = 8 << 10;
    let mut buffer = [0; STEP + LONGEST_HEADER];
    for offset in (0..farthest).step_by(STEP) {
        let mut slice = Slice { file, range: from + offset as u64..u64::MAX };
        let length = slice.read(&mut buffer).ok().filter(|&length| length > 0)?;
        let mut ends = memchr::memchr_iter(b'\n', &buffer[..length]);
        if let Some(end) = ends.find(|&end| is_header(&buffer[end + 1..length])) {
            return Some(offset + end + 1);
        }
    }
    None
}

/// Whether the first line is just two numbers, which are not a row of the robot's grid or `0 0`.
fn is_header(text: &[u8]) -> bool {
    let text = &text[..text.len().min(LONGEST_HEADER)];
    let is_plain = |byte: &&u8| byte.is_ascii_digit() || b" \t\r".contains(byte);
    let (line, rest) = text.split_at(text.iter().take_while(is_plain).count());
    let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    rest.starts_with(b"\n")
        && words.clone().count() == 2
        && words.into_iter().any(|word| word != b"0" && word != b"1")
}
