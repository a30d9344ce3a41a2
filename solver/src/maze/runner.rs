//! The methods' buffers, and a way into each method at the CPU's SIMD level.
//!
//! Each is exact on every maze that it does not decline. Which to use is for `plan` to say.

use super::Maze;
use super::budgets::{Effort, Scale};
use super::corridors::Corridors;
use super::outcome::Walk;
use super::outline::Outline;
use super::path::bidirectional_bfs::BidirectionalBfs;
use super::path::wall_following;
use super::plan::{Known, Need};
use super::shape::{Lattice, Shape};
use super::table::exits::{Exits, Nodes};
use super::trace::{Method, Trace};
use super::walk::bidirectional::BidirectionalWalk;
use super::walk::on_bits;
use crate::hadlock::{AnyDirection, Hadlock};
use crate::simd::Simd;
use crate::{Declined, Puzzle};

#[derive(Clone, Default)]
pub(super) struct Methods {
    pub simd: Simd,
    pub scale: Scale,
    pub trace: Trace,
    corridors: Corridors,
    outline: Outline,
    walk: BidirectionalWalk,
    search: BidirectionalBfs,
    exits: Exits,
    /// Whether `exits` describes the maze in hand.
    has_exits: bool,
    hadlock: Hadlock,
    reserved: Reserved,
}

/// A width and height for which all buffers have room.
#[derive(Default)]
struct Reserved(usize, usize);

/// A cloned buffer loses its spare capacity, so a clone has to make room again.
impl Clone for Reserved {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Methods {
    /// Makes room for every method, so that a later maze of another shape allocates nothing.
    pub fn reserve(&mut self, maze: &Maze) {
        let grid = maze.grid();
        self.reserved = Reserved(grid.width(), grid.height());
        self.corridors.reserve(maze, self.usual(Method::Corridors, maze));
        self.outline.reserve(maze);
        self.search.reserve(self.usual(Method::BidirectionalBfs, maze));
        self.exits.reserve(maze);
        self.hadlock.reserve(grid);
    }

    pub fn usual(&self, method: Method, maze: &Maze) -> usize {
        self.scale.budget(method, Effort::Usual, maze, false)
    }

    /// All is known at once if the door leads nowhere, which no method is prepared for.
    pub fn begin(&mut self, maze: &Maze, need: Need) -> Known {
        if maze.grid().width() > self.reserved.0 || maze.grid().height() > self.reserved.1 {
            self.reserve(maze);
        }
        self.has_exits = false;
        let mut known = Known { need, ..Known::default() };
        if !maze.is_open(maze.entry()) {
            known.learn_both(Walk::Returned(0), None);
        }
        known
    }

    /// Adds what the method finds to what is known, unless it declines.
    pub fn run(&mut self, method: Method, effort: Effort, shape: &Shape, known: &mut Known) {
        let budget = self.scale.budget(method, effort, shape.maze, shape.is_roomy());
        let result = vectorised!(self.simd, |_| self.attempt(method, budget, shape, known));
        let _ = self.trace.note(method, result);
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
        if matches!(method, Method::BidirectionalWalk | Method::BidirectionalBfs) {
            self.need_exits(maze);
        }
        match (method, known.need) {
            (Method::Batch, _) => return Err(Declined),
            (Method::ShutIn, _) => known.learn_both(on_bits::shut_in(maze, steps)?, None),
            (Method::Corridors, _) => {
                self.corridors.survey(maze, budget)?;
                known.learn_both(self.corridors.walk(maze), self.corridors.shortest(maze));
            }
            (Method::WalkOnBits, Need::BothCounts) => known.learn_walk(on_bits::walk(maze, steps)?),
            (Method::WalkOnBits, Need::Verdict) => {
                known.to_trophy = Some(on_bits::steps_to_trophy(maze, steps)?)
            }
            (Method::WallFollowing, _) => {
                known.has_path = Some(wall_following::connects(maze, steps)?)
            }
            (Method::Outline, _) => {
                let (walk, shortest) = self.outline(shape)?;
                known.learn_walk(walk);
                known.has_path = Some(true);
                known.shortest = shortest.map(Some);
            }
            (Method::BidirectionalWalk, Need::BothCounts) => {
                known.learn_walk(self.walk.walk(maze, &self.exits))
            }
            (Method::BidirectionalWalk, Need::Verdict) => {
                known.to_trophy = Some(self.walk.steps_to_trophy(maze, &self.exits))
            }
            (Method::Hadlock, _) => {
                self.hadlock.tiles.load(maze.grid());
                let ends = [maze.door(), maze.trophy()];
                known.shortest =
                    Some(self.hadlock.shortest(&mut AnyDirection, ends, u64::MAX, &mut budget)?);
            }
            (Method::BidirectionalBfs, _) => {
                self.has_exits = false;
                known.shortest = Some(self.search.shortest(maze, &mut self.exits, budget)?);
            }
        }
        Ok(())
    }

    fn outline(&mut self, shape: &Shape) -> Result<(Walk, Option<u64>), Declined> {
        let maze = shape.maze;
        let census = shape.census();
        if census.islands() != 0 {
            return Err(Declined);
        }
        self.has_exits = false;
        vectorised!(self.simd, |simd| {
            let nodes = Nodes::of(maze.grid(), Lattice::of(maze));
            self.outline.tour(simd, maze, census, nodes, &mut self.exits)
        })
    }

    fn need_exits(&mut self, maze: &Maze) {
        if !std::mem::replace(&mut self.has_exits, true) {
            vectorised!(self.simd, |simd| {
                let nodes = Nodes::of(maze.grid(), Lattice::of(maze));
                self.exits.build(simd, maze, nodes, std::iter::empty());
            });
        }
    }
}
