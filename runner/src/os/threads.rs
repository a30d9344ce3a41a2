//! Shares work among threads.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Runs `work` on `jobs` threads at once, each with its own number, and returns their results.
pub fn on_each_job<T: Send>(jobs: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|job| scope.spawn(move || work(job))).collect();
        workers.into_iter().map(|worker| worker.join().expect("a job does not panic")).collect()
    })
}

/// Does two things at once.
pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let worker = scope.spawn(second);
        (first(), worker.join().expect("a job does not panic"))
    })
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
