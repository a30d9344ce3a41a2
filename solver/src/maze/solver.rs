//! Picks methods by the maze's shape, and owns their buffers.
//!
//! Every method is exact on every maze that it accepts. The cheap ones run on a budget and hand
//! over to a steadier one when it is spent, so a wrong guess costs a bounded amount of time.

use super::corridors::{Corridors, stop_limit};
use super::exits::Exits;
use super::outcome::Walk;
use super::pincer::Pincer;
use super::shape::{self, Floor, Lattice};
use super::tiny::Tiny;
use super::wave::Wave;
use super::{GaveUp, Maze, Outcome, Verdict, detour, flood, probe};
use crate::Puzzle;
use crate::simd::Simd;
use crate::tiles::{Frontier, TileLayout, Tiles};

/// Solves mazes, in time proportional to their area at worst.
///
/// It allocates nothing after a maze at least as wide and as tall.
#[derive(Debug, Default)]
pub struct Solver {
    pub(super) simd: Simd,
    pub(super) corridors: Corridors,
    pub(super) exits: Exits,
    pub(super) pincer: Pincer,
    pub(super) wave: Wave,
    tiles: Tiles,
    frontiers: [Frontier; 2],
    /// Whether `exits` describes the maze in hand.
    has_exits: bool,
    /// A width and height for which all buffers have room.
    reserved: (usize, usize),
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Both step counts.
    pub fn solve(&mut self, maze: &Maze) -> Outcome {
        if let Some(outcome) = self.solve_special(maze) {
            return outcome;
        }
        let floor = self.floor(maze);
        let has_room = floor != Floor::Narrow;
        let probed = if has_room { probe::walk(maze, probe_budget(maze)) } else { Err(GaveUp) };
        let walk = probed.unwrap_or_else(|GaveUp| {
            self.need_exits(maze);
            self.pincer.walk(maze, &self.exits)
        });
        Outcome::new(walk, self.shortest(maze, floor))
    }

    /// Only the judge's answer. It is the same as [`solve`](Self::solve)'s, and much quicker when
    /// the walker fails, since neither count is needed then.
    pub fn verdict(&mut self, maze: &Maze) -> Verdict {
        if let Some(outcome) = self.solve_special(maze) {
            return outcome.verdict();
        }
        let floor = self.floor(maze);
        let has_room = floor != Floor::Narrow;
        let probed =
            if has_room { probe::steps_to_trophy(maze, probe_budget(maze)) } else { Err(GaveUp) };
        let steps = probed.unwrap_or_else(|GaveUp| {
            self.need_exits(maze);
            self.pincer.steps_to_trophy(maze, &self.exits)
        });
        if steps.is_none() && has_room {
            // A side that is walled in runs dry at once, so each end gets a turn.
            let budget = TileLayout::of(maze.grid()).count / 8 + 8;
            let flooded =
                (self.flood(maze, false, budget)).or_else(|GaveUp| self.flood(maze, true, budget));
            if let Ok(connected) = flooded {
                return if connected { Verdict::Inf } else { Verdict::Impossible };
            }
        }
        Verdict::of(steps, self.shortest(maze, floor))
    }

    /// Gets ready for a maze, and solves it outright if it is tiny, shut in or all corridors.
    fn solve_special(&mut self, maze: &Maze) -> Option<Outcome> {
        if let Some(shut) = self.begin(maze) {
            return Some(shut);
        }
        self.simd.run(
            #[inline(always)]
            |simd| {
                if let Some(tiny) = Tiny::of(maze) {
                    return Some(Outcome::new(tiny.walk(simd), tiny.shortest()));
                }
                if let Some(walk) = probe::shut_in(maze, probe_budget(maze) / 8) {
                    return Some(Outcome::new(walk, None));
                }
                self.corridors.survey(maze, stop_limit(maze)).ok()?;
                Some(Outcome::new(self.corridors.walk(maze), self.corridors.shortest(maze)))
            },
        )
    }

    /// Makes room for every method, so that a later maze of another shape allocates nothing. Gives
    /// the outcome if the door leads nowhere, which no method is prepared for.
    pub(super) fn begin(&mut self, maze: &Maze) -> Option<Outcome> {
        let grid = maze.grid();
        if grid.width() > self.reserved.0 || grid.height() > self.reserved.1 {
            self.reserved = (grid.width(), grid.height());
            self.corridors.reserve(maze);
            self.exits.reserve(maze);
            self.wave.reserve(maze);
            self.tiles.reserve(grid);
            self.frontiers
                .iter_mut()
                .for_each(|frontier| frontier.reset(TileLayout::of(grid).count));
        }
        self.has_exits = false;
        (!grid.is_open(maze.entry())).then(|| Outcome::new(Walk::Returned(0), None))
    }

    pub(super) fn floor(&self, maze: &Maze) -> Floor {
        self.simd.run(
            #[inline(always)]
            |_| shape::floor(maze),
        )
    }

    pub(super) fn shortest(&mut self, maze: &Maze, floor: Floor) -> Option<u64> {
        let tiles = TileLayout::of(maze.grid()).count;
        let detoured = match floor {
            Floor::Narrow => Err(GaveUp),
            Floor::Mixed => self.detour(maze, tiles / 4),
            Floor::Roomy => self.detour(maze, 6 * tiles),
        };
        detoured
            .or_else(|GaveUp| {
                self.need_exits(maze);
                self.wave(maze)
            })
            .or_else(|GaveUp| self.detour(maze, usize::MAX))
            .expect("the last search has no budget to run out of")
    }

    fn need_exits(&mut self, maze: &Maze) {
        if !self.has_exits {
            self.build_exits(maze, true);
        }
    }

    pub(super) fn build_exits(&mut self, maze: &Maze, try_lattice: bool) {
        self.has_exits = true;
        self.simd.run(
            #[inline(always)]
            |simd| self.exits.build(simd, maze, if try_lattice { Lattice::of(maze) } else { None }),
        );
    }

    pub(super) fn wave(&mut self, maze: &Maze) -> Result<Option<u64>, GaveUp> {
        self.has_exits = false;
        self.simd.run(
            #[inline(always)]
            |_| self.wave.shortest(maze, &mut self.exits),
        )
    }

    pub(super) fn detour(&mut self, maze: &Maze, budget: usize) -> Result<Option<u64>, GaveUp> {
        self.tiles.load(maze.grid());
        let ends = [maze.door(), maze.trophy()];
        self.simd.run(
            #[inline(always)]
            |_| detour::shortest(&mut self.tiles, &mut self.frontiers, ends, budget),
        )
    }

    pub(super) fn flood(
        &mut self,
        maze: &Maze,
        from_door: bool,
        budget: usize,
    ) -> Result<bool, GaveUp> {
        self.tiles.load(maze.grid());
        let ends =
            if from_door { [maze.door(), maze.trophy()] } else { [maze.trophy(), maze.door()] };
        self.simd.run(
            #[inline(always)]
            |_| flood::connects(&mut self.tiles, &mut self.frontiers[0], ends, budget),
        )
    }
}

/// The steps on bits that take about as long as building the table of exits.
fn probe_budget(maze: &Maze) -> u64 {
    (maze.grid().width() * maze.grid().height() / 128) as u64
}
