//! Answers for a stream of mazes, in order, with the small ones solved in [batches](super::batch).

use std::fmt;
use std::vec::Drain;

use super::batch::{Batch, Taker};
use super::shape::Shape;
use super::{Maze, Outcome, Solver, Verdict};
use crate::read::Syntax;
use crate::simd::Simd;
use crate::{Grid, Puzzle};

/// The most answers that wait for a batch to fill.
const MAX_WAITING: usize = 256;
/// The longest side that a batch takes.
const LARGEST: usize = 64;
/// The levels of a batch's search. A longer path is better searched alone.
const MAX_LEVELS: usize = 1_000;
/// Holds a batched maze's place until its batch is solved.
const PLACEHOLDER: Outcome = Outcome { walked: 0, found_trophy: false, shortest: None };

/// What a [`Queue`] gives for each maze: a [`Verdict`] or an [`Outcome`]. No other type can be one.
pub trait Answer: sealed::Sealed {}

impl Answer for Verdict {}
impl Answer for Outcome {}

mod sealed {
    use super::{Maze, Outcome, Solver, Verdict};

    pub trait Sealed: Sized {
        const FROM_BATCH: fn(Outcome) -> Self;
        const ALONE: fn(&mut Solver, &Maze) -> Self;
    }

    impl Sealed for Verdict {
        const FROM_BATCH: fn(Outcome) -> Self = |outcome| outcome.verdict();
        const ALONE: fn(&mut Solver, &Maze) -> Self = Solver::verdict;
    }

    impl Sealed for Outcome {
        const FROM_BATCH: fn(Outcome) -> Self = |outcome| outcome;
        const ALONE: fn(&mut Solver, &Maze) -> Self = Solver::solve;
    }
}

/// Answers a stream of mazes, in order, as fast as the `mazejudge` command does.
///
/// It solves mazes of up to 64×64 many at a time, so an answer may come some mazes late. Like a
/// [`Solver`], it allocates nothing after a maze at least as wide and as tall.
///
/// ```
/// use mazejudge_solver::Puzzle;
/// use mazejudge_solver::maze::{Maze, Queue, Verdict};
///
/// let input = "5 3\n#####\n#T..#\n##.##\n5 3\n#####\n#..T#\n##.##\n";
/// let mut mazes = Maze::reader(input.as_bytes());
/// let mut queue = Queue::<Verdict>::new();
/// let mut verdicts = Vec::new();
/// while let Some(maze) = mazes.next_case()? {
///     verdicts.extend(queue.push(maze));
/// }
/// verdicts.extend(queue.flush());
/// assert_eq!(verdicts, [Verdict::Longer(2), Verdict::Equal]);
/// # Ok::<(), mazejudge_solver::ReadError>(())
/// ```
#[derive(Clone)]
pub struct Queue<T = Verdict> {
    /// Solves the mazes that go alone.
    pub(super) solver: Solver,
    batches: Batches,
    answers: Vec<T>,
    spare: Maze,
}

impl<T> fmt::Debug for Queue<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queue").field("waiting", &self.answers.len()).finish_non_exhaustive()
    }
}

/// One for each size. It is apart from the answer's type, so that it is compiled only once.
#[derive(Clone, Default)]
struct Batches {
    small: Batch<16, 16>,
    medium: Batch<32, 8>,
    large: Batch<LARGEST, 4>,
}

impl Batches {
    /// Whether the maze's batch is now full.
    fn add(&mut self, simd: Simd, maze: &Maze, side: usize, slot: usize) -> bool {
        vectorised!(simd, |simd| match side {
            ..=16 => self.small.add(simd, maze, slot),
            17..=32 => self.medium.add(simd, maze, slot),
            _ => self.large.add(simd, maze, slot),
        })
    }

    fn solve(&mut self, simd: Simd, levels: usize, spare: &mut Maze, take: &mut Taker) {
        vectorised!(simd, |simd| {
            self.small.solve(simd, levels, spare, take);
            self.medium.solve(simd, levels, spare, take);
            self.large.solve(simd, levels, spare, take);
        });
    }
}

impl<T: Answer> Default for Queue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Answer> Queue<T> {
    /// An empty queue.
    pub fn new() -> Self {
        Self {
            solver: Solver::new(),
            batches: Default::default(),
            answers: Vec::new(),
            spare: Maze::blank(),
        }
    }

    /// Takes a maze, and gives the answers that are now due.
    #[must_use = "these answers are not given again"]
    pub fn push(&mut self, maze: &Maze) -> Drain<'_, T> {
        if self.answers.capacity() < MAX_WAITING {
            self.reserve();
        }
        let slot = self.answers.len();
        let side = maze.grid().width().max(maze.grid().height());
        let is_due = if self.suits_a_batch(maze, side) {
            self.answers.push(T::FROM_BATCH(PLACEHOLDER));
            self.batches.add(self.solver.runner.simd, maze, side, slot)
        } else {
            self.answers.push(T::ALONE(&mut self.solver, maze));
            slot == 0
        };
        if is_due || slot + 1 == MAX_WAITING { self.flush() } else { self.answers.drain(..0) }
    }

    /// Gives all the answers that are still to come.
    #[must_use = "these answers are not given again"]
    pub fn flush(&mut self) -> Drain<'_, T> {
        let Self { solver, batches, answers, spare } = self;
        let simd = solver.runner.simd;
        let levels = solver.runner.budgets.scaled(MAX_LEVELS);
        batches.solve(simd, levels, spare, &mut |slot, outcome, maze| {
            answers[slot] = outcome.map_or_else(|_| T::ALONE(solver, maze), T::FROM_BATCH);
        });
        self.answers.drain(..)
    }

    /// A batch's search costs a pass over the maze for each step of the path. On the larger mazes,
    /// a long path makes that dearer than going alone.
    fn suits_a_batch(&self, maze: &Maze, side: usize) -> bool {
        let is_unbranched = || Shape::of(self.solver.runner.simd, maze).is_unbranched();
        let is_too_long = || side > LARGEST / 2 && is_unbranched();
        side <= LARGEST && maze.is_open(maze.entry()) && !is_too_long()
    }

    #[cold]
    fn reserve(&mut self) {
        self.answers.reserve(MAX_WAITING);
        self.batches.small.reserve();
        self.batches.medium.reserve();
        self.batches.large.reserve();
        *self.spare.grid_mut() = Grid::blocked(LARGEST, LARGEST);
        self.solver.runner.reserve(self.spare.grid());
    }
}
