//! All that differs between the puzzles: each implements the trait of every concern.

pub mod maze;
pub mod push;
pub mod robot;

use crate::check::Check;
use crate::draw::Draw;
use crate::sketch::Redraw;
use crate::suite::Suite;
use crate::validate::Validate;

/// A puzzle that every command can work on.
pub trait Judged: Check + Validate + Draw + Redraw + Suite {}

impl<P: Check + Validate + Draw + Redraw + Suite> Judged for P {}
