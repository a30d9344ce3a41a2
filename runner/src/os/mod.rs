//! Signals, threads, stray processes and scratch space.

pub mod descendants;
pub mod interrupt;
pub mod scratch;
pub mod threads;
