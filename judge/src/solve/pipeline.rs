//! Reads and solves on this thread and, once the input proves large, solves on others too.
//!
//! The reader is one of the jobs: when it is far enough ahead, it solves a batch itself. So there
//! are no more threads than jobs, and none has to be woken for its turn.
//!
//! Before a read that may wait, all cases so far are sent on their way to the output. That is what
//! answers slow input case by case, whatever the number of jobs.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope};

use mazejudge_core::problem::answer::{Answer, Format};

use super::outbox::{Closed, Outbox};
use crate::failure::Failure;
use crate::files::{Input, bad_input};

/// A batch is full at this weight: four full-size mazes, few enough to stay in the cache.
const BATCH_WEIGHT: usize = 350_000;
/// What a case weighs besides its cells.
const CASE_WEIGHT: usize = 1_000;
/// Threads start only after this weight has been solved without them.
const SMALL_INPUT: usize = 500_000;
/// The answers that are gathered before they go to the outbox.
const ANSWER_BYTES: usize = 1 << 13;
/// The batches that may be under way for each job.
const BATCHES_PER_JOB: u64 = 3;

/// Answers every case. After bad input, the answers to all earlier cases have been written.
pub fn answer_all<P: Answer>(
    input: Input,
    format: Format,
    jobs: usize,
    out: impl Write + Send,
) -> Result<(), Failure> {
    let (sender, receiver) = channel();
    let shared = Shared {
        outbox: Outbox::new(out),
        batches: Mutex::new(receiver),
        format,
        eager: input.may_wait,
    };
    let reading = thread::scope(|scope| {
        let dispatcher = RefCell::new(Dispatcher::<P, _>::new(scope, &shared, sender, jobs));
        let before_read = || if input.may_wait { dispatcher.borrow_mut().flush() } else { Ok(()) };
        let mut reader = P::reader(Watched { input: input.bytes, before_read })
            .stop_at_terminator(input.is_terminal);
        let reading = loop {
            match reader.next_case() {
                Ok(Some(case)) if dispatcher.borrow_mut().take(case).is_ok() => {}
                end => break end.map(|_| ()),
            }
        };
        // If the output has failed, `finish` says so below.
        let _ = dispatcher.borrow_mut().drain();
        reading
    });
    shared.outbox.finish()?;
    reading.map_err(|error| bad_input(&input.name, &error))
}

struct Watched<R, F> {
    input: R,
    before_read: F,
}

impl<R: Read, F: FnMut() -> Result<(), Closed>> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_read)().map_err(|Closed| io::Error::other("the output is closed"))?;
        self.input.read(buffer)
    }
}

struct Batch<P> {
    index: u64,
    first_number: u64,
    cases: Vec<P>,
}

struct Shared<P, W: Write> {
    outbox: Outbox<W>,
    batches: Mutex<Receiver<Batch<P>>>,
    format: Format,
    /// Whether someone may be waiting for each answer.
    eager: bool,
}

impl<P: Answer, W: Write> Shared<P, W> {
    fn work(&self) {
        let mut solver = P::Solver::default();
        let next = || self.batches.lock().unwrap_or_else(PoisonError::into_inner).recv();
        while let Ok(batch) = next() {
            self.solve(&batch, &mut solver);
        }
    }

    /// A batch that no worker has taken. A worker may hold the lock while it waits for one.
    fn spare_batch(&self) -> Option<Batch<P>> {
        self.batches.try_lock().ok()?.try_recv().ok()
    }

    fn solve(&self, batch: &Batch<P>, solver: &mut P::Solver) {
        // The reader waits for every batch, so even a bug must deliver something.
        let solve =
            AssertUnwindSafe(|| self.format.write_all(&batch.cases, solver, batch.first_number));
        let answers = catch_unwind(solve).map_err(|_| {
            let last = batch.first_number + batch.cases.len() as u64 - 1;
            Failure::Other(format!(
                "the solver failed on one of cases {} to {last}",
                batch.first_number
            ))
        });
        self.outbox.deliver(batch.index, answers, self.eager);
    }
}

struct Dispatcher<'scope, 'env, P: Answer, W: Write> {
    scope: &'scope Scope<'scope, 'env>,
    shared: &'env Shared<P, W>,
    sender: Sender<Batch<P>>,
    solver: P::Solver,
    jobs: usize,
    workers: usize,
    /// Whether the last case was solved here, outside any batch.
    is_alone: bool,
    /// The answers to such cases, gathered to spare a lock for each.
    answers: Vec<u8>,
    cases_taken: u64,
    weight_taken: usize,
    batches_sent: u64,
    batch: Vec<P>,
    batch_weight: usize,
}

