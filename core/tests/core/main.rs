//! Judging and naming in one process, with no program to run and a clock that is counted.

mod conventions;
mod naming;
mod outputs;
mod seeded;
mod support;
