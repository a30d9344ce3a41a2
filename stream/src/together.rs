//! Each job reads, solves and formats stretches of its own.

use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use mazejudge_core::problem::answer::{Answer, Format, Numbering};

use crate::cut::{Cutter, Stretch};
use crate::feed::Feed;
use crate::order::InOrder;
use crate::{Done, Options};

/// The stretches that may be under way or waiting to be written, for each job.
const STRETCHES_PER_JOB: usize = 4;

/// Goes on until the input cannot be cut, or a stretch does not count. Gives how many did.
pub fn answer<P: Answer>(
    feed: &mut Feed,
    done: &mut Done,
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
    cutter.put_back(state.solved.into_rest().map(|(stretch, _)| stretch));
    state.written.map(|()| state.numbered.given)
}

struct Shared<'a, 'b, Solver> {
    /// With the number of the next stretch.
    cutter: Mutex<(Cutter<'a, 'b>, usize)>,
    state: Mutex<State<'a, 'b>>,
    progress: Condvar,
    spare_solvers: Mutex<Vec<Solver>>,
    options: Options,
    /// Whether someone may be waiting for each answer.
    is_eager: bool,
}

struct State<'a, 'b> {
    solved: InOrder<(Stretch<'a>, Option<Answers>)>,
    numbered: InOrder<Vec<u8>>,
    done: Done,
    out: &'b mut (dyn Write + Send),
    written: io::Result<()>,
    is_over: bool,
}

/// The answers of a stretch that is whole cases, still without their numbers.
struct Answers {
    text: Vec<u8>,
    size: Done,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, Solver: Default + Send> Shared<'a, '_, Solver> {
    /// Each job that gets a stretch starts the next job, so a short input starts few.
    fn work<'scope, P: Answer<Solver = Solver>>(
        &'scope self,
        scope: &'scope thread::Scope<'scope, '_>,
        job: usize,
    ) {
        let mut solver = lock(&self.spare_solvers).pop().unwrap_or_default();
        let mut starts_next = job < self.options.jobs;
        while let Some((number, stretch)) = self.take() {
            if std::mem::take(&mut starts_next) {
                // If the system has no thread to give, the jobs that there are do it all.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, move || self.work::<P>(scope, job + 1));
                // A new thread may otherwise be queued behind this one for milliseconds.
                thread::yield_now();
            }
            let solve = AssertUnwindSafe(|| match &stretch {
                Stretch::File(slice) => {
                    solve::<P>(&mut slice.clone(), &mut solver, self.options.format)
                }
                Stretch::Piped(bytes) => {
                    solve::<P>(&mut &bytes[..], &mut solver, self.options.format)
                }
            });
            // The others wait for every stretch, so even a bug must hand it in.
            let answers = catch_unwind(solve).ok().flatten();
            if answers.is_none() {
                solver = Solver::default();
            }
            self.hand_in(number, stretch, answers);
        }
        lock(&self.spare_solvers).push(solver);
    }

    fn take(&self) -> Option<(usize, Stretch<'a>)> {
        let (cutter, number) = &mut *lock(&self.cutter);
        let is_far_ahead = |state: &mut State| {
            !state.is_over
                && *number >= state.numbered.given + STRETCHES_PER_JOB * self.options.jobs
        };
        let state = self.progress.wait_while(lock(&self.state), is_far_ahead);
        if state.unwrap_or_else(PoisonError::into_inner).is_over {
            return None;
        }
        let stretch = cutter.next();
        lock(&self.state).is_over |= stretch.is_none();
        *number += 1;
        Some((*number - 1, stretch?))
    }

    /// A stretch learns its first case's number once all before it count. Whoever sees that
    /// numbers its answers, outside the lock.
    fn hand_in(&self, number: usize, stretch: Stretch<'a>, answers: Option<Answers>) {
        let mut state = lock(&self.state);
        state.is_over |= answers.is_none();
        state.solved.put(number, (stretch, answers));
        while let Some((_, Some(Answers { text, size }))) =
            state.solved.take_if(|(_, answers)| answers.is_some())
        {
            let (number, Done { lines, cases }) = (state.solved.given - 1, state.done);
            state.done = Done { lines: lines + size.lines, cases: cases + size.cases };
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
    let (mut reader, mut text, mut cases) = (P::reader(input), Vec::new(), 0);
    while let Some(case) = reader.next_case().ok()? {
        if case.longest_side() > P::JUDGE_SIDE {
            return None;
        }
        case.queue(solver, format, &mut text).ok()?;
        cases += 1;
    }
    P::flush(solver, &mut text).ok()?;
    let (lines, rest) = reader.rest()?;
    rest.is_empty().then_some(Answers { text, size: Done { lines, cases } })
}
