//! All that differs between the puzzles. The commands see only [`Judged`].

mod maze;
mod push;
mod robot;

use clap::ValueEnum;
use mazejudge_gen::Generate;
use mazejudge_solver::{maze::Maze, push::Warehouse, robot::Mission};

use crate::answer::Answer;
use crate::check::Check;
use crate::draw::Draw;
use crate::failure::{Failure, Finding, Result};
use crate::pack::Pack;
use crate::stress::Shrink;
use crate::suite::Suite;
use crate::validate::Validate;

/// A puzzle as its judge sets it.
pub trait Problem: Generate {
    /// The judge's limit on width and height.
    const JUDGE_SIDE: usize;
    /// Whether `0 0` ends the judge's input.
    const TERMINATED: bool;
    /// Whether a second judge has its own input format.
    const HAS_DIALECTS: bool = false;

    fn cells(&self) -> usize {
        self.grid().width() * self.grid().height()
    }
}

/// A puzzle that every command can work on.
pub trait Judged: Answer + Check + Validate + Draw + Shrink + Suite + Pack {}

impl<P: Answer + Check + Validate + Draw + Shrink + Suite + Pack> Judged for P {}

/// A command, written once for all puzzles.
pub trait Job {
    fn run<P: Judged>(&self) -> Result<Finding>;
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
    pub fn run(self, job: &impl Job) -> Result<Finding> {
        match self {
            Self::Maze => job.run::<Maze>(),
            Self::Push => job.run::<Warehouse>(),
            Self::Robot => job.run::<Mission>(),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Dialect {
    /// Many cases, headings as words, and `0 0` at the end
    #[default]
    Uva,
    /// One case, its heading as a letter
    Luogu,
}

impl Dialect {
    pub fn of<P: Problem>(asked: Option<Self>) -> Result<Self> {
        if asked.is_some() && !P::HAS_DIALECTS {
            return Err(Failure::Other(format!("{} has one format; leave out --dialect", P::NAME)));
        }
        Ok(asked.unwrap_or_default())
    }

    pub fn is_terminated<P: Problem>(self) -> bool {
        P::TERMINATED && self == Self::Uva
    }

    /// A whole input file.
    pub fn input<P: Problem>(self, cases: &[P]) -> String {
        let text =
            |case: &P| if self == Self::Luogu { format!("{case:#}") } else { case.to_string() };
        cases.iter().map(text).collect::<String>()
            + if self.is_terminated::<P>() { "0 0\n" } else { "" }
    }
}
