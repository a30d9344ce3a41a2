//! Runs or leaves out one method whatever the maze's shape, so that each can be tested and timed.

use super::budgets::{Effort, Scale};
use super::plan::{Known, Need};
use super::shape::Shape;
use super::trace::{Method, Trace};
use super::{Maze, Solver};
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
        solver.methods.scale = Scale { percent: Some(percent) };
        solver
    }

    /// The plan must have another way to what the method finds.
    pub fn without(method: Method) -> Self {
        Self { left_out: Some(method), ..Self::new() }
    }

    /// The methods that have run since the last call.
    pub fn take_trace(&mut self) -> Trace {
        std::mem::take(&mut self.methods.trace)
    }

    fn known_by(&mut self, maze: &Maze, method: Method, need: Need) -> Known {
        let mut known = self.methods.begin(maze, need);
        if !known.is_enough() {
            let shape = Shape::of(self.methods.simd, maze);
            self.methods.run(method, Effort::Unlimited, &shape, &mut known);
        }
        known
    }

    /// The steps walked, and whether they end on the trophy.
    pub fn walk_by(&mut self, maze: &Maze, method: Method) -> Option<(u64, bool)> {
        let known = self.known_by(maze, method, Need::BothCounts);
        known.walked.zip(known.to_trophy.map(|steps| steps.is_some()))
    }

    /// The steps to the trophy, as scouts find them.
    pub fn scouted_by(&mut self, maze: &Maze, method: Method) -> Option<Option<u64>> {
        self.known_by(maze, method, Need::Verdict).to_trophy
    }

    pub fn shortest_by(&mut self, maze: &Maze, method: Method) -> Option<Option<u64>> {
        self.known_by(maze, method, Need::BothCounts).shortest
    }

    /// Whether wall following finds a path.
    pub fn has_path(&mut self, maze: &Maze) -> Option<bool> {
        let known = self.known_by(maze, Method::WallFollowing, Need::Verdict);
        known.has_path.or(known.shortest.map(|steps| steps.is_some()))
    }
}
