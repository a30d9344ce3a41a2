//! All that differs between the puzzles: each implements the trait of every concern.

mod maze;
mod push;
mod robot;

use crate::draw::Draw;
use crate::draw::play::Play;
use crate::mistakes::probe::Probe;
use crate::mistakes::suite::Suite;
use crate::validate::Validate;

/// A puzzle that every command can work on.
pub trait Judged: Validate + Draw + Play + Probe + Suite {}

impl<P: Validate + Draw + Play + Probe + Suite> Judged for P {}
