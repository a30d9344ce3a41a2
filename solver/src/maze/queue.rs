//! Answers for a stream of mazes, in order, with the small ones solved in [batches](super::batch).

use std::vec::Drain;

use super::batch::{Batch, Taker};
use super::trace::Method;
use super::{Maze, Outcome, Solver, Verdict};
use crate::read::Syntax;
use crate::simd::Simd;
use crate::{Grid, Puzzle};

/// The most answers that wait for a batch to fill.
const MAX_WAITING: usize = 256;
/// The longest side that a batch takes.
const LARGEST: usize = 64;
/// Holds a batched maze's place until its batch is solved.
const PLACEHOLDER: Outcome = Outcome { walked: 0, found_trophy: false, shortest: None };

/// What a queue gives for each maze.
pub trait Answer: Sized {
    const FROM_BATCH: fn(Outcome) -> Self;
    const ALONE: fn(&mut Solver, &Maze) -> Self;
}

impl Answer for Verdict {
    const FROM_BATCH: fn(Outcome) -> Self = |outcome| outcome.verdict();
    const ALONE: fn(&mut Solver, &Maze) -> Self = Solver::verdict;
}

impl Answer for Outcome {
    const FROM_BATCH: fn(Outcome) -> Self = |outcome| outcome;
    const ALONE: fn(&mut Solver, &Maze) -> Self = Solver::solve;
}

/// Shared with this workspace's commands. May change at any time.
#[derive(Clone)]
pub struct Queue<T = Verdict> {
    /// Solves the mazes that go alone.
    pub solver: Solver,
    batches: Batches,
    answers: Vec<T>,
    spare: Maze,
}

/// One for each size. It is apart from the answer's type, so that it is compiled only once.
#[derive(Clone, Default)]
struct Batches(Batch<16, 16>, Batch<32, 8>, Batch<LARGEST, 4>);

impl Batches {
    /// Whether the maze's batch is now full.
    fn add(&mut self, simd: Simd, maze: &Maze, side: usize, slot: usize) -> bool {
        vectorised!(simd, |simd| match side {
            ..=16 => self.0.add(simd, maze, slot),
            17..=32 => self.1.add(simd, maze, slot),
            _ => self.2.add(simd, maze, slot),
        })
    }

    fn solve(&mut self, simd: Simd, levels: usize, spare: &mut Maze, take: &mut Taker) {
        vectorised!(simd, |simd| {
            self.0.solve(simd, levels, spare, take);
            self.1.solve(simd, levels, spare, take);
            self.2.solve(simd, levels, spare, take);
        });
    }
}

impl<T: Answer> Default for Queue<T> {
    fn default() -> Self {
        Self::new(Solver::new())
    }
}

impl<T: Answer> Queue<T> {
    /// An empty queue.
    pub fn new(solver: Solver) -> Self {
        Self { solver, batches: Default::default(), answers: Vec::new(), spare: Maze::blank() }
    }

    /// Takes a maze, and gives the answers that are now due.
    pub fn push(&mut self, maze: &Maze) -> Drain<'_, T> {
        if self.answers.capacity() < MAX_WAITING {
            self.reserve();
        }
        let slot = self.answers.len();
        let side = maze.grid().width().max(maze.grid().height());
        let is_due = if side <= LARGEST && maze.is_open(maze.entry()) {
            self.answers.push(T::FROM_BATCH(PLACEHOLDER));
            self.batches.add(self.solver.methods.simd, maze, side, slot)
        } else {
            self.answers.push(T::ALONE(&mut self.solver, maze));
            slot == 0
        };
        if is_due || slot + 1 == MAX_WAITING { self.flush() } else { self.answers.drain(..0) }
    }

    /// Gives all the answers that are still to come.
    pub fn flush(&mut self) -> Drain<'_, T> {
        let Self { solver, batches, answers, spare } = self;
        let simd = solver.methods.simd;
        let levels = solver.methods.usual(Method::Batch, spare);
        batches.solve(simd, levels, spare, &mut |slot, outcome, maze| {
            let outcome = solver.methods.trace.note(Method::Batch, outcome);
            answers[slot] = outcome.map_or_else(|_| T::ALONE(solver, maze), T::FROM_BATCH);
        });
        self.answers.drain(..)
    }

    #[cold]
    fn reserve(&mut self) {
        self.answers.reserve(MAX_WAITING);
        self.batches.0.reserve();
        self.batches.1.reserve();
        self.batches.2.reserve();
        *self.spare.grid_mut() = Grid::blocked(LARGEST, LARGEST);
        self.solver.methods.reserve(&self.spare);
    }
}
