//! The methods' buffers, and a way into each method at the CPU's SIMD level.
//!
//! Each is exact on every maze that it does not decline. Which to use is for `plan` to say.

use super::Maze;
use super::budgets::{Budgets, Scale};
use super::corridors::Corridors;
use super::outcome::Walk;
use super::outline::{Outline, Tour};
use super::path::bidirectional_bfs::BidirectionalBfs;
use super::path::wall_following;
use super::plan::{Known, Need, Step};
use super::shape::{Lattice, Shape};
use super::table::exits::{Exits, Nodes};
use super::trace::{Method, Trace};
use super::walk::bidirectional::BidirectionalWalk;
use super::walk::on_bits;
use crate::hadlock::{Hadlock, Walker};
use crate::simd::Simd;
use crate::{Declined, Puzzle};

#[derive(Clone, Default)]
pub(super) struct Methods {
    pub simd: Simd,
    pub scale: Scale,
    /// For the maze in hand.
    budgets: Budgets,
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
        let (grid, budgets) = (maze.grid(), self.scale.budgets(maze));
        self.reserved = Reserved(grid.width(), grid.height());
        self.corridors.reserve(maze, budgets.corridor_stops);
        self.outline.reserve(maze);
        self.search.reserve(budgets.widest_front);
        self.exits.reserve(maze);
        self.hadlock.reserve(grid);
    }

    /// All is known at once if the door leads nowhere, which no method is prepared for.
    pub fn begin(&mut self, maze: &Maze, need: Need) -> Known {
        if maze.grid().width() > self.reserved.0 || maze.grid().height() > self.reserved.1 {
            self.reserve(maze);
        }
        (self.budgets, self.has_exits) = (self.scale.budgets(maze), false);
        let mut known = Known::nothing(need);
        if !maze.is_open(maze.entry()) {
            known.learn_walk(Walk::Returned(0));
            known.shortest = Some(None);
        }
        known
    }

    /// Adds what the method finds to what is known, unless it declines.
    pub fn run(&mut self, step: Step, maze: &Maze, shape: &Shape, known: &mut Known) {
        let (method, budgets) = match step {
            Step::Run(method) => (method, self.budgets),
            Step::ToTheEnd(method) => (method, self.budgets.unlimited()),
        };
        let result = self.attempt(method, budgets, maze, shape, known);
        let _ = self.trace.note(method, result);
    }

    fn attempt(
        &mut self,
        method: Method,
        budgets: Budgets,
        maze: &Maze,
        shape: &Shape,
        known: &mut Known,
    ) -> Result<(), Declined> {
        match (method, known.need) {
            (Method::Batch, _) => return Err(Declined),
            (Method::ShutIn, _) => {
                known.learn_walk(on_bits::shut_in(maze, budgets.glance_steps)?);
                known.shortest = Some(None);
            }
            (Method::Corridors, _) => vectorised!(self.simd, |_| {
                self.corridors.survey(maze, budgets.corridor_stops)?;
                known.learn_walk(self.corridors.walk(maze));
                known.shortest = Some(self.corridors.shortest(maze));
                Ok(())
            })?,
            (Method::WalkOnBits, Need::BothCounts) => {
                known.learn_walk(on_bits::walk(maze, budgets.on_bits_steps)?)
            }
            (Method::WalkOnBits, Need::Verdict) => {
                known.to_trophy = Some(vectorised!(self.simd, |_| on_bits::steps_to_trophy(
                    maze,
                    budgets.on_bits_steps
                ))?);
            }
            (Method::WallFollowing, _) => {
                known.has_path = Some(vectorised!(self.simd, |_| wall_following::connects(
                    maze,
                    budgets.wall_following_steps
                ))?);
            }
            (Method::Outline, _) => match self.outline(maze, shape)? {
                Tour::Found { walked, shortest } => {
                    known.learn_walk(Walk::Found(walked));
                    known.shortest = Some(Some(shortest));
                }
                Tour::Missed { walked } => {
                    known.learn_walk(Walk::Returned(walked));
                    known.has_path = Some(true);
                }
            },
            (Method::BidirectionalWalk, need) => {
                self.need_exits(maze);
                match need {
                    Need::BothCounts => known.learn_walk(self.walk.walk(maze, &self.exits)),
                    Need::Verdict => {
                        known.to_trophy = Some(self.walk.steps_to_trophy(maze, &self.exits))
                    }
                }
            }
            (Method::Hadlock, _) => {
                let budget = if shape.is_roomy() {
                    budgets.roomy_tile_visits
                } else {
                    budgets.mixed_tile_visits
                };
                known.shortest = Some(self.hadlock(maze, budget)?);
            }
            (Method::BidirectionalBfs, _) => {
                self.need_exits(maze);
                self.has_exits = false;
                known.shortest = Some(vectorised!(self.simd, |_| self.search.shortest(
                    maze,
                    &mut self.exits,
                    budgets.widest_front
                ))?);
            }
        }
        Ok(())
    }

    fn outline(&mut self, maze: &Maze, shape: &Shape) -> Result<Tour, Declined> {
        if !shape.has_no_island() {
            return Err(Declined);
        }
        self.has_exits = false;
        vectorised!(self.simd, |simd| {
            let nodes = Nodes::of(maze.grid(), Lattice::of(maze));
            self.outline.tour(simd, maze, shape.census(), nodes, &mut self.exits)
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

    fn hadlock(&mut self, maze: &Maze, mut budget: usize) -> Result<Option<u64>, Declined> {
        self.hadlock.tiles.load(maze.grid());
        let ends = [maze.door(), maze.trophy()];
        vectorised!(self.simd, |_| self.hadlock.shortest(&mut Walker, ends, u64::MAX, &mut budget))
    }
}
