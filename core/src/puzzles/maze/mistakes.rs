//! The mistakes that people make in the maze.

use super::flawed::MazeFlaw::*;
use super::flawed::{Cap, MazeFlaw};
use crate::mistakes::model::Fit::*;
use crate::mistakes::model::Known;
use crate::mistakes::part::Part;
use crate::mistakes::{self, Mistake};

pub const WALK_CUT_SHORT: Mistake = Mistake("walk-cut-short");

pub fn known() -> Vec<Known<MazeFlaw>> {
    let turn_costs =
        (1..24).map(|costs| CountsTurns { right: costs % 2, left: costs / 2 % 4, back: costs / 8 });
    let around = |cap| [0, -1, 1].map(|slack| GivesUp(cap, slack));
    vec![
        Known::new(Mistake("left-hand")).made(Exact, [LeftHand]),
        Known::new(Mistake("counts-turns")).made(Exact, turn_costs),
        Known::new(Mistake("revisit-is-inf"))
            .in_part(Part::Visits)
            .or("says `INF` on a second visit to a cell", Exact, [InfOnVisit(2)])
            .or("says `INF` on a third visit to a cell", Exact, [InfOnVisit(3)])
            .or("says `INF` on a fourth visit to a cell", Exact, [InfOnVisit(4)]),
        Known::new(WALK_CUT_SHORT)
            .or("gives up after width × height steps", Exact, around(Cap::Area))
            .or("gives up after a step for each inner cell", Exact, around(Cap::InnerArea))
            .or("gives up after a step for each floor cell", Exact, around(Cap::Floor))
            .or_unmatched("gives up after 100,000 steps", GivesUp(Cap::Fixed(100_000), 0)),
        Known::new(Mistake("trophy-from-beside"))
            .made(Exact, [1, 0].map(|last_step| TakesFromBeside { last_step })),
        Known::new(Mistake("diagonal-path"))
            .made(Exact, [0, 1, 2].map(|open_sides| Diagonal { open_sides })),
        Known::new(Mistake("inf-for-impossible")).made(Exact, [InfForImpossible]),
        Known::new(Mistake("impossible-for-inf")).made(Exact, [ImpossibleForInf]),
        Known::new(Mistake("blocked-door")).made(Local(10), [SpinsOnBlockedDoor]),
        Known::new(mistakes::SIDES_SWAPPED).or_unmatched("swaps width and height", SwapsSides),
        Known::new(mistakes::LEFTOVER_STATE)
            .or_unmatched("keeps its seen cells from the case before", KeepsState),
        Known::new(mistakes::TOO_SLOW)
            .or_unmatched("marks cells only as they leave the queue", MarksLate),
        Known::new(mistakes::SMALL_COUNTER)
            .or_unmatched("counts the walk in 16 bits", SmallWalkCounter)
            .or_unmatched("keeps distances in 15 bits", SmallDistance),
        Known::new(mistakes::TOO_SMALL)
            .or_unmatched("has a ring queue of 4 × 300 cells", SmallRing)
            .or_unmatched("has a plain queue of 65,536 cells", SmallQueue)
            .or_unmatched("searches only 10,000 steps deep", ShortSearch)
            .or_unmatched("has arrays for sides below 300", SmallGrid),
    ]
}
