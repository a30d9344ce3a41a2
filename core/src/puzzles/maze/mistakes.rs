//! The mistakes that people make in the maze.

use super::flawed::{Cap, Flaw, Flaw::*};
use crate::mistakes::model::{Fit::*, Known};
use crate::mistakes::{self, Mistake};

pub fn known() -> Vec<Known<Flaw>> {
    let turn_costs =
        (1..24).map(|costs| CountsTurns { right: costs % 2, left: costs / 2 % 4, back: costs / 8 });
    let around = |cap| [0, -1, 1].map(|slack| GivesUp(cap, slack));
    vec![
        Known::new(LEFT_HAND).made(Exact, [LeftHand]),
        Known::new(COUNTS_TURNS).made(Exact, turn_costs),
        Known::new(REVISIT_IS_INF)
            .or("says `INF` on a second visit to a cell", Exact, [InfOnVisit(2)])
            .or("says `INF` on a third visit to a cell", Exact, [InfOnVisit(3)])
            .or("says `INF` on a fourth visit to a cell", Exact, [InfOnVisit(4)]),
        Known::new(WALK_CUT_SHORT)
            .or("gives up after width × height steps", Exact, around(Cap::Area))
            .or("gives up after a step for each inner cell", Exact, around(Cap::InnerArea))
            .or("gives up after a step for each floor cell", Exact, around(Cap::Floor))
            .or_unmatched("gives up after 100,000 steps", GivesUp(Cap::Fixed(100_000), 0)),
        Known::new(TROPHY_FROM_BESIDE)
            .made(Exact, [1, 0].map(|last_step| TakesFromBeside { last_step })),
        Known::new(DIAGONAL_PATH).made(Exact, [0, 1, 2].map(|open_sides| Diagonal { open_sides })),
        Known::new(INF_FOR_IMPOSSIBLE).made(Exact, [InfForImpossible]),
        Known::new(IMPOSSIBLE_FOR_INF).made(Exact, [ImpossibleForInf]),
        Known::new(BLOCKED_DOOR).made(Loose(10), [SpinsOnBlockedDoor]),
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

const LEFT_HAND: Mistake = Mistake {
    id: "left-hand",
    sentence: "follows the left hand",
    advice: "Facing north, the right hand is to the east. Try right, ahead, left, then behind.",
    test: "Every answer is that of a model",
};

const COUNTS_TURNS: Mistake = Mistake {
    id: "counts-turns",
    sentence: "counts turns as steps",
    advice: "Only a change of cell is a step. Turning is free.",
    test: "Every answer is that of a model",
};

const REVISIT_IS_INF: Mistake = Mistake {
    id: "revisit-is-inf",
    sentence: "says `INF` when it comes to a cell again",
    advice: "The walker may be on a cell four times. Only a return to the door is `INF`.",
    test: "Every answer is that of a model",
};

pub const WALK_CUT_SHORT: Mistake = Mistake {
    id: "walk-cut-short",
    sentence: "gives up on a long walk",
    advice: "A walk can be longer than the maze's area. Stop only on the trophy or the door.",
    test: "It says `INF` just when the walk passes a cap, which is found",
};

const TROPHY_FROM_BESIDE: Mistake = Mistake {
    id: "trophy-from-beside",
    sentence: "takes the trophy from a neighbouring cell",
    advice: "The walker keeps to its wall even beside the trophy. It must step onto it.",
    test: "Every answer is that of a model",
};

const DIAGONAL_PATH: Mistake = Mistake {
    id: "diagonal-path",
    sentence: "lets the shortest path cut corners",
    advice: "The shortest path moves only north, south, west and east.",
    test: "Every answer is that of a model",
};

const INF_FOR_IMPOSSIBLE: Mistake = Mistake {
    id: "inf-for-impossible",
    sentence: "says `INF` where there is no path",
    advice: "Search first. If no path exists, the answer is `IMPOSIBLE` whatever the walker does.",
    test: "Every answer is that of a model",
};

const IMPOSSIBLE_FOR_INF: Mistake = Mistake {
    id: "impossible-for-inf",
    sentence: "says `IMPOSIBLE` where only the walker fails",
    advice: "If a path exists and the walker comes back to the door, the answer is `INF`.",
    test: "Every answer is that of a model",
};

const BLOCKED_DOOR: Mistake = Mistake {
    id: "blocked-door",
    sentence: "mishandles a door in a corner or under a wall",
    advice: "Look for the door in every column. With a wall above it, the answer is `IMPOSIBLE`.",
    test: "It loops, crashes or errs on such doors, and nowhere else",
};