impl<'scope, 'env, P: Answer, W: Write + Send> Dispatcher<'scope, 'env, P, W> {
    fn new(
        scope: &'scope Scope<'scope, 'env>,
        shared: &'env Shared<P, W>,
        sender: Sender<Batch<P>>,
        jobs: usize,
    ) -> Self {
        Self {
            scope,
            shared,
            sender,
            solver: P::Solver::default(),
            jobs,
            workers: 0,
            is_alone: false,
            answers: Vec::with_capacity(4 * ANSWER_BYTES),
            cases_taken: 0,
            weight_taken: 0,
            batches_sent: 0,
            batch: Vec::new(),
            batch_weight: 0,
        }
    }

    fn take(&mut self, case: &P) -> Result<(), Closed> {
        let weight = case.cells() + CASE_WEIGHT;
        // Outsize cases go one at a time, so that only one solver ever grows to their size.
        let is_outsize = case.longest_side() > P::JUDGE_SIDE;
        let is_shared =
            self.jobs > 1 && self.weight_taken > SMALL_INPUT && !is_outsize && self.has_workers();
        self.weight_taken = self.weight_taken.saturating_add(weight);
        if is_shared {
            self.end_alone()?;
            self.cases_taken += 1;
            self.batch.push(case.clone());
            self.batch_weight += weight;
            return if self.batch_weight < BATCH_WEIGHT { Ok(()) } else { self.send_batch() };
        }
        if self.workers > 0 && !self.is_alone {
            self.drain()?;
        }
        self.is_alone = true;
        self.cases_taken += 1;
        let (format, number) = (self.shared.format, self.cases_taken);
        if is_outsize {
            // Its answer may be refused, or too long to hold.
            self.write_answers()?;
            return self
                .shared
                .outbox
                .write_case(number, |out| format.write(case, &mut self.solver, number, out));
        }
        format
            .write(case, &mut self.solver, number, &mut self.answers)
            .expect("a case of the judge's size is answered");
        if self.answers.len() < ANSWER_BYTES { Ok(()) } else { self.write_answers() }
    }

    fn write_answers(&mut self) -> Result<(), Closed> {
        let written = self.shared.outbox.write(|out| out.write_all(&self.answers));
        self.answers.clear();
        written
    }

    /// Writes the answers that this thread and its solver hold back.
    fn end_alone(&mut self) -> Result<(), Closed> {
        if !std::mem::take(&mut self.is_alone) {
            return Ok(());
        }
        self.write_answers()?;
        self.shared.outbox.write(|out| P::flush_text(&mut self.solver, out))
    }

    /// Starts one more worker for each batch, up to the number of jobs or what the system allows.
    fn has_workers(&mut self) -> bool {
        if self.workers + 1 < self.jobs && self.workers as u64 <= self.batches_sent {
            let shared = self.shared;
            match thread::Builder::new().spawn_scoped(self.scope, move || shared.work()) {
                Ok(_) => self.workers += 1,
                Err(_) => self.jobs = self.workers + 1,
            }
            // A new thread may be queued behind this one for milliseconds. Once it has run and
            // gone to sleep, its first batch wakes it on an idle core.
            thread::yield_now();
        }
        self.workers > 0
    }

    fn send_batch(&mut self) -> Result<(), Closed> {
        if self.batch.is_empty() {
            return Ok(());
        }
        let cases = std::mem::take(&mut self.batch);
        let first_number = self.cases_taken + 1 - cases.len() as u64;
        self.sender
            .send(Batch { index: self.batches_sent, first_number, cases })
            .map_err(|_| Closed)?;
        (self.batches_sent, self.batch_weight) = (self.batches_sent + 1, 0);
        let under_way = BATCHES_PER_JOB * (self.workers as u64 + 1);
        self.help_until(self.batches_sent.saturating_sub(under_way))
    }

    /// Solves spare batches, or else waits, until so many have been written.
    fn help_until(&mut self, batches: u64) -> Result<(), Closed> {
        while self.shared.outbox.written()? < batches
            && let Some(batch) = self.shared.spare_batch()
        {
            self.shared.solve(&batch, &mut self.solver);
        }
        self.shared.outbox.wait_for(batches)
    }

    /// Returns once every case so far is answered.
    fn drain(&mut self) -> Result<(), Closed> {
        self.end_alone()?;
        self.send_batch()?;
        self.help_until(self.batches_sent)
    }

    fn flush(&mut self) -> Result<(), Closed> {
        self.end_alone()?;
        self.send_batch()?;
        self.shared.outbox.write(Write::flush)
    }
}
