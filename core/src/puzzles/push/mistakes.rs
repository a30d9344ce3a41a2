//! The mistakes that people make in box pushing.

use super::flawed::{Flaw, Flaw::*};
use crate::mistakes::model::{Fit::*, Known};
use crate::mistakes::{self, Mistake};

pub fn known() -> Vec<Known<Flaw>> {
    vec![
        Known::new(PUSH_FROM_AFAR).made(Loose(0), [PushesFromAfar]),
        Known::new(THROUGH_BOX).made(Exact, [WalksThroughBox]),
        Known::new(LEAVES_GRID).made(Loose(10), [LeavesGrid]),
        Known::new(AVOIDS_EDGE).made(Loose(20), [AvoidsEdge]),
        Known::new(FEWEST_MOVES).made(Exact, [FewestMoves]),
        Known::new(BOX_CELL_WITHOUT_SIDE).made(Loose(50), [ForgetsSide]),
        Known::new(WALKS_NOT_FEWEST)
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

const PUSH_FROM_AFAR: Mistake = Mistake {
    id: "push-from-afar",
    sentence: "pushes from a cell that is not next to the box",
    advice: "A push needs the walker exactly one row or one column from the box, not both.",
    test: "Its first illegal move is always such a push, and at times saves pushes",
};

const THROUGH_BOX: Mistake = Mistake {
    id: "through-box",
    sentence: "walks through the box",
    advice: "While the walker goes round to push, the box is in its way like a rock.",
    test: "Every route is a best one if the box does not block the walker",
};

const LEAVES_GRID: Mistake = Mistake {
    id: "leaves-grid",
    sentence: "assumes an outer wall, and runs off the grid",
    advice: "There need be no rocks round the edge. Check the bounds of every step.",
    test: "It steps off the grid or dies, and is right inside a ring of rock",
};

const AVOIDS_EDGE: Mistake = Mistake {
    id: "avoids-edge",
    sentence: "assumes an outer wall, and keeps off the edge",
    advice: "The first and last rows and columns are floor like any other.",
    test: "It misses only routes that use the edge",
};

const FEWEST_MOVES: Mistake = Mistake {
    id: "fewest-moves",
    sentence: "finds the fewest moves, not the fewest pushes",
    advice: "Compare routes by their pushes first, and by their walks only in a tie.",
    test: "Every route has the fewest moves",
};

const BOX_CELL_WITHOUT_SIDE: Mistake = Mistake {
    id: "box-cell-without-side",
    sentence: "marks the box's cell as seen without the side pushed from",
    advice: "A state is the box's cell and the walker's side. The box may need a cell twice.",
    test: "It misses a route only where such a search can, and always where it must",
};

const WALKS_NOT_FEWEST: Mistake = Mistake {
    id: "walks-not-fewest",
    sentence: "finds the fewest pushes, but not the fewest walks",
    advice: "Order the search by (pushes, walks), and settle a state as it leaves the queue.",
    test: "Every route is legal and has the fewest pushes",
};
