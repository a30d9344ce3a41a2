//! The methods' buffers, and a way into each method at the CPU's SIMD level.
//!
//! Each is exact on every maze that it does not decline. Which to use is for `plan` to say.

use super::Maze;
use super::budgets::{Budgets, Effort};
use super::corridors::Corridors;
use super::exits::{Exits, Nodes};
use super::known::{Known, KnownPath, KnownWalk, Need};
use super::method::{Method, Trace};
use super::outcome::Walk;
use super::path::bidirectional_bfs::BidirectionalBfs;
use super::path::wall_following;
use super::shape::Shape;
use super::sweep::Sweep;
use super::tour::Tour;
use super::walk::bidirectional::BidirectionalWalk;
use super::walk::on_bits;
use crate::hadlock::{AnyDirection, Hadlock};
use crate::simd::Simd;
use crate::{Declined, Grid, Puzzle};

#[derive(Clone, Default)]
pub(super) struct Runner {
    pub simd: Simd,
    pub budgets: Budgets,
    pub trace: Trace,
    corridors: Corridors,
    tour: Tour,
    sweep: Sweep,
    walk: BidirectionalWalk,
    search: BidirectionalBfs,
    exits: Exits,
    /// Whether `exits` describes the maze in hand.
    has_exits: bool,
    hadlock: Hadlock,
    reserved: Reserved,
}

/// A size for which all buffers have room.
#[derive(Default)]
struct Reserved {
    width: usize,
    height: usize,
}

/// A cloned buffer loses its spare capacity, so a clone has to make room again.
impl Clone for Reserved {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Runner {
    /// Makes room for every method, so that a later maze of another shape allocates nothing.
    pub fn reserve(&mut self, grid: &Grid) {
        self.reserved = Reserved { width: grid.width(), height: grid.height() };
        self.corridors.reserve(grid, self.budgets.usual(Method::Corridors, grid));
        self.tour.reserve(grid);
        self.sweep.reserve(grid);
        self.search.reserve(self.budgets.usual(Method::BidirectionalBfs, grid));
        self.exits.reserve(grid);
        self.hadlock.reserve(grid);
    }

    /// All is known at once if the door leads nowhere, which no method is prepared for.
    pub fn begin(&mut self, maze: &Maze, need: Need) -> Known {
        let grid = maze.grid();
        if grid.width() > self.reserved.width || grid.height() > self.reserved.height {
            self.reserve(grid);
        }
        self.has_exits = false;
        let mut known = Known::nothing(need);
        if !maze.is_open(maze.entry()) {
            known.learn_both(Walk::Returned(0), None);
        }
        known
    }

    /// Adds what the method finds to what is known, unless it declines.
    pub fn run(&mut self, method: Method, effort: Effort, shape: &Shape, known: &mut Known) {
        let budget = self.budgets.of(method, effort, shape);
        let result = vectorised!(self.simd, |_| self.attempt(method, budget, shape, known));
        self.trace.note(method, result);
    }

    #[inline(always)]
    fn attempt(
        &mut self,
        method: Method,
        mut budget: usize,
        shape: &Shape,
        known: &mut Known,
    ) -> Result<(), Declined> {
        let maze = shape.maze;
        let steps = budget as u64;
        match (method, known.need) {
            (Method::ShutIn, _) => known.learn_both(on_bits::shut_in(maze, steps)?, None),
            (Method::Corridors, _) => {
                self.corridors.survey(maze, budget)?;
                known.learn_both(self.corridors.walk(maze), self.corridors.shortest(maze));
            }
            (Method::WalkOnBits, Need::BothCounts) => {
                known.walk = KnownWalk::Counted(on_bits::walk(maze, steps)?);
            }
            (Method::WalkOnBits, Need::Verdict) => {
                known.walk = KnownWalk::to_trophy(on_bits::steps_to_trophy(maze, steps)?);
            }
            (Method::WallFollowing, _) => {
                let is_connected = wall_following::connects(maze, steps)?;
                known.path = if is_connected { KnownPath::Exists } else { KnownPath::None };
            }
            (Method::Tour | Method::PeeledTour, _) => {
                let passes = (method == Method::PeeledTour).then_some(budget);
                let (walk, shortest) = self.tour(shape, passes)?;
                known.learn_both(walk, Some(shortest));
            }
            (Method::Sweep, _) => {
                self.sweep.run(
                    self.simd.for_moving_bits(),
                    maze,
                    shape.islands(),
                    budget,
                    known,
                )?;
            }
            (Method::BidirectionalWalk, Need::BothCounts) => {
                self.build_exits(shape);
                known.walk = KnownWalk::Counted(self.walk.walk(maze, &self.exits));
            }
            (Method::BidirectionalWalk, Need::Verdict) => {
                self.build_exits(shape);
                known.walk = KnownWalk::to_trophy(self.walk.steps_to_trophy(maze, &self.exits));
            }
            (Method::Hadlock, _) => {
                self.hadlock.tiles.load(maze.grid());
                let ends = [maze.door(), maze.trophy()];
                let found =
                    self.hadlock.shortest(&mut AnyDirection, ends, u64::MAX, &mut budget)?;
                known.path = KnownPath::searched(found);
            }
            (Method::BidirectionalBfs, _) => {
                self.build_exits(shape);
                // The search uses the table up.
                self.has_exits = false;
                let found = self.search.shortest(maze, &mut self.exits, budget)?;
                known.path = KnownPath::searched(found);
            }
        }
        Ok(())
    }

    fn tour(&mut self, shape: &Shape, passes: Option<usize>) -> Result<(Walk, u64), Declined> {
        let lattice = shape.lattice().ok_or(Declined)?;
        self.has_exits = false;
        let Self { simd, tour, exits, .. } = self;
        match passes {
            Some(passes) => {
                vectorised!(*simd, |simd| tour.run_peeled(simd, shape.maze, lattice, passes, exits))
            }
            None => vectorised!(*simd, |simd| tour.run(simd, shape.maze, lattice, exits)),
        }
    }

    fn build_exits(&mut self, shape: &Shape) {
        if !self.has_exits {
            let nodes = Nodes::of(shape.maze.grid(), shape.lattice());
            vectorised!(self.simd, |simd| self.exits.build(simd, shape.maze, nodes, &[]));
            self.has_exits = true;
        }
    }
}
