//! Runs the [plan](super::plan) until enough is known.

use std::fmt;

use super::budgets::Effort;
use super::known::{Known, Need};
use super::method::Method;
use super::plan::{PLAN, Step};
use super::runner::Runner;
use super::shape::Shape;
use super::{Maze, Outcome, Verdict};

/// Solves mazes, in time about proportional to their area at worst.
///
/// It allocates nothing after a maze at least as wide and as tall. For many small mazes, a
/// [`Queue`](super::Queue) is several times as fast.
#[derive(Clone, Default)]
pub struct Solver {
    pub(super) runner: Runner,
    /// For the benchmark of what each method is worth.
    pub(super) left_out: Option<Method>,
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

    /// Both step counts.
    pub fn solve(&mut self, maze: &Maze) -> Outcome {
        self.find(maze, Need::BothCounts).outcome().expect("the plan's last steps never decline")
    }

    /// Only the judge's answer. It is the same as [`solve`](Self::solve)'s, and much quicker when
    /// the walker fails, since neither count is needed then.
    pub fn verdict(&mut self, maze: &Maze) -> Verdict {
        self.find(maze, Need::Verdict).verdict().expect("the plan's last steps never decline")
    }

    fn find(&mut self, maze: &Maze, need: Need) -> Known {
        let mut known = self.runner.begin(maze, need);
        let shape = Shape::of(self.runner.simd, maze);
        for Step { method, effort, is_worth_trying } in PLAN {
            if known.is_enough() {
                break;
            }
            let is_left_out = Some(method) == self.left_out && effort != Effort::Unlimited;
            if !is_left_out && is_worth_trying(&shape, &known) {
                self.runner.run(method, effort, &shape, &mut known);
            }
        }
        known
    }
}
