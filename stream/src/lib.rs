//! Streams cases in and answers out, the same for any number of jobs.
//!
//! One reader can read any input, and only it reports errors (`sequential`). Once the input proves
//! large, it is `cut` into chunks before lines that look like headers, and each job reads, solves
//! and formats chunks of its own (`parallel`). A cut is only a guess: a chunk counts if all
//! before it did, and it is whole cases to its last byte. At the first that is not, or when a pipe
//! is slow, the one reader goes on from there, and shares the input again later.
//!
//! ```text
//! input    |- one reader -|- job 1 -|- job 2 -|- job 1 -|- one reader -|- job 2 -| …
//!                                                        an outsize case
//! ```

mod cut;
mod feed;
mod order;
mod parallel;
mod sequential;

use std::io::{self, BufWriter, Write};

use feed::Feed;
pub use feed::{Pipe, ReadAt, Source};
use mazejudge_core::problem::answer::{Answer, Format, Refusal};
use mazejudge_solver::ReadError;

mazejudge_base::messages!();

/// How to answer.
#[derive(Clone, Copy)]
pub struct Options {
    /// Text or JSON.
    pub format: Format,
    /// How many threads may work at once.
    pub jobs: usize,
    /// Whether `0 0` ends the input at once.
    pub stop_at_terminator: bool,
    /// The bytes of a short chunk. Tests make it small, to cut everywhere.
    pub chunk: usize,
    /// Whether a pipe is shared only once that is seen to pay. Tests turn it off, as it needs a clock.
    pub times_pipe: bool,
}

impl Options {
    /// With the chunks that were measured to be fastest.
    pub fn new(format: Format, jobs: usize) -> Self {
        Self { format, jobs, stop_at_terminator: false, chunk: 32 << 10, times_pipe: true }
    }
}

/// Why not all cases were answered. All the earlier ones were.
#[derive(Debug)]
pub enum Stop {
    /// The input is not cases of this puzzle, or cannot be read.
    Input(ReadError),
    /// A valid case is beyond our limits.
    Refused {
        /// Its number, from 1.
        case: u64,
        /// Why.
        refusal: Refusal,
    },
    /// The answers cannot be written.
    Output(io::Error),
}

/// How much of the input has been answered.
#[derive(Clone, Copy, Default)]
struct Progress {
    lines: u64,
    cases: u64,
}

/// Gives how many of the cases were answered by several jobs at once.
pub fn answer_all<P: Answer>(
    source: Source,
    options: Options,
    out: impl Write + Send,
) -> Result<u64, Stop> {
    let mut feed = Feed::new(source);
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let mut done = Progress::default();
    let mut shared_cases = 0;
    let mut solvers = vec![P::Solver::default()];
    let mut sequential_bytes = 4 * options.chunk;
    while let Some(rest) = sequential::answer::<P>(
        &mut feed,
        &mut done,
        &mut solvers[0],
        options,
        sequential_bytes,
        &mut out,
    )? {
        feed.put_back(rest);
        let before = done.cases;
        let chunks = parallel::answer::<P>(&mut feed, &mut done, &mut solvers, options, &mut out)
            .map_err(Stop::Output)?;
        shared_cases += done.cases - before;
        // Input that cannot be shared is tried less and less often.
        sequential_bytes = if chunks > 2 * options.jobs {
            options.chunk
        } else {
            sequential_bytes.saturating_mul(4)
        };
    }
    Ok(shared_cases)
}
