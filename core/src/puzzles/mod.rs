//! All that differs between the puzzles: each implements the trait of every concern.

mod maze;
pub mod push;
mod recognise;
pub mod robot;

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_solver::Direction;
pub use recognise::{Sample, samples};

use crate::mistakes::model::Model;
use crate::mistakes::suite::Suite;
use crate::validate::Validate;

/// A puzzle that every command can work on.
pub trait Judged: Validate + Model + Suite {}

impl<P: Validate + Model + Suite> Judged for P {}

/// All 256 ways to list four directions, repeats included.
fn every_four_directions() -> impl Iterator<Item = [Direction; 4]> {
    (0..256).map(|digits| [0, 2, 4, 6].map(|shift| Direction::ALL[digits >> shift & 3]))
}

/// A direction as a word of a sentence.
pub fn named(way: Direction) -> Message {
    message!(["north", "east", "south", "west"][way as usize])
}
