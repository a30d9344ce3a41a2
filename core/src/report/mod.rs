//! Writes a stress test's report, for people or for programs.

mod json;
mod repair;
mod text;

pub use json::{ClaimRecord, Record};
pub use repair::{Hunk, Repair, SecondBug, Warning};
pub use text::{LONGEST_INPUT, TextReport, write_claims};
