//! The methods' buffers, and a way into each method at the CPU's SIMD level.
//!
//! Each is exact on every maze that it accepts. Which to use is for `solver` to say.

use super::corridors::Corridors;
use super::exits::Exits;
use super::outcome::Walk;
use super::pincer::Pincer;
use super::shape::{self, Floor, Lattice};
use super::tiny::Tiny;
use super::wave::Wave;
use super::{GaveUp, Maze, Outcome, detour, flood};
use crate::simd::Simd;
use crate::tiles::{Frontier, TileLayout, Tiles};
use crate::{Point, Puzzle};

#[derive(Clone, Default)]
pub(super) struct Methods {
    pub simd: Simd,
    corridors: Corridors,
    exits: Exits,
    pincer: Pincer,
    wave: Wave,
    tiles: Tiles,
    frontiers: [Frontier; 2],
    /// Whether `exits` describes the maze in hand.
    has_exits: bool,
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
    /// Makes room for every method, so that a later maze of another shape allocates nothing. Gives
    /// the outcome if the door leads nowhere, which no method is prepared for.
    pub fn begin(&mut self, maze: &Maze) -> Option<Outcome> {
        let grid = maze.grid();
        if grid.width() > self.reserved.0 || grid.height() > self.reserved.1 {
            self.reserved = Reserved(grid.width(), grid.height());
            self.corridors.reserve(maze);
            self.exits.reserve(maze);
            self.wave.reserve(maze);
            self.tiles.reserve(grid);
            for frontier in &mut self.frontiers {
                frontier.reset(TileLayout::of(grid).count);
            }
        }
        self.has_exits = false;
        (!grid.is_open(maze.entry())).then(|| Outcome::new(Walk::Returned(0), None))
    }

    pub fn floor(&self, maze: &Maze) -> Floor {
        self.simd.run(
            #[inline(always)]
            |_| shape::floor(maze),
        )
    }

    pub fn tiny(&self, maze: &Maze) -> Option<Outcome> {
        self.simd.run(
            #[inline(always)]
            |simd| {
                let tiny = Tiny::of(maze)?;
                Some(Outcome::new(tiny.walk(simd), tiny.shortest()))
            },
        )
    }

    pub fn corridors(&mut self, maze: &Maze, most_stops: usize) -> Option<Outcome> {
        self.simd.run(
            #[inline(always)]
            |_| {
                self.corridors.survey(maze, most_stops).ok()?;
                Some(Outcome::new(self.corridors.walk(maze), self.corridors.shortest(maze)))
            },
        )
    }

    pub fn build_exits(&mut self, maze: &Maze, try_lattice: bool) {
        self.has_exits = true;
        self.simd.run(
            #[inline(always)]
            |simd| self.exits.build(simd, maze, if try_lattice { Lattice::of(maze) } else { None }),
        );
    }

    fn need_exits(&mut self, maze: &Maze) {
        if !self.has_exits {
            self.build_exits(maze, true);
        }
    }

    pub fn pincer_walk(&mut self, maze: &Maze) -> Walk {
        self.need_exits(maze);
        self.pincer.walk(maze, &self.exits)
    }

    pub fn pincer_steps_to_trophy(&mut self, maze: &Maze) -> Option<u64> {
        self.need_exits(maze);
        self.pincer.steps_to_trophy(maze, &self.exits)
    }

    pub fn wave(&mut self, maze: &Maze) -> Result<Option<u64>, GaveUp> {
        self.need_exits(maze);
        self.has_exits = false;
        self.simd.run(
            #[inline(always)]
            |_| self.wave.shortest(maze, &mut self.exits),
        )
    }

    pub fn detour(&mut self, maze: &Maze, budget: usize) -> Result<Option<u64>, GaveUp> {
        self.tiles.load(maze.grid());
        let ends = [maze.door(), maze.trophy()];
        self.simd.run(
            #[inline(always)]
            |_| detour::shortest(&mut self.tiles, &mut self.frontiers, ends, budget),
        )
    }

    pub fn flood(&mut self, maze: &Maze, ends: [Point; 2], budget: usize) -> Result<bool, GaveUp> {
        self.tiles.load(maze.grid());
        self.simd.run(
            #[inline(always)]
            |_| flood::connects(&mut self.tiles, &mut self.frontiers[0], ends, budget),
        )
    }
}
