//! Streams cases in and answers out, the same for any number of jobs.
//!
//! One reader can read any input, and only it reports errors (`alone`). Once the input proves
//! large, it is `cut` into stretches before lines that look like headers, and each job reads, solves
//! and formats stretches of its own (`together`). A cut is only a guess: a stretch counts if all
//! before it did, and it is whole cases to its last byte. At the first that is not, or when a pipe
//! is slow, the one reader goes on from there, and shares the input again later.
//!
//! ```text
//! input    |-- alone --|- job 1 -|- job 2 -|- job 1 -|-- alone ---|- job 2 -| …
//!                                                     an outsize case
//! ```
#![doc(hidden)]

mod alone;
mod cut;
mod feed;
mod order;
mod together;

use std::io::{self, BufWriter, Write};

use mazejudge_core::problem::answer::{Answer, Format, Refusal};
use mazejudge_solver::ReadError;

use feed::Feed;
pub use feed::{Pipe, ReadAt, Source};

#[derive(Clone, Copy)]
pub struct Options {
    pub format: Format,
    pub jobs: usize,
    /// Whether `0 0` ends the input at once.
    pub stop_at_terminator: bool,
    /// The bytes of a short stretch. Tests make it small, to cut everywhere.
    pub stretch: usize,
    /// Whether a pipe is shared only once that is seen to pay. Tests turn it off, as it needs a clock.
    pub times_pipe: bool,
}

impl Options {
    pub fn new(format: Format, jobs: usize) -> Self {
        Self { format, jobs, stop_at_terminator: false, stretch: 32 << 10, times_pipe: true }
    }
}

/// Why not all cases were answered. All the earlier ones were.
#[derive(Debug)]
pub enum Stop {
    Input(ReadError),
    Refused { case: u64, refusal: Refusal },
    Output(io::Error),
}

/// How much of the input has been answered.
#[derive(Clone, Copy, Default)]
struct Done {
    lines: u64,
    cases: u64,
}

/// Gives how many of the cases were answered by several jobs at once.
pub fn answer_all<P: Answer>(
    source: Source,
    options: Options,
    out: impl Write + Send,
) -> Result<u64, Stop> {
    let (mut feed, mut out) = (Feed::new(source), BufWriter::with_capacity(1 << 16, out));
    let (mut done, mut shared_cases) = (Done::default(), 0);
    let mut solvers = vec![P::Solver::default()];
    let mut bytes_alone = 4 * options.stretch;
    while let Some(rest) =
        alone::answer::<P>(&mut feed, &mut done, &mut solvers[0], options, bytes_alone, &mut out)?
    {
        feed.put_back(rest);
        let before = done.cases;
        let stretches =
            together::answer::<P>(&mut feed, &mut done, &mut solvers, options, &mut out)
                .map_err(Stop::Output)?;
        shared_cases += done.cases - before;
        // Input that cannot be shared is tried less and less often.
        bytes_alone = if stretches > 2 * options.jobs {
            options.stretch
        } else {
            bytes_alone.saturating_mul(4)
        };
    }
    Ok(shared_cases)
}
