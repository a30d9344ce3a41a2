//! The canonical route as letters, in bounded memory.

use std::cell::RefCell;
use std::fmt;

use mazejudge_base::message;
use mazejudge_solver::push::{Plan, Solver, TooLong, Warehouse};
use serde::{Serialize, Serializer};

use crate::problem::answer::Refusal;

/// Half a gigabyte of output, for one case.
const MAX_MOVES: u64 = 500_000_000;

/// The canonical route, if there is one.
pub fn plan<'a>(case: &Warehouse, solver: &'a mut Solver) -> Result<Option<Plan<'a>>, Refusal> {
    plan_within(case, solver, MAX_MOVES)
}

fn plan_within<'a>(
    case: &Warehouse,
    solver: &'a mut Solver,
    max_moves: u64,
) -> Result<Option<Plan<'a>>, Refusal> {
    let refusal = Refusal(message!("route-too-long"));
    solver.plan(case, max_moves).map_err(|TooLong| refusal)
}

/// Whether a grid with this many cells is too small for a route over the limit. A best route pushes the
/// box from each side of each cell once at most, and walks over each cell once at most in between.
pub fn is_always_short(cells: usize) -> bool {
    4 * (cells as u64).pow(2) <= MAX_MOVES
}

pub struct Letters<'a>(RefCell<Plan<'a>>);

impl<'a> Letters<'a> {
    pub fn of(plan: Plan<'a>) -> Self {
        Self(RefCell::new(plan))
    }

    #[inline]
    pub fn try_for_each_chunk<E>(
        &self,
        mut take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut plan = self.0.borrow_mut();
        let mut chunk = [0; 256];
        let mut moves = plan.moves();
        loop {
            let places = chunk.iter_mut().zip(&mut moves);
            let length = places.map(|(byte, step)| *byte = step.letter() as u8).count();
            take(&chunk[..length])?;
            if length < chunk.len() {
                return Ok(());
            }
        }
    }
}

impl fmt::Display for Letters<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.try_for_each_chunk(|letters| {
            f.write_str(str::from_utf8(letters).map_err(|_| fmt::Error)?)
        })
    }
}

impl Serialize for Letters<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::parse_cases;

    /// The first is solved by the optimistic method, and the second by the exact one.
    #[test]
    fn a_route_over_the_limit_is_refused_by_either_method() {
        let cases: Vec<Warehouse> = parse_cases("1 6 S.B..T  2 5 ..BST ...##");
        for (case, moves) in cases.iter().zip([4, 8]) {
            assert!(plan_within(case, &mut Solver::new(), moves).unwrap().is_some());
            assert!(plan_within(case, &mut Solver::new(), moves - 1).is_err());
        }
    }
}
