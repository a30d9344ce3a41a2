//! A case with blocked cells added. It has the same answer, so it puts a name to the test.

use crate::mistakes::model::Model;

/// The case as a square. A program that only mixes up rows and columns gets this right.
pub fn squared<P: Model>(case: &P) -> Option<P> {
    let side = case.longest_side();
    case.redrawn(case.sketch().padded(side - case.grid().height(), 0, side - case.grid().width()))
}

/// The case further south-east. A flaw in the order of a search shows here as it did before.
pub fn shifted<P: Model>(case: &P) -> Option<P> {
    case.redrawn(case.sketch().padded(1, 2, 0)).filter(P::is_for_the_judge)
}
