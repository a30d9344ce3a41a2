//! The arguments that choose a puzzle and its format.

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazejudge_core::problem::{Dialect, Problem};
use mazejudge_core::puzzles::Judged;
use mazejudge_runner::{Result, failure};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

use crate::pack::Packable;
use crate::status::Status;

/// A command, written once for all puzzles.
pub trait Job {
    fn run<P: Judged + Packable>(&self) -> Result<Status>;
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum PuzzleName {
    /// A right-hand wall follower against the shortest path
    Maze,
    /// One box to its target, with the fewest pushes
    Push,
    /// The fewest commands for a wide robot
    Robot,
}

impl PuzzleName {
    pub fn run(self, job: &impl Job) -> Result<Status> {
        match self {
            Self::Maze => job.run::<Maze>(),
            Self::Push => job.run::<Warehouse>(),
            Self::Robot => job.run::<Mission>(),
        }
    }
}

pub fn dialects() -> impl TypedValueParser<Value = Dialect> {
    let values =
        Dialect::ALL.map(|dialect| PossibleValue::new(dialect.name()).help(dialect.summary()));
    PossibleValuesParser::new(values).try_map(|name| Dialect::named(&name).ok_or("not a dialect"))
}

pub fn dialect_of<P: Problem>(asked: Option<Dialect>) -> Result<Dialect> {
    if asked.is_some() && !P::FORMAT.has_dialects {
        return Err(failure!("{} has one format; leave out --dialect", P::NAME));
    }
    Ok(asked.unwrap_or_default())
}
