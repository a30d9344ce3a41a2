//! The mistakes that people make in box pushing.

use super::flawed::PushFlaw;
use super::flawed::PushFlaw::*;
use crate::mistakes::model::Fit::*;
use crate::mistakes::model::Known;
use crate::mistakes::part::Part;
use crate::mistakes::{self, Mistake};

pub const PUSH_WEIGHT: Mistake = Mistake("push-weight");

pub fn known() -> Vec<Known<PushFlaw>> {
    vec![
        Known::new(Mistake("push-from-afar")).made(Loose(0), [PushesFromAfar]),
        Known::new(Mistake("through-box")).made(Exact, [WalksThroughBox]),
        Known::new(Mistake("leaves-grid")).in_part(Part::Bounds).made(Loose(10), [LeavesGrid]),
        Known::new(Mistake("avoids-edge")).made(Loose(20), [AvoidsEdge]),
        Known::new(Mistake("fewest-moves")).in_part(Part::Costs).made(Exact, [FewestMoves]),
        Known::new(PUSH_WEIGHT)
            .in_part(Part::Costs)
            .or_unmatched("weighs a push as 100 walks", WeighsPushes(100))
            .or_unmatched("weighs a push as 600 walks", WeighsPushes(600)),
        Known::new(Mistake("box-cell-without-side"))
            .in_part(Part::SeenKey { lacks: "clue-lacks-walker" })
            .made(Loose(50), [ForgetsSide]),
        Known::new(Mistake("walks-not-fewest"))
            .in_part(Part::Order)
            .made(Loose(0), [IgnoresWalks])
            .or(
                "keeps the first way into a state when a later one has fewer walks",
                Loose(0),
                [KeepsFirstWay],
            )
            .or(
                "stops at the first push onto the target, before its rivals are tried",
                Loose(0),
                [TakesFirstArrival],
            ),
        Known::new(mistakes::SIDES_SWAPPED).or_unmatched("swaps rows and columns", SwapsSides),
        Known::new(mistakes::LEFTOVER_STATE)
            .or_unmatched("keeps its seen states from the case before", KeepsState),
        Known::new(mistakes::TOO_SLOW)
            .or_unmatched("searches a state again each time that it is reached", SearchesAgain),
        Known::new(mistakes::SMALL_COUNTER)
            .or_unmatched("counts its letters in 8 bits", SmallCounter),
        Known::new(mistakes::MEMORY_ERROR)
            .or_unmatched("queues states again and again, in room for 160,000", Requeues),
        Known::new(mistakes::TOO_SMALL)
            .or_unmatched("has room for routes of 255 letters", SmallRoute)
            .or_unmatched("has room for 1,000 states", SmallQueue)
            .or_unmatched("searches only 100 pushes deep", FewPushes)
            .or_unmatched("searches only 20 steps for a walk", ShortWalks)
            .or_unmatched("has arrays for sides below 20", SmallGrid),
    ]
}
