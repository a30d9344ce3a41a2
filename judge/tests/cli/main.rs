//! The `mazejudge` command, run as a user runs it.

mod check;
#[cfg(unix)]
mod clues;
#[cfg(target_os = "linux")]
mod confined_edits;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(unix)]
mod corpus;
#[cfg(unix)]
mod downloads;
#[cfg(unix)]
mod fix;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod gradebooks;
#[cfg(unix)]
mod hints;
mod kattis;
mod languages;
mod mistakes;
#[cfg(unix)]
mod naming;
mod pack;
#[cfg(unix)]
mod packages;
#[cfg(unix)]
mod random_downloads;
#[cfg(unix)]
mod random_sheets;
#[cfg(unix)]
mod readme;
#[cfg(unix)]
mod scores;
mod show;
mod solve;
#[cfg(unix)]
mod sources;
#[cfg(unix)]
mod stress;
mod support;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod unconfinable;
mod validate;
mod workflows;
