//! All of mazejudge's judging, as pure functions: no file, process, thread or clock.
//!
//! It serves the `mazejudge` command and page, and has **no stable API**. Programs should use
//! `mazejudge-solver` and `mazejudge-gen`.
//!
//! Each concern is a small trait in a module of its own, and [`puzzles`] implements them all.

pub mod cases;
pub mod check;
pub mod diagnose;
pub mod draw;
pub mod mistakes;
pub mod problem;
pub mod puzzles;
pub mod read_error;
pub mod report;
pub mod stress;
pub mod validate;

mazejudge_base::messages!();
