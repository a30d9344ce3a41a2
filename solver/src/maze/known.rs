//! What the methods have found out about a maze so far, and whether that is enough.

use super::outcome::Walk;
use super::{Outcome, Verdict};

/// What the caller asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// If the walker misses the trophy, this takes neither count.
    Verdict,
    BothCounts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownWalk {
    Unknown,
    /// It ends on the door, after steps that nobody has counted.
    Misses,
    Counted(Walk),
}

impl KnownWalk {
    /// From a method that counts the steps only if they lead to the trophy.
    pub fn to_trophy(steps: Option<u64>) -> Self {
        steps.map_or(Self::Misses, |steps| Self::Counted(Walk::Found(steps)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownPath {
    Unknown,
    /// There is one, of a length that nobody has measured.
    Exists,
    Shortest(u64),
    None,
}

impl KnownPath {
    /// From a search that has run to its end.
    pub fn searched(shortest: Option<u64>) -> Self {
        shortest.map_or(Self::None, Self::Shortest)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Known {
    pub need: Need,
    pub walk: KnownWalk,
    pub path: KnownPath,
}

impl Known {
    pub fn nothing(need: Need) -> Self {
        Self { need, walk: KnownWalk::Unknown, path: KnownPath::Unknown }
    }

    pub fn learn_both(&mut self, walk: Walk, shortest: Option<u64>) {
        self.walk = KnownWalk::Counted(walk);
        self.path = KnownPath::searched(shortest);
    }

    pub fn lacks_walk(&self) -> bool {
        self.walk == KnownWalk::Unknown
    }

    pub fn finds_trophy(&self) -> bool {
        matches!(self.walk, KnownWalk::Counted(Walk::Found(_)))
    }

    /// Whether there is any path is all that `INF` and `IMPOSIBLE` differ in.
    pub fn lacks_only_reach(&self) -> bool {
        self.need == Need::Verdict && !self.lacks_walk() && !self.finds_trophy()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let KnownWalk::Counted(walk) = self.walk else { return None };
        let shortest = match self.path {
            KnownPath::Shortest(steps) => Some(steps),
            KnownPath::None => None,
            KnownPath::Unknown | KnownPath::Exists => return None,
        };
        Some(Outcome { walked: walk.steps(), found_trophy: self.finds_trophy(), shortest })
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.path {
            KnownPath::Unknown => None,
            KnownPath::None => Some(Verdict::Impossible),
            _ if self.lacks_only_reach() => Some(Verdict::Inf),
            _ => self.outcome().map(|outcome| outcome.verdict()),
        }
    }

    pub fn is_enough(&self) -> bool {
        match self.need {
            Need::Verdict => self.verdict().is_some(),
            Need::BothCounts => self.outcome().is_some(),
        }
    }
}
