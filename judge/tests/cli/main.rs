//! The `mazejudge` command, run as a user runs it.

mod check;
#[cfg(unix)]
mod kattis;
mod layers;
mod mistakes;
mod pack;
#[cfg(unix)]
mod readme;
mod show;
mod solve;
#[cfg(unix)]
mod stress;
mod support;
mod validate;
