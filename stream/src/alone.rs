//! One reader, which takes any input and reports its faults.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use mazejudge_core::problem::answer::{Answer, Numbering, Refusal};

use crate::feed::Feed;
use crate::{Done, Options, Stop};

/// The answers that are gathered before they are numbered and written.
const ANSWER_BYTES: usize = 1 << 13;
/// A case of more bytes, or more cells, may be too large for the memory.
const LONG_CASE: usize = 1 << 18;
const LARGE_CASE: usize = 1 << 18;
/// A pipe has one reader, so more jobs gain only while reading is under this part of the work.
const READING_PART: u32 = 4;
/// A pipe is judged only after so many short stretches, as the first cases are slow to solve.
const WARM_UP: usize = 128;

/// Answers to the end of the input, or until other jobs could help, which is never before so many
/// bytes. Then it gives the bytes that it has read and not answered.
pub fn answer<P: Answer>(
    feed: &mut Feed,
    done: &mut Done,
    solver: &mut P::Solver,
    options: Options,
    least_bytes: usize,
    out: &mut dyn Write,
) -> Result<Option<Vec<u8>>, Stop> {
    let text = Vec::with_capacity(4 * ANSWER_BYTES);
    let out = Numbering::new(out as &mut dyn Write, done.cases + 1);
    let desk =
        RefCell::new(Desk::<P> { solver, text, out, written: Ok(()), pace: Pace::default() });
    let watched =
        Watched { feed, desk: &desk, options, began: Instant::now(), reading: Duration::ZERO };
    let reader = P::reader(watched).stop_at_terminator(options.stop_at_terminator);
    let mut reader = reader.after(done.lines, done.cases);
    let ending = loop {
        let case = match reader.next_case() {
            Ok(Some(case)) => case,
            end => break end.map(|_| None).map_err(Stop::Input),
        };
        done.cases += 1;
        let (desk, is_outsize) = (&mut *desk.borrow_mut(), case.longest_side() > P::JUDGE_SIDE);
        desk.pace.case_bytes = 0;
        if let Err(error) = desk.answer(case, options, is_outsize) {
            let refusal = error.get_ref().and_then(|cause| cause.downcast_ref().copied());
            let refused = refusal.map(|refusal| Stop::Refused { case: done.cases, refusal });
            break Err(refused.unwrap_or(Stop::Output(error)));
        }
        if options.jobs > 1
            && desk.pace.bytes > least_bytes
            && !is_outsize
            && desk.pace.wants_help
            // Any other byte could start what the next reader takes for a byte-order mark.
            && let Some((lines, rest @ [..0x80, ..])) = reader.rest()
        {
            done.lines = lines;
            break Ok(Some(rest.to_vec()));
        }
    };
    let desk = &mut *desk.borrow_mut();
    let written = std::mem::replace(&mut desk.written, Ok(()));
    written.and_then(|()| desk.flush()).map_err(Stop::Output)?;
    ending
}

/// What both the loop over cases and a read in the middle of one need.
struct Desk<'a, P: Answer> {
    solver: &'a mut P::Solver,
    text: Vec<u8>,
    out: Numbering<&'a mut dyn Write>,
    /// A failure to write that came during a read.
    written: io::Result<()>,
    pace: Pace,
}

impl<P: Answer> Desk<'_, P> {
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
            if case.cells() > self.pace.most_cells
                && Vec::<u8>::new().try_reserve_exact(P::BYTES_PER_CELL * case.cells()).is_err()
            {
                return Err(Refusal("there is not enough memory for it").into());
            }
            self.pace.most_cells = self.pace.most_cells.max(case.cells());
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

/// How the reading has gone so far.
#[derive(Default)]
struct Pace {
    bytes: usize,
    case_bytes: usize,
    most_cells: usize,
    wants_help: bool,
}

/// Before a read that may wait, all answers so far are written. So slow input is answered case by
/// case.
struct Watched<'a, 'b, 'c, P: Answer> {
    feed: &'a mut Feed<'b>,
    desk: &'a RefCell<Desk<'c, P>>,
    options: Options,
    began: Instant,
    /// The time spent in reads of a pipe.
    reading: Duration,
}

impl<P: Answer> Read for Watched<'_, '_, '_, P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (desk, is_pipe) = (&mut *self.desk.borrow_mut(), self.feed.is_pipe());
        if is_pipe || desk.pace.case_bytes > LONG_CASE {
            desk.written = desk.flush();
            desk.written.as_ref().map_err(|_| io::Error::other("the output is closed"))?;
        }
        let (began, pace) =
            ((is_pipe && self.options.times_pipe).then(Instant::now), &mut desk.pace);
        let length = self.feed.read(buffer)?;
        pace.bytes = pace.bytes.saturating_add(length);
        pace.case_bytes += length;
        pace.wants_help = !self.feed.is_utf16();
        if let Some(began) = began {
            self.reading += began.elapsed();
            pace.wants_help &= pace.bytes > WARM_UP * self.options.stretch
                && READING_PART * self.reading < self.began.elapsed();
        }
        Ok(length)
    }
}
