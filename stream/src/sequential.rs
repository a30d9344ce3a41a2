//! One reader, which takes any input and reports its faults.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use mazejudge_base::message;
use mazejudge_core::problem::answer::{Answer, Numbering, Refusal};

use crate::feed::Feed;
use crate::{Options, Progress, Stop};

/// The answers that are gathered before they are numbered and written.
const ANSWER_BYTES: usize = 1 << 13;
/// A case of more bytes, or more cells, may be too large for the memory.
const LONG_CASE: usize = 1 << 18;
const LARGE_CASE: usize = 1 << 18;
/// A pipe has one reader, so more jobs gain only while the work takes this many times as long as
/// the reading.
const WORK_PER_READING: u32 = 4;
/// A pipe is judged only after this many short chunks, as the first cases are slow to solve.
const WARM_UP: usize = 128;

/// Answers to the end of the input, or until other jobs could help, which is never before
/// `min_bytes`. Then it returns the bytes that it has read and not answered.
pub fn answer<P: Answer>(
    feed: &mut Feed,
    done: &mut Progress,
    solver: &mut P::Solver,
    options: Options,
    min_bytes: usize,
    out: &mut dyn Write,
) -> Result<Option<Vec<u8>>, Stop> {
    let text = Vec::with_capacity(4 * ANSWER_BYTES);
    let out = Numbering::new(out as &mut dyn Write, done.cases + 1);
    let answerer = RefCell::new(Answerer::<P> {
        solver,
        text,
        out,
        written: Ok(()),
        stats: ReadStats::default(),
    });
    let input = FlushingReader {
        feed,
        answerer: &answerer,
        options,
        began: Instant::now(),
        reading: Duration::ZERO,
    };
    let reader = P::reader(input).stop_at_terminator(options.stop_at_terminator);
    let mut reader = reader.after(done.lines, done.cases);
    let ending = loop {
        let case = match reader.next_case() {
            Ok(Some(case)) => case,
            end => break end.map(|_| None).map_err(Stop::Input),
        };
        done.cases += 1;
        let answerer = &mut *answerer.borrow_mut();
        let is_outsize = case.longest_side() > P::JUDGE_SIDE;
        answerer.stats.case_bytes = 0;
        if let Err(error) = answerer.answer(case, options, is_outsize) {
            let refusal = error.get_ref().and_then(|cause| cause.downcast_ref().cloned());
            let refused = refusal.map(|refusal| Stop::Refused { case: done.cases, refusal });
            break Err(refused.unwrap_or(Stop::Output(error)));
        }
        let could_share = options.jobs > 1 && answerer.stats.bytes > min_bytes && !is_outsize;
        if could_share
            && answerer.stats.wants_help
            // Any other byte could start what the next reader takes for a byte-order mark.
            && let Some((lines, rest @ [..0x80, ..])) = reader.rest()
        {
            done.lines = lines;
            break Ok(Some(rest.to_vec()));
        }
    };
    let answerer = &mut *answerer.borrow_mut();
    let written = std::mem::replace(&mut answerer.written, Ok(()));
    written.and_then(|()| answerer.flush()).map_err(Stop::Output)?;
    ending
}

/// What both the loop over cases and a read in the middle of one need.
struct Answerer<'a, P: Answer> {
    solver: &'a mut P::Solver,
    text: Vec<u8>,
    out: Numbering<&'a mut dyn Write>,
    /// A failure to write that came during a read.
    written: io::Result<()>,
    stats: ReadStats,
}

impl<P: Answer> Answerer<'_, P> {
    #[inline]
    fn answer(&mut self, case: &P, options: Options, is_outsize: bool) -> io::Result<()> {
        if is_outsize {
            return self.answer_outsize(case, options);
        }
        case.queue(self.solver, options.format, &mut self.text)?;
        if self.text.len() < ANSWER_BYTES { Ok(()) } else { self.write_text() }
    }

    /// The earlier answers go out first, in case the memory runs out.
    fn answer_outsize(&mut self, case: &P, options: Options) -> io::Result<()> {
        if case.cells() > LARGE_CASE {
            self.flush()?;
            // The solver keeps its memory, so only a larger case than any before needs more.
            let needs_more = case.cells() > self.stats.largest_case;
            if needs_more && !is_available(P::BYTES_PER_CELL * case.cells()) {
                return Err(Refusal(message!("not-enough-memory")).into());
            }
            self.stats.largest_case = self.stats.largest_case.max(case.cells());
        }
        self.write_text()?;
        case.queue(self.solver, options.format, &mut self.out)
    }

    fn write_text(&mut self) -> io::Result<()> {
        let written = self.out.write_all(&self.text);
        self.text.clear();
        written
    }

    fn flush(&mut self) -> io::Result<()> {
        P::flush(self.solver, &mut self.text)?;
        self.write_text()?;
        self.out.flush()
    }
}

fn is_available(bytes: usize) -> bool {
    Vec::<u8>::new().try_reserve_exact(bytes).is_ok()
}

/// How the reading has gone so far.
#[derive(Default)]
struct ReadStats {
    bytes: usize,
    /// Since the last whole case.
    case_bytes: usize,
    /// In cells.
    largest_case: usize,
    /// Whether more jobs would make it faster.
    wants_help: bool,
}

/// Before a read that may wait, all answers so far are written. So slow input is answered case by
/// case.
struct FlushingReader<'a, 'b, 'c, P: Answer> {
    feed: &'a mut Feed<'b>,
    answerer: &'a RefCell<Answerer<'c, P>>,
    options: Options,
    began: Instant,
    /// The time spent in reads of a pipe.
    reading: Duration,
}

impl<P: Answer> Read for FlushingReader<'_, '_, '_, P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let answerer = &mut *self.answerer.borrow_mut();
        let is_pipe = self.feed.is_pipe();
        if is_pipe || answerer.stats.case_bytes > LONG_CASE {
            answerer.written = answerer.flush();
            answerer.written.as_ref().map_err(|_| io::Error::other("the output is closed"))?;
        }
        let began = (is_pipe && self.options.times_pipe).then(Instant::now);
        let stats = &mut answerer.stats;
        let length = self.feed.read(buffer)?;
        stats.bytes = stats.bytes.saturating_add(length);
        stats.case_bytes += length;
        stats.wants_help = !self.feed.is_utf16();
        if let Some(began) = began {
            self.reading += began.elapsed();
            stats.wants_help &= stats.bytes > WARM_UP * self.options.chunk
                && WORK_PER_READING * self.reading < self.began.elapsed();
        }
        Ok(length)
    }
}
