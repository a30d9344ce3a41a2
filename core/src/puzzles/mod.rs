//! All that differs between the puzzles: each implements the trait of every concern.

mod maze;
mod push;
mod robot;

use mazejudge_solver::Direction;

use crate::draw::play::Play;
use crate::mistakes::model::Model;
use crate::mistakes::suite::Suite;
use crate::validate::Validate;

/// A puzzle that every command can work on.
pub trait Judged: Validate + Play + Model + Suite {}

impl<P: Validate + Play + Model + Suite> Judged for P {}

fn every_four_directions() -> impl Iterator<Item = [Direction; 4]> {
    (0..256).map(|digits| [0, 2, 4, 6].map(|shift| Direction::ALL[digits >> shift & 3]))
}
