//! The mistakes that people make with the robot.

use mazejudge_solver::Direction;

use super::flawed::Action::*;
use super::flawed::RobotFlaw::*;
use super::flawed::{ORDERS, RobotFlaw};
use crate::mistakes::model::Fit::*;
use crate::mistakes::model::Known;
use crate::mistakes::part::Part;
use crate::mistakes::{self, Mistake};
use crate::puzzles::every_four_directions;

pub fn known() -> Vec<Known<RobotFlaw>> {
    let one_cell =
        (0..8).map(|choice| ChecksOneCell { cell: choice % 4, keeps_inside: choice < 4 });
    vec![
        Known::new(Mistake("headings-mixed"))
            .made(Exact, misread_headings().map(ReadsHeadings).chain([ReadsHeadings([None; 4])])),
        Known::new(Mistake("one-cell")).made(Exact, one_cell),
        Known::new(Mistake("jumps")).made(Exact, [Jumps]),
        Known::new(Mistake("uses-border"))
            .in_part(Part::Bounds)
            .made(Exact, (1..16).rev().map(|sides| UsesBorder { sides })),
        Known::new(Mistake("quick-u-turn")).made(Exact, [QuickUTurn]),
        Known::new(Mistake("no-minus-one")).made(Local(90), [ForgetsMinusOne]),
        Known::new(Mistake("stride-stops-at-seen"))
            .in_part(Part::SeenTest)
            .made(Exact, ORDERS.map(StopsAtSeen)),
        Known::new(Mistake("seen-without-heading"))
            .in_part(Part::SeenKey { lacks: "clue-lacks-heading" })
            .or("keeps only the first stride onto each point", Exact, ORDERS.map(ForgetsHeading))
            .made(Loose(0), [KeepsOneTie]),
        Known::new(Mistake("late-u-turn"))
            .in_part(Part::UnevenMoves)
            .or(
                "queues a two-second turn among one-second moves",
                Loose(0),
                [QueuesUTurn([Back, Left, Right, Go])],
            )
            .or("queues a turn and a stride as one move", Loose(30), [QueuesTurnAndStride]),
        Known::new(Mistake("start-is-goal")).made(Local(50), [ForgetsStartIsGoal]),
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
    let is_likely = |read: &[Direction; 4]| {
        let misread = (0..4).filter(|&index| read[index] != Direction::ALL[index]).count();
        let kinds = Direction::ALL.iter().filter(|way| read.contains(way)).count();
        misread == 1 || kinds == 1 || kinds == 4 && misread > 0
    };
    every_four_directions().filter(is_likely).map(|read| read.map(Some))
}
