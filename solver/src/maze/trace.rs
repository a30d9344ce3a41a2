//! The methods by name, and a record of those that a maze went through.

use crate::Declined;

/// Each is described in its own module.
#[allow(missing_docs)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    Batch,
    ShutIn,
    Corridors,
    WalkOnBits,
    WallFollowing,
    Outline,
    BidirectionalWalk,
    Hadlock,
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
    pub(super) fn note<T>(
        &mut self,
        method: Method,
        result: Result<T, Declined>,
    ) -> Result<T, Declined> {
        *if result.is_ok() { &mut self.answered } else { &mut self.declined } |= 1 << method as u8;
        result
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
