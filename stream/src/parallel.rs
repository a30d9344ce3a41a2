//! Each job reads, solves and formats chunks of its own.

use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use mazejudge_core::problem::answer::{Answer, Format, Numbering};

use crate::cut::{Chunk, Cutter};
use crate::feed::Feed;
use crate::order::InOrder;
use crate::{Options, Progress};

/// The chunks that may be under way or waiting to be written, for each job.
const CHUNKS_PER_JOB: usize = 4;

/// Goes on until the input cannot be cut, or a chunk does not count. Gives how many did.
pub fn answer<P: Answer>(
    feed: &mut Feed,
    done: &mut Progress,
    solvers: &mut Vec<P::Solver>,
    options: Options,
    out: &mut (dyn Write + Send),
) -> io::Result<usize> {
    let shared = Shared {
        is_eager: feed.is_pipe(),
        cutter: Mutex::new((Cutter::new(feed, options), 0)),
        state: Mutex::new(State {
            solved: InOrder::new(),
            numbered: InOrder::new(),
            done: *done,
            out,
            written: Ok(()),
            is_over: false,
        }),
        progress: Condvar::new(),
        spare_solvers: Mutex::new(std::mem::take(solvers)),
        options,
    };
    thread::scope(|scope| shared.work::<P>(scope, 1));
    let (mut cutter, _) = shared.cutter.into_inner().unwrap_or_else(PoisonError::into_inner);
    let state = shared.state.into_inner().unwrap_or_else(PoisonError::into_inner);
    *solvers = shared.spare_solvers.into_inner().unwrap_or_else(PoisonError::into_inner);
    *done = state.done;
    cutter.put_back(state.solved.into_rest().map(|(chunk, _)| chunk));
    state.written.map(|()| state.numbered.given)
}

struct Shared<'a, 'b, Solver> {
    /// With the number of the next chunk.
    cutter: Mutex<(Cutter<'a, 'b>, usize)>,
    state: Mutex<State<'a, 'b>>,
    progress: Condvar,
    spare_solvers: Mutex<Vec<Solver>>,
    options: Options,
    /// Whether someone may be waiting for each answer.
    is_eager: bool,
}

struct State<'a, 'b> {
    solved: InOrder<(Chunk<'a>, Option<Answers>)>,
    numbered: InOrder<Vec<u8>>,
    done: Progress,
    out: &'b mut (dyn Write + Send),
    written: io::Result<()>,
    is_over: bool,
}

/// The answers of a chunk that is whole cases, still without their numbers.
struct Answers {
    text: Vec<u8>,
    size: Progress,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, Solver: Default + Send> Shared<'a, '_, Solver> {
    /// Each job that gets a chunk starts the next job, so a short input starts few.
    fn work<'scope, P: Answer<Solver = Solver>>(
        &'scope self,
        scope: &'scope thread::Scope<'scope, '_>,
        job: usize,
    ) {
        let mut solver = lock(&self.spare_solvers).pop().unwrap_or_default();
        let mut starts_next = job < self.options.jobs;
        while let Some((number, chunk)) = self.take() {
            if std::mem::take(&mut starts_next) {
                // If the system has no thread to give, the jobs that there are do it all.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, move || self.work::<P>(scope, job + 1));
                // A new thread may otherwise be queued behind this one for milliseconds.
                thread::yield_now();
            }
            let solve = AssertUnwindSafe(|| match &chunk {
                Chunk::File(slice) => {
                    solve::<P>(&mut slice.clone(), &mut solver, self.options.format)
                }
                Chunk::Piped(bytes) => {
                    solve::<P>(&mut &bytes[..], &mut solver, self.options.format)
                }
            });
            let answers = catch_unwind(solve).unwrap_or_else(|panic| {
                // The other jobs must not wait for this chunk. The scope passes the panic on.
                lock(&self.state).is_over = true;
                self.progress.notify_all();
                resume_unwind(panic)
            });
            if answers.is_none() {
                solver = Solver::default();
            }
            self.submit(number, chunk, answers);
        }
        lock(&self.spare_solvers).push(solver);
    }

    fn take(&self) -> Option<(usize, Chunk<'a>)> {
        let (cutter, number) = &mut *lock(&self.cutter);
        let is_far_ahead = |state: &mut State| {
            !state.is_over && *number >= state.numbered.given + CHUNKS_PER_JOB * self.options.jobs
        };
        let state = self.progress.wait_while(lock(&self.state), is_far_ahead);
        if state.unwrap_or_else(PoisonError::into_inner).is_over {
            return None;
        }
        let chunk = cutter.next();
        lock(&self.state).is_over |= chunk.is_none();
        *number += 1;
        Some((*number - 1, chunk?))
    }

    /// A chunk learns its first case's number once all before it count. Whoever sees that
    /// numbers its answers, outside the lock.
    fn submit(&self, number: usize, chunk: Chunk<'a>, answers: Option<Answers>) {
        let mut state = lock(&self.state);
        state.is_over |= answers.is_none();
        state.solved.put(number, (chunk, answers));
        while let Some((_, Some(Answers { text, size }))) =
            state.solved.take_if(|(_, answers)| answers.is_some())
        {
            let number = state.solved.given - 1;
            let Progress { lines, cases } = state.done;
            state.done = Progress { lines: lines + size.lines, cases: cases + size.cases };
            drop(state);
            let text = Numbering::all(text, cases + 1);
            state = lock(&self.state);
            state.numbered.put(number, text);
            state.write(self.is_eager);
        }
        self.progress.notify_all();
    }
}

impl State<'_, '_> {
    fn write(&mut self, is_eager: bool) {
        while let Some(text) = self.numbered.take_if(|_| self.written.is_ok()) {
            let written = self.out.write_all(&text);
            self.written = written.and_then(|()| if is_eager { self.out.flush() } else { Ok(()) });
            self.is_over |= self.written.is_err();
        }
    }
}

/// An outsize case is left to the one reader: its answer may be refused, or too long to hold, and
/// only one solver should grow to its size.
fn solve<P: Answer>(
    input: &mut dyn Read,
    solver: &mut P::Solver,
    format: Format,
) -> Option<Answers> {
    let mut reader = P::reader(input);
    let mut text = Vec::new();
    let mut cases = 0;
    while let Some(case) = reader.next_case().ok()? {
        if case.longest_side() > P::JUDGE_SIDE {
            return None;
        }
        case.queue(solver, format, &mut text).ok()?;
        cases += 1;
    }
    P::flush(solver, &mut text).ok()?;
    let (lines, rest) = reader.rest()?;
    rest.is_empty().then_some(Answers { text, size: Progress { lines, cases } })
}
