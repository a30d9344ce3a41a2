//! Runs one method whatever the maze's shape, so that each can be tested and timed alone.

use super::budgets::Scale;
use super::outline::Tour;
use super::trace::{Method, Trace};
use super::{Maze, Outcome, Solver};
use crate::simd::Simd;

/// A method gives `None` if it declines the maze, or does not measure what is asked. Only the
/// breadth-first search keeps its budget.
#[doc(hidden)]
impl Solver {
    pub fn with_simd(simd: Simd) -> Self {
        let mut solver = Self::new();
        solver.methods.simd = simd;
        solver
    }

    /// A new solver like this one, with all budgets scaled.
    pub fn with_budgets(&self, percent: u64) -> Self {
        let mut solver = Self::with_simd(self.methods.simd);
        solver.methods.scale = Scale { percent };
        solver
    }

    /// The methods that have run since the last call.
    pub fn take_trace(&mut self) -> Trace {
        std::mem::take(&mut self.methods.trace)
    }

    /// Gives the outcome if the door leads nowhere.
    fn begin_unlimited(&mut self, maze: &Maze) -> Option<Outcome> {
        let blocked = self.methods.begin(maze);
        let budgets = &mut self.methods.budgets;
        (budgets.glance_steps, budgets.on_bits_steps) = (u64::MAX, u64::MAX);
        (budgets.wall_following_steps, budgets.corridor_stops) = (u64::MAX, usize::MAX);
        blocked
    }

    /// The steps walked, and whether they end on the trophy.
    pub fn walk_by(&mut self, maze: &Maze, method: Method) -> Option<(u64, bool)> {
        if self.begin_unlimited(maze).is_some() {
            return Some((0, false));
        }
        let methods = &mut self.methods;
        let outcome = match method {
            Method::ShutIn => methods.shut_in(maze).ok()?,
            Method::Corridors => methods.corridors(maze).ok()?,
            Method::WalkOnBits => Outcome::new(methods.walk_on_bits(maze).ok()?, None),
            Method::BidirectionalWalk => Outcome::new(methods.walk_on_table(maze), None),
            Method::Outline => match methods.outline(maze, methods.census(maze)).ok()? {
                Tour::Found { walked, .. } => return Some((walked, true)),
                Tour::Missed { walked } => return Some((walked, false)),
            },
            _ => return None,
        };
        Some((outcome.walked, outcome.found_trophy))
    }

    /// The steps to the trophy, as scouts find them.
    pub fn scouted_by(&mut self, maze: &Maze, method: Method) -> Option<Option<u64>> {
        if self.begin_unlimited(maze).is_some() {
            return Some(None);
        }
        match method {
            Method::WalkOnBits => self.methods.steps_on_bits(maze).ok(),
            Method::BidirectionalWalk => Some(self.methods.steps_on_table(maze)),
            _ => None,
        }
    }

    pub fn shortest_by(&mut self, maze: &Maze, method: Method) -> Option<Option<u64>> {
        if self.begin_unlimited(maze).is_some() {
            return Some(None);
        }
        let methods = &mut self.methods;
        match method {
            Method::ShutIn => Some(methods.shut_in(maze).ok()?.shortest),
            Method::Corridors => Some(methods.corridors(maze).ok()?.shortest),
            Method::Hadlock => methods.hadlock(maze, usize::MAX).ok(),
            Method::BidirectionalBfs => methods.bidirectional_bfs(maze).ok(),
            Method::Outline => match methods.outline(maze, methods.census(maze)).ok()? {
                Tour::Found { shortest, .. } => Some(Some(shortest)),
                Tour::Missed { .. } => None,
            },
            _ => None,
        }
    }

    /// Whether wall following finds a path.
    pub fn has_path(&mut self, maze: &Maze) -> Option<bool> {
        if self.begin_unlimited(maze).is_some() {
            return Some(false);
        }
        self.methods.has_path(maze).ok()
    }
}
