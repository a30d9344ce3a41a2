//! Verdicts for a stream of mazes, in order, with the small ones solved in [batches](super::batch).

use std::vec::Drain;

use super::batch::Batch;
use super::trace::Method;
use super::{Maze, Solver, Verdict};
use crate::read::Syntax;
use crate::{Grid, Puzzle};

/// The most verdicts that wait for a batch to fill.
const MOST_WAITING: usize = 256;
/// The longest side that a batch takes.
const LARGEST: usize = 64;

/// Shared with this workspace's commands. May change at any time.
#[derive(Clone)]
pub struct Queue {
    /// Solves the mazes that go alone.
    pub solver: Solver,
    batches: (Batch<16, 16>, Batch<32, 8>, Batch<LARGEST, 4>),
    /// A batched maze's place holds any verdict until its batch is solved.
    verdicts: Vec<Verdict>,
    spare: Maze,
}

impl Default for Queue {
    fn default() -> Self {
        Self::new(Solver::new())
    }
}

impl Queue {
    /// An empty queue.
    pub fn new(solver: Solver) -> Self {
        Self { solver, batches: Default::default(), verdicts: Vec::new(), spare: Maze::blank() }
    }

    /// Takes a maze, and gives the verdicts that are now due.
    pub fn push(&mut self, maze: &Maze) -> Drain<'_, Verdict> {
        if self.verdicts.capacity() < MOST_WAITING {
            self.reserve();
        }
        let (slot, side) = (self.verdicts.len(), maze.grid().width().max(maze.grid().height()));
        let is_due = if side <= LARGEST && maze.is_open(maze.entry()) {
            self.verdicts.push(Verdict::Impossible);
            self.solver.methods.simd.run(
                #[inline(always)]
                |simd| match side {
                    ..=16 => self.batches.0.add(simd, maze, slot),
                    17..=32 => self.batches.1.add(simd, maze, slot),
                    _ => self.batches.2.add(simd, maze, slot),
                },
            )
        } else {
            self.verdicts.push(self.solver.verdict(maze));
            slot == 0
        };
        if is_due || slot + 1 == MOST_WAITING { self.flush() } else { self.verdicts.drain(..0) }
    }

    /// Gives all the verdicts that are still to come.
    pub fn flush(&mut self) -> Drain<'_, Verdict> {
        let Self { solver, batches, verdicts, spare } = self;
        let (simd, levels) = (solver.methods.simd, solver.methods.scale.batch_levels());
        let mut answer = |slot: usize, verdict, maze: &Maze| {
            verdicts[slot] = solver
                .methods
                .trace
                .note(Method::Batch, verdict)
                .unwrap_or_else(|_| solver.verdict(maze));
        };
        simd.run(
            #[inline(always)]
            |simd| {
                batches.0.solve(simd, levels, spare, &mut answer);
                batches.1.solve(simd, levels, spare, &mut answer);
                batches.2.solve(simd, levels, spare, &mut answer);
            },
        );
        self.verdicts.drain(..)
    }

    #[cold]
    fn reserve(&mut self) {
        self.verdicts.reserve(MOST_WAITING);
        self.batches.0.reserve();
        self.batches.1.reserve();
        self.batches.2.reserve();
        *self.spare.grid_mut() = Grid::blocked(LARGEST, LARGEST);
        self.solver.methods.reserve(&self.spare);
    }
}
