//! The mistakes that people make with the robot.

use mazejudge_solver::Direction;

use super::flawed::{Action::*, Flaw, Flaw::*, ORDERS};
use crate::mistakes::model::{Fit::*, Known};
use crate::mistakes::{self, Mistake};

pub fn known() -> Vec<Known<Flaw>> {
    let one_cell =
        (0..8).map(|choice| ChecksOneCell { cell: choice % 4, keeps_inside: choice < 4 });
    vec![
        Known::new(HEADINGS_MIXED)
            .made(Exact, misread_headings().map(ReadsHeadings).chain([ReadsHeadings([None; 4])])),
        Known::new(ONE_CELL).made(Exact, one_cell),
        Known::new(JUMPS).made(Exact, [Jumps]),
        Known::new(USES_BORDER).made(Exact, (1..16).rev().map(|sides| UsesBorder { sides })),
        Known::new(QUICK_U_TURN).made(Exact, [QuickUTurn]),
        Known::new(NO_MINUS_ONE).made(Loose(90), [ForgetsMinusOne]),
        Known::new(STRIDE_STOPS_AT_SEEN).made(Exact, ORDERS.map(StopsAtSeen)),
        Known::new(SEEN_WITHOUT_HEADING)
            .or("keeps only the first stride onto each point", Exact, ORDERS.map(ForgetsHeading))
            .made(Loose(0), [KeepsOneTie]),
        Known::new(LATE_U_TURN)
            .or(
                "queues a two-second turn among one-second moves",
                Loose(0),
                [QueuesUTurn([Back, Left, Right, Go])],
            )
            .or("queues a turn and a stride as one move", Loose(30), [QueuesTurnAndStride]),
        Known::new(START_IS_GOAL).made(Loose(50), [ForgetsStartIsGoal]),
        Known::new(mistakes::SIDES_SWAPPED)
            .or_unmatched("swaps the numbers of rows and columns", SwapsSides)
            .or_unmatched("swaps a point's row and column", SwapsCoordinates),
        Known::new(mistakes::LEFTOVER_STATE)
            .or_unmatched("keeps its seen states from the case before", KeepsState),
        Known::new(mistakes::TOO_SLOW)
            .or_unmatched("marks states only as they leave the queue", MarksLate),
        Known::new(mistakes::SMALL_COUNTER).or_unmatched("counts seconds in 8 bits", SmallCounter),
        Known::new(mistakes::TOO_SMALL)
            .or_unmatched("has a queue of 50 × 50 states", SmallQueue)
            .or_unmatched("searches only 100 seconds deep", ShortSearch)
            .or_unmatched("has arrays for sides below 50", SmallGrid),
    ]
}

/// Every shuffle of the headings, every one misread alone, and every one taken for all.
fn misread_headings() -> impl Iterator<Item = [Option<Direction>; 4]> {
    let all = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| Direction::ALL[digits >> shift & 3]));
    all.filter(|read| {
        let misread = (0..4).filter(|&index| read[index] != Direction::ALL[index]).count();
        let kinds = Direction::ALL.iter().filter(|way| read.contains(way)).count();
        misread == 1 || kinds == 1 || kinds == 4 && misread > 0
    })
    .map(|read| read.map(Some))
}

const HEADINGS_MIXED: Mistake = Mistake {
    id: "headings-mixed",
    sentence: "reads the heading wrongly, or not at all",
    advice: "North is toward row 0 and west toward column 0. Skip the blank before the heading.",
    test: "Every answer is that of a model",
};

const ONE_CELL: Mistake = Mistake {
    id: "one-cell",
    sentence: "checks one cell and not four",
    advice: "The robot stands on a corner. All four cells around it must be free.",
    test: "Every answer is that of a model",
};

const JUMPS: Mistake = Mistake {
    id: "jumps",
    sentence: "strides over obstacles",
    advice: "Check every point of a stride, and stop at the first where the robot does not fit.",
    test: "Every answer is that of a model",
};

const USES_BORDER: Mistake = Mistake {
    id: "uses-border",
    sentence: "uses the border of the grid",
    advice: "The robot fits only on rows 1 to ROWS - 1 and columns 1 to COLUMNS - 1.",
    test: "Every answer is that of a model",
};

const QUICK_U_TURN: Mistake = Mistake {
    id: "quick-u-turn",
    sentence: "turns round in one second",
    advice: "A command turns a quarter, so turning round takes two seconds.",
    test: "Every answer is that of a model",
};

const NO_MINUS_ONE: Mistake = Mistake {
    id: "no-minus-one",
    sentence: "does not print `-1` when the goal is out of reach",
    advice: "When the queue runs empty, print `-1`.",
    test: "It is wrong where there is no route, and nowhere else",
};

const STRIDE_STOPS_AT_SEEN: Mistake = Mistake {
    id: "stride-stops-at-seen",
    sentence: "stops a stride at a point already seen",
    advice: "Skip a seen point with `continue`. Only an obstacle ends the stride.",
    test: "Every answer is that of a model, in one order of search",
};

const SEEN_WITHOUT_HEADING: Mistake = Mistake {
    id: "seen-without-heading",
    sentence: "marks points as seen without the heading",
    advice: "A state is a point and a heading. Mark `seen[row][column][heading]`.",
    test: "It is too high only by what ties between headings can cost",
};

const LATE_U_TURN: Mistake = Mistake {
    id: "late-u-turn",
    sentence: "puts a two-second move into a plain breadth-first queue",
    advice: "Queue only moves of one second: left, right, or one stride.",
    test: "It is too high only by what such a queue can cost",
};

const START_IS_GOAL: Mistake = Mistake {
    id: "start-is-goal",
    sentence: "forgets that the start may be the goal",
    advice: "If the start is the goal, the answer is 0. Test for that first.",
    test: "It is wrong where the start is the goal, and nowhere else",
};
