//! All that differs between the puzzles: each implements the trait of every concern.

mod maze;
mod push;
mod robot;

use crate::draw::Draw;
use crate::probe::Probe;
use crate::suite::Suite;
use crate::validate::Validate;

/// A puzzle that every command can work on.
pub trait Judged: Validate + Draw + Probe + Suite {}

impl<P: Validate + Draw + Probe + Suite> Judged for P {}
