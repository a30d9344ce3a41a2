//! Which methods to try on a maze, and in what order.
//!
//! The cheap ones run on a budget and hand over to a steadier one when it is spent, so a wrong
//! guess costs a bounded amount of time and never the answer.

use super::outcome::Walk;
use super::shape::Shape;
use super::trace::Method;
use super::{Outcome, Verdict};

/// Each step, with when it is worth trying. The last of each kind never declines.
pub(super) const PLAN: [(Step, fn(&Shape, &Known) -> bool); 9] = [
    (Step::Run(Method::ShutIn), |_, _| true),
    (Step::Run(Method::Corridors), |shape, _| shape.is_mostly_corridors()),
    (Step::Run(Method::WalkOnBits), |shape, known| shape.has_short_walls(known.need)),
    (Step::Run(Method::WallFollowing), |_, known| known.lacks_only_whether_there_is_a_path()),
    (Step::Run(Method::Outline), |shape, known| {
        known.lacks_walk() && !shape.is_bushy() && shape.has_no_island()
    }),
    (Step::Run(Method::BidirectionalWalk), |_, known| known.lacks_walk()),
    (Step::Run(Method::Hadlock), |shape, _| !shape.is_narrow()),
    (Step::Run(Method::BidirectionalBfs), |_, _| true),
    (Step::ToTheEnd(Method::Hadlock), |_, _| true),
];

#[derive(Clone, Copy)]
pub(super) enum Step {
    Run(Method),
    /// With no budget.
    ToTheEnd(Method),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// If the walker misses the trophy, this takes neither count.
    Verdict,
    BothCounts,
}

/// What the methods have found so far.
#[derive(Debug, Clone, Copy)]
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
    pub(super) fn nothing(need: Need) -> Self {
        Self { need, to_trophy: None, walked: None, shortest: None, has_path: None }
    }

    pub(super) fn learn_walk(&mut self, walk: Walk) {
        let (Walk::Found(steps) | Walk::Returned(steps)) = walk;
        (self.to_trophy, self.walked) = (Some(walk.found()), Some(steps));
    }

    fn lacks_walk(&self) -> bool {
        self.to_trophy.is_none()
    }

    fn lacks_only_whether_there_is_a_path(&self) -> bool {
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
            (None, Some(has_path)) => {
                Some(if has_path { Verdict::Inf } else { Verdict::Impossible })
            }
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
