//! The methods by name, and a record of those that a maze went through.

use crate::Declined;

/// A way to find out something about a maze. Each is described in its own module.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// That there is no path, because the walker is back on the door at once.
    ShutIn,
    /// Both counts, by bit scans along straight corridors.
    Corridors,
    /// The walk, a cell at a time with no table.
    WalkOnBits,
    /// Whether there is any path.
    WallFollowing,
    /// Both counts, from a tour round a carved tree.
    Tour,
    /// The same, on what is left of a bushy tree without its short dead ends.
    PeeledTour,
    /// The walk, and with few islands the shortest path too, from whole rows of bits.
    Sweep,
    /// The walk, from both ends over a table of exits.
    BidirectionalWalk,
    /// The shortest path, by floods of 8×8 tiles toward the trophy.
    Hadlock,
    /// The shortest path, from both ends over a table of exits.
    BidirectionalBfs,
}

/// Sets of methods, a bit for each. Only tests read them.
#[derive(Debug, Default, Clone, Copy)]
pub struct Trace {
    answered: u16,
    declined: u16,
}

impl Trace {
    #[inline]
    pub(super) fn note(&mut self, method: Method, result: Result<(), Declined>) {
        match result {
            Ok(()) => self.answered |= 1 << method as u8,
            Err(Declined) => self.declined |= 1 << method as u8,
        }
    }
}

#[cfg(feature = "internals")]
impl Trace {
    /// Whether a method gave an answer, or a part of one.
    pub fn answered(self, method: Method) -> bool {
        self.answered & 1 << method as u8 != 0
    }

    /// Whether a method was tried, and handed over.
    pub fn declined(self, method: Method) -> bool {
        self.declined & 1 << method as u8 != 0
    }
}
