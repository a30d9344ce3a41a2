//! Several jobs against one: the same answers and the same error, wherever the input is cut.

use std::io::{self, Read};
use std::time::Duration;

use arbitrary::{Result, Unstructured};
use mazejudge_core::problem::answer::{Answer, Format};
use mazejudge_stream::{Options, Pipe, ReadAt, Source, Stop, answer_all};

use super::cases::{Subject, on_any_puzzle, spliced};

struct Memory<'a> {
    bytes: &'a [u8],
    /// As a pipe, it gives this many bytes at a time, and is slow at each place that this divides.
    read_size: usize,
    stalls: usize,
}

impl ReadAt for Memory<'_> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        self.bytes.get(offset as usize..).unwrap_or_default().read(buffer)
    }
}

impl Read for Memory<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.read_size.min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

impl Pipe for Memory<'_> {
    fn is_ready(&mut self, _: Duration) -> bool {
        !self.bytes.len().is_multiple_of(self.stalls)
    }
}

/// Runs this check on a puzzle and a text that the bytes pick.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    shared_cases(bytes).map(drop)
}

/// Gives how many cases several jobs answered: from a file, and from a pipe.
pub fn shared_cases(bytes: &mut Unstructured) -> Result<[u64; 2]> {
    on_any_puzzle!(compare, bytes)
}

fn compare<P: Subject + Answer>(bytes: &mut Unstructured) -> Result<[u64; 2]> {
    const PIECES: [&str; 14] = [
        "", " ", "\r", "\n", "\r\n", "#", "1", "\n0 0\n", "\n3 3\n", "\n1 2\n", "\u{feff}",
        "\u{a0}", "\x1a\n", "\n\n",
    ];
    let format = *bytes.choose(&[Format::Text, Format::Json])?;
    let jobs = bytes.int_in_range(2..=4)?;
    let chunk = bytes.int_in_range(1..=200)?;
    let read_size = bytes.int_in_range(1..=900)?;
    let stalls = bytes.int_in_range(1..=50)?;
    let line_end = *bytes.choose(&["\n", "\n", "\r\n", " \n", "\n\n"])?;
    let is_wide = bytes.ratio(1, 16)?;
    let splices = bytes.int_in_range(0..=2)?;
    let repeats = bytes.int_in_range(2..=8)?;
    let cases = (0..3).map(|_| Ok(P::arbitrary(bytes)?.to_string())).collect::<Result<String>>()?;
    let mut text = cases.repeat(repeats).replace('\n', line_end).into_bytes();
    for _ in 0..splices {
        text = spliced(bytes, &text, &PIECES)?;
    }
    if is_wide {
        text = [0xff, 0xfe].into_iter().chain(text.iter().flat_map(|&byte| [byte, 0])).collect();
    }

    let answer = |jobs, is_pipe| {
        let mut memory = Memory { bytes: &text, read_size, stalls };
        let mut out = Vec::new();
        let source = if is_pipe {
            Source::Pipe(&mut memory)
        } else {
            Source::File(&memory, 0..text.len() as u64)
        };
        let options = Options { chunk, times_pipe: false, ..Options::new(format, jobs) };
        let ending = answer_all::<P>(source, options, &mut out);
        let error = ending.as_ref().err().map(|stop| match stop {
            Stop::Input(error) => error.to_string(),
            other => format!("{other:?}"),
        });
        ((String::from_utf8_lossy(&out).into_owned(), error), ending.unwrap_or(0))
    };
    let (alone, _) = answer(1, false);
    let (file, from_file) = answer(jobs, false);
    let (pipe, from_pipe) = answer(jobs, true);
    assert_eq!((&file, &pipe), (&alone, &alone), "{}", text.escape_ascii());
    Ok([from_file, from_pipe])
}
