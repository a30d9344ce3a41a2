//! All of mazejudge's judging, as pure functions: no file, process, thread or clock.
//!
//! It serves the `mazejudge` command and page, and has **no stable API**. Programs should use
//! `mazejudge-solver` and `mazejudge-gen`.
//!
//! Each concern is a small trait in a module of its own, and [`puzzles`] implements them all.

#![allow(missing_docs)]

pub mod answer;
pub mod check;
pub mod diagnose;
pub mod draw;
pub mod layout;
pub mod maker;
pub mod mistake;
pub mod model;
pub mod play;
pub mod probe;
pub mod problem;
pub mod prose;
pub mod puzzles;
pub mod reply;
pub mod shrink;
pub mod sketch;
pub mod stress;
pub mod suite;
pub mod validate;
