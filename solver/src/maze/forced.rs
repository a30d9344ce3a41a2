//! Runs or leaves out one method whatever the maze's shape, so that each can be tested and timed.

use super::budgets::Effort;
use super::known::{Known, KnownPath, KnownWalk, Need};
use super::method::{Method, Trace};
use super::outcome::Walk;
use super::shape::Shape;
use super::{Answer, Maze, Queue, Solver};
use crate::simd::Simd;

/// A method gives `None` if it declines the maze, or does not measure what is asked. Only the
/// breadth-first search keeps its budget.
#[doc(hidden)]
impl Solver {
    pub fn with_simd(simd: Simd) -> Self {
        let mut solver = Self::new();
        solver.runner.simd = simd;
        solver
    }

    /// A new solver like this one, with all budgets scaled.
    pub fn with_budgets(&self, percent: u64) -> Self {
        let mut solver = Self::with_simd(self.runner.simd);
        solver.runner.budgets.percent = percent;
        solver
    }

    /// The plan must have another way to what the method finds.
    pub fn without(method: Method) -> Self {
        Self { left_out: Some(method), ..Self::new() }
    }

    /// The methods that have run since the last call.
    pub fn take_trace(&mut self) -> Trace {
        std::mem::take(&mut self.runner.trace)
    }

    fn known_by(&mut self, maze: &Maze, method: Method, need: Need) -> Known {
        let mut known = self.runner.begin(maze, need);
        if !known.is_enough() {
            let shape = Shape::of(self.runner.simd, maze);
            self.runner.run(method, Effort::Unlimited, &shape, &mut known);
        }
        known
    }

    /// The steps walked, and whether they end on the trophy.
    pub fn walk_by(&mut self, maze: &Maze, method: Method) -> Option<(u64, bool)> {
        let known = self.known_by(maze, method, Need::BothCounts);
        let KnownWalk::Counted(walk) = known.walk else { return None };
        Some((walk.steps(), known.finds_trophy()))
    }

    /// The steps to the trophy, when the method need not count a walk that misses it.
    pub fn scouted_by(&mut self, maze: &Maze, method: Method) -> Option<Option<u64>> {
        match self.known_by(maze, method, Need::Verdict).walk {
            KnownWalk::Unknown => None,
            KnownWalk::Misses | KnownWalk::Counted(Walk::Returned(_)) => Some(None),
            KnownWalk::Counted(Walk::Found(steps)) => Some(Some(steps)),
        }
    }

    pub fn shortest_by(&mut self, maze: &Maze, method: Method) -> Option<Option<u64>> {
        match self.known_by(maze, method, Need::BothCounts).path {
            KnownPath::Unknown | KnownPath::Exists => None,
            KnownPath::Shortest(steps) => Some(Some(steps)),
            KnownPath::None => Some(None),
        }
    }

    /// Whether there is any path.
    pub fn has_path_by(&mut self, maze: &Maze, method: Method) -> Option<bool> {
        let path = self.known_by(maze, method, Need::Verdict).path;
        (path != KnownPath::Unknown).then_some(path != KnownPath::None)
    }
}

#[doc(hidden)]
impl<T: Answer> Queue<T> {
    pub fn with_solver(solver: Solver) -> Self {
        let mut queue = Self::new();
        queue.solver = solver;
        queue
    }

    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }
}
