//! Which methods to try on a maze, and in what order.
//!
//! The cheap ones run on a budget and hand over to a steadier one when it is spent, so a wrong
//! guess costs a bounded amount of time and never the answer.

use super::budgets::Effort::{self, Glance, Unlimited, Usual};
use super::known::{Known, Need};
use super::method::Method::{self, *};
use super::shape::Shape;

/// A row of the plan.
pub(super) struct Step {
    pub method: Method,
    pub effort: Effort,
    pub is_worth_trying: fn(&Shape, &Known) -> bool,
}

const fn step(method: Method, effort: Effort, is_worth_trying: fn(&Shape, &Known) -> bool) -> Step {
    Step { method, effort, is_worth_trying }
}

/// The steps run in order until enough is known. The last way to each count never declines.
pub(super) const PLAN: [Step; 14] = [
    // Long straight corridors have few places where anything happens.
    step(Corridors, Usual, |shape, _| shape.is_mostly_corridors()),
    // On a roomy floor the trophy is seldom by the door's wall, and a few steps show it.
    step(WalkOnBits, Glance, |shape, _| !shape.is_narrow()),
    // Once the walker is known to miss, any path will do, and a roomy floor soon gives one.
    step(WallFollowing, Glance, |_, known| known.lacks_only_reach()),
    // A door that leads into a small closed pocket costs next to nothing to rule out.
    step(ShutIn, Usual, |_, known| !known.finds_trophy()),
    // Most of a bushy tree is short dead ends, which come off many at a time.
    step(PeeledTour, Usual, |shape, known| !known.finds_trophy() && shape.suits_peeling()),
    // Any other carved tree has a small table, and one tour round it gives both counts.
    step(Tour, Usual, |shape, known| !known.finds_trophy() && shape.suits_the_tour()),
    // Any other floor with few islands may have long walls, which cost the sweep nothing.
    step(Sweep, Usual, |shape, known| !known.finds_trophy() && shape.suits_the_sweep()),
    // A tree with a part cut off may have no path, and a search that finds none saves the walk.
    step(BidirectionalBfs, Usual, |shape, known| known.lacks_walk() && shape.is_a_cut_tree()),
    // Among many islands the walls are short, so a walk may end before a table would be built.
    step(WalkOnBits, Usual, |shape, known| known.lacks_walk() && has_short_walk(shape, known)),
    // Any other walk is long enough to pay for the table.
    step(BidirectionalWalk, Usual, |_, known| known.lacks_walk()),
    // Short walls are quick to get round, so try harder for any path before a search.
    step(WallFollowing, Usual, |shape, known| known.lacks_only_reach() && shape.has_many_walls()),
    // Floods cross open floor a tile at a time.
    step(Hadlock, Usual, |shape, _| !shape.is_narrow()),
    // In narrow passages a front is a few cells, which the table serves best.
    step(BidirectionalBfs, Usual, |_, _| true),
    // Only a front too wide for that search's queues is left.
    step(Hadlock, Unlimited, |_, _| true),
];

/// A whole walk follows the outer wall, however many islands there are. Scouts from the trophy
/// follow only the walls beside it.
fn has_short_walk(shape: &Shape, known: &Known) -> bool {
    !shape.is_narrow() || known.need == Need::Verdict && shape.has_many_walls()
}
