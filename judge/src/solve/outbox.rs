//! Takes finished batches in any order, and writes them in the input's.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::failure::Failure;

pub struct Outbox<W: Write> {
    state: Mutex<State<W>>,
    progress: Condvar,
}

struct State<W: Write> {
    out: BufWriter<W>,
    /// Batches that wait for an earlier one.
    early: BTreeMap<u64, Vec<u8>>,
    written: u64,
    failure: Option<Failure>,
}

/// Solving or writing has failed; [`Outbox::finish`] says why.
pub struct Closed;

impl<W: Write> State<W> {
    fn attempt(
        &mut self,
        write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
    ) -> Result<(), Closed> {
        if self.failure.is_none() {
            self.failure = write(&mut self.out).err().map(Failure::Output);
        }
        self.failure.as_ref().map_or(Ok(()), |_| Err(Closed))
    }
}

impl<W: Write> Outbox<W> {
    pub fn new(out: W) -> Self {
        let out = BufWriter::with_capacity(1 << 16, out);
        let state = State { out, early: BTreeMap::new(), written: 0, failure: None };
        Self { state: Mutex::new(state), progress: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, State<W>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes at once, ahead of any batch that is still out.
    pub fn write(
        &self,
        write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
    ) -> Result<(), Closed> {
        self.lock().attempt(write)
    }

    /// The same for the answer to a case, which may be refused.
    pub fn write_case(
        &self,
        number: u64,
        write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
    ) -> Result<(), Closed> {
        let state = &mut *self.lock();
        state.attempt(write).inspect_err(|Closed| {
            if let Some(Failure::Output(error)) = &state.failure
                && let Some(&refusal) = error.get_ref().and_then(|cause| cause.downcast_ref())
            {
                let earlier = state.out.flush();
                state.failure = Some(
                    earlier.map_or_else(Failure::Output, |()| Failure::refused(number, refusal)),
                );
            }
        })
    }

    /// Hands in batch number `batch`, from 0.
    pub fn deliver(&self, batch: u64, answers: Result<Vec<u8>, Failure>, flush: bool) {
        let state = &mut *self.lock();
        match answers {
            Ok(text) => drop(state.early.insert(batch, text)),
            Err(error) => state.failure = Some(error),
        }
        while let Some(text) = state.early.remove(&state.written) {
            state.written += 1;
            // A failure is kept for whoever waits.
            let _ = state.attempt(|out| {
                out.write_all(&text).and_then(|()| if flush { out.flush() } else { Ok(()) })
            });
        }
        self.progress.notify_one();
    }

    /// How many batches have been written.
    pub fn written(&self) -> Result<u64, Closed> {
        let mut state = self.lock();
        state.attempt(|_| Ok(())).map(|()| state.written)
    }

    /// Waits until so many batches have been written.
    pub fn wait_for(&self, batches: u64) -> Result<(), Closed> {
        let is_behind = |state: &mut State<W>| state.written < batches && state.failure.is_none();
        let state = self.progress.wait_while(self.lock(), is_behind);
        state.unwrap_or_else(PoisonError::into_inner).attempt(|_| Ok(()))
    }

    pub fn finish(&self) -> Result<(), Failure> {
        let mut state = self.lock();
        state.failure.take().map_or_else(|| state.out.flush().map_err(Failure::Output), Err)
    }
}
