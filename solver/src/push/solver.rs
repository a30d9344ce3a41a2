//! Tries the optimistic method, and hands over to the exact one.

use std::fmt;

use super::exact::Exact;
use super::optimistic::Optimistic;
use super::search::{Levels, Rounds};
use super::{Move, Route, Warehouse};
use crate::simd::Simd;
use crate::{Declined, Puzzle};

/// Solves box-pushing cases.
///
/// The time is the grid's area, plus a search for each turn on a fewest-push route where the walker
/// cannot simply step round the box's corner. It allocates nothing for cases it has solved before.
#[derive(Clone, Default)]
pub struct Solver {
    simd: Simd,
    small: Optimistic<Levels>,
    large: Optimistic<Rounds>,
    exact: Exact,
    route: Route,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn with_simd(simd: Simd) -> Self {
        Self { simd, ..Self::default() }
    }

    /// The canonical best route, or `None` if the box cannot get to its target. The route lives in
    /// the solver until the next call; clone it to keep it.
    ///
    /// It takes two bytes for each move, and a contrived 1,000×1,000 case has billions.
    pub fn solve(&mut self, case: &Warehouse) -> Option<&Route> {
        if self.plan(case, u64::MAX).ok()??.is_exact {
            let mut cursor = self.exact.start();
            while self.exact.follow(&mut cursor, &mut self.route.moves) {}
        }
        Some(&self.route)
    }

    /// The same route, to be read in bounded memory. Shared with this workspace's commands; may
    /// change at any time.
    #[doc(hidden)]
    pub fn plan(&mut self, case: &Warehouse, max_moves: u64) -> Result<Option<Plan<'_>>, TooLong> {
        self.route.moves.clear();
        let is_solved = if Levels::accepts(case.grid()) {
            self.small.solve(self.simd, case, &mut self.route.moves)
        } else {
            self.large.solve(self.simd, case, &mut self.route.moves)
        };
        let (counts, is_exact) = match is_solved {
            Ok(_) if self.route.moves.len() as u64 > max_moves => return Err(TooLong),
            Ok(is_solved) => {
                let pushes = self.route.pushes() as u64;
                let moves = self.route.moves.len() as u64;
                (is_solved.then_some((pushes, moves - pushes)), false)
            }
            Err(Declined) => {
                self.route.moves.clear();
                (self.exact.plan(case, max_moves)?, true)
            }
        };
        Ok(counts.map(|(pushes, walks)| Plan { pushes, walks, is_exact, solver: self }))
    }

    /// The route by the exact method alone.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn solve_exactly(&mut self, case: &Warehouse) -> Option<Route> {
        let (pushes, walks) = self.exact.plan(case, u64::MAX).ok()??;
        Some(Route {
            moves: Plan { pushes, walks, is_exact: true, solver: self }.moves().collect(),
        })
    }
}

/// A best route has more moves than were allowed.
#[derive(Debug, Clone, Copy)]
pub struct TooLong;

/// A route that has been found, but maybe not spelt out.
#[derive(Debug)]
pub struct Plan<'solver> {
    /// How many of its moves are pushes.
    pub pushes: u64,
    /// How many are walks.
    pub walks: u64,
    /// Whether the exact method found it. If not, the solver holds all its moves.
    pub is_exact: bool,
    solver: &'solver mut Solver,
}

impl Plan<'_> {
    /// The moves. Of a long route, only one walk is held at a time.
    #[inline]
    pub fn moves(&mut self) -> impl Iterator<Item = Move> {
        let Solver { exact, route: Route { moves }, .. } = &mut *self.solver;
        let mut cursor = self.is_exact.then(|| exact.start());
        let mut given = if self.is_exact { moves.len() } else { 0 };
        std::iter::from_fn(move || {
            if given == moves.len() {
                let cursor = cursor.as_mut()?;
                moves.clear();
                given = 0;
                exact.follow(cursor, moves).then_some(())?;
            }
            given += 1;
            Some(moves[given - 1])
        })
    }
}
