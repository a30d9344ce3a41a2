//! How two ways to go on from one place compare.

use super::TIE_ORDER;
use crate::Direction;

/// The walks still to make and the next push, packed so that the better choice is the smaller.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice(u64);

impl Choice {
    pub const NONE: Self = Self(u64::MAX);

    #[inline]
    pub fn new(walks: u64, next_push: Direction) -> Self {
        let rank = Direction::set_of(|way| TIE_ORDER[way as usize] == next_push).trailing_zeros();
        Self(walks * 4 + u64::from(rank))
    }

    pub fn walks(self) -> u64 {
        self.0 / 4
    }

    pub fn next_push(self) -> Direction {
        TIE_ORDER[self.0 as usize % 4]
    }
}
