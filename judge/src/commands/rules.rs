//! The arguments that say what a program is held to, and how many cores may work.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::time::Duration;

use mazejudge_base::run::Limits;
use mazejudge_core::problem::{Dialect, Problem};
use mazejudge_core::stress::{Budget, Rules};
use mazejudge_runner::Result;

use super::puzzle::{dialect_of, dialects};

const DEFAULT_TIME: f64 = 2.0;
const DEFAULT_MEMORY: u64 = 2048;

#[derive(clap::Args)]
pub struct RuleArgs {
    /// The CPU time that one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIME, value_parser = seconds)]
    time_limit: f64,
    /// The resident memory that it may hold
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEMORY, value_parser = megabytes())]
    memory_limit: u64,
    /// For robot, which judge's format the program reads
    #[arg(long, value_parser = dialects())]
    dialect: Option<Dialect>,
    /// Of several best push routes, accepts only the one that `solve` prints
    #[arg(long)]
    canonical: bool,
    /// Rejects a layout that a judge calls Presentation Error
    #[arg(long)]
    exact: bool,
    /// Logs each stage and decision to standard error
    #[arg(short, long)]
    verbose: bool,
    /// The least time for explaining a failure. Tests raise it, so that a slow machine sees as much.
    #[arg(long, hide = true, value_parser = seconds)]
    explain_time: Option<f64>,
}

#[derive(clap::Args)]
pub struct JobsArg {
    /// How many cores to use [default: all]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl JobsArg {
    pub fn get(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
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

impl RuleArgs {
    /// Says whether there is one.
    pub fn start_log(&self) -> bool {
        if self.verbose {
            env_logger::builder()
                .filter_module("mazejudge", log::LevelFilter::Debug)
                .format_target(false)
                .format_timestamp(None)
                .init();
        }
        self.verbose
    }

    pub fn rules<P: Problem>(&self) -> Result<Rules> {
        dialect_of::<P>(self.dialect)?;
        Ok(Rules {
            dialect: self.dialect,
            canonical: self.canonical,
            exact: self.exact,
            limits: Limits::new(Duration::from_secs_f64(self.time_limit), self.memory_limit),
        })
    }

    /// The command's own budget, unless a test has asked for more.
    pub fn budget(&self, usual: Budget) -> Budget {
        let explaining = self.explain_time.map_or(usual.explaining, Duration::from_secs_f64);
        Budget { explaining, ..usual }
    }

    /// Those that are not the defaults, each after a space.
    pub fn to_words(&self) -> String {
        let words = [
            unless_default("--time-limit", self.time_limit, DEFAULT_TIME),
            unless_default("--memory-limit", self.memory_limit, DEFAULT_MEMORY),
            unless_default("--dialect", self.dialect.map_or("", Dialect::name), ""),
            if self.canonical { " --canonical" } else { "" }.into(),
            if self.exact { " --exact" } else { "" }.into(),
        ];
        words.concat()
    }
}

/// An option as it is typed, after a space.
pub fn unless_default<T: Display + PartialEq>(option: &str, value: T, default: T) -> String {
    if value == default { String::new() } else { format!(" {option} {value}") }
}
