//! What the puzzles and the running of programs both speak of: sentences, runs and reports.
//!
//! It has no file, process, thread or clock in it, and **no stable API**.

pub mod language;
pub mod report;
pub mod run;

messages!();
