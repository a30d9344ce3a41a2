//! Arguments that are numbers: times, sizes and cores.

use std::fmt::Display;
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub struct JobsArg {
    /// How many cores to use [default: all]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl JobsArg {
    pub fn get(&self) -> usize {
        self.jobs.map_or_else(all_cores, usize::from)
    }
}

pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn megabytes() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1 << 20)
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse() {
        Ok(seconds @ 0.001..=1e6) => Ok(seconds),
        _ => Err("expected seconds from 0.001 to 1000000"),
    }
}

/// An option as it is typed, after a space.
pub fn unless_default<T: Display + PartialEq>(option: &str, value: T, default: T) -> String {
    if value == default { String::new() } else { format!(" {option} {value}") }
}
