//! Which methods to try on a maze, and in what order.
//!
//! The cheap ones run on a budget and hand over to a steadier one when it is spent, so a wrong
//! guess costs a bounded amount of time and never the answer.

use super::budgets::Effort::{self, *};
use super::outcome::Walk;
use super::shape::Shape;
use super::trace::Method::{self, *};
use super::{Outcome, Verdict};

type IsWorthTrying = fn(&Shape, &Known) -> bool;

/// The last way to each count never declines.
pub(super) const PLAN: [(Method, Effort, IsWorthTrying); 11] = [
    (Corridors, Usual, |shape, _| shape.is_mostly_corridors()),
    (WalkOnBits, Glance, |shape, _| !shape.is_narrow()),
    (WallFollowing, Glance, |_, known| known.lacks_only_reach()),
    (ShutIn, Usual, |_, known| !known.is_found()),
    (Outline, Usual, |shape, known| !known.is_found() && shape.suits_a_tour()),
    (WalkOnBits, Usual, |shape, known| known.lacks_walk() && shape.has_short_walls(known.need)),
    (BidirectionalWalk, Usual, |_, known| known.lacks_walk()),
    (WallFollowing, Usual, |shape, known| known.lacks_only_reach() && shape.has_many_walls()),
    (Hadlock, Usual, |shape, _| !shape.is_narrow()),
    (BidirectionalBfs, Usual, |_, _| true),
    (Hadlock, Unlimited, |_, _| true),
];

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// If the walker misses the trophy, this takes neither count.
    #[default]
    Verdict,
    BothCounts,
}

/// What the methods have found so far.
#[derive(Debug, Default, Clone, Copy)]
pub struct Known {
    pub need: Need,
    /// The steps to the trophy, or that the walker misses it.
    pub to_trophy: Option<Option<u64>>,
    /// The steps of the whole walk, however it ends.
    pub walked: Option<u64>,
    pub shortest: Option<Option<u64>>,
    pub has_path: Option<bool>,
}

impl Known {
    pub(super) fn learn_walk(&mut self, walk: Walk) {
        self.to_trophy = Some(walk.found());
        self.walked = Some(walk.steps());
    }

    pub(super) fn learn_both(&mut self, walk: Walk, shortest: Option<u64>) {
        self.learn_walk(walk);
        self.shortest = Some(shortest);
    }

    fn lacks_walk(&self) -> bool {
        self.to_trophy.is_none()
    }

    fn is_found(&self) -> bool {
        self.to_trophy.flatten().is_some()
    }

    /// Whether there is any path is all that `INF` and `IMPOSIBLE` differ in.
    fn lacks_only_reach(&self) -> bool {
        self.need == Need::Verdict && self.to_trophy == Some(None)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        Some(Outcome {
            walked: self.walked?,
            found_trophy: self.to_trophy?.is_some(),
            shortest: self.shortest?,
        })
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        match (self.to_trophy?, self.has_path) {
            (None, Some(true)) => Some(Verdict::Inf),
            (None, Some(false)) => Some(Verdict::Impossible),
            (to_trophy, _) => Some(Verdict::of(to_trophy, self.shortest?)),
        }
    }

    pub(super) fn is_enough(&self) -> bool {
        match self.need {
            Need::Verdict => self.verdict().is_some(),
            Need::BothCounts => self.outcome().is_some(),
        }
    }
}
