//! Picks methods by the maze's shape.
//!
//! The cheap ones run on a budget and hand over to a steadier one when it is spent, so a wrong
//! guess costs a bounded amount of time and never the answer.

use std::fmt;

use super::corridors::stop_limit;
use super::methods::Methods;
use super::shape::Floor;
use super::{GaveUp, Maze, Outcome, Verdict, probe};
use crate::Puzzle;
use crate::tiles::TileLayout;

/// Solves mazes, in time about proportional to their area at worst.
///
/// It allocates nothing after a maze at least as wide and as tall.
#[derive(Clone, Default)]
pub struct Solver {
    pub(super) methods: Methods,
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
        if let Some(outcome) = self.solve_outright(maze) {
            return outcome;
        }
        let floor = self.methods.floor(maze);
        let walk = probe::walk(maze, probe_budget(maze, floor))
            .unwrap_or_else(|GaveUp| self.methods.pincer_walk(maze));
        Outcome::new(walk, self.shortest(maze, floor))
    }

    /// Only the judge's answer. It is the same as [`solve`](Self::solve)'s, and much quicker when
    /// the walker fails, since neither count is needed then.
    pub fn verdict(&mut self, maze: &Maze) -> Verdict {
        if let Some(outcome) = self.solve_outright(maze) {
            return outcome.verdict();
        }
        let floor = self.methods.floor(maze);
        let steps = probe::steps_to_trophy(maze, probe_budget(maze, floor))
            .unwrap_or_else(|GaveUp| self.methods.pincer_steps_to_trophy(maze));
        if steps.is_none()
            && floor != Floor::Narrow
            && let Ok(has_path) = self.has_path(maze)
        {
            return if has_path { Verdict::Inf } else { Verdict::Impossible };
        }
        Verdict::of(steps, self.shortest(maze, floor))
    }

    /// Gets ready for a maze, and solves it if it is tiny, shut in or all straight corridors.
    fn solve_outright(&mut self, maze: &Maze) -> Option<Outcome> {
        let glance = probe_budget(maze, Floor::Roomy) / 8;
        self.methods
            .begin(maze)
            .or_else(|| self.methods.tiny(maze))
            .or_else(|| probe::shut_in(maze, glance).map(|walk| Outcome::new(walk, None)))
            .or_else(|| self.methods.corridors(maze, stop_limit(maze)))
    }

    /// A flood from an end that is walled in runs dry at once, so each end gets a turn.
    fn has_path(&mut self, maze: &Maze) -> Result<bool, GaveUp> {
        let (door, trophy) = (maze.door(), maze.trophy());
        let budget = TileLayout::of(maze.grid()).count / 8 + 8;
        self.methods
            .flood(maze, [trophy, door], budget)
            .or_else(|GaveUp| self.methods.flood(maze, [door, trophy], budget))
    }

    pub(super) fn shortest(&mut self, maze: &Maze, floor: Floor) -> Option<u64> {
        let tiles = TileLayout::of(maze.grid()).count;
        let detoured = match floor {
            Floor::Narrow => Err(GaveUp),
            Floor::Mixed => self.methods.detour(maze, tiles / 4),
            Floor::Roomy => self.methods.detour(maze, 6 * tiles),
        };
        detoured
            .or_else(|GaveUp| self.methods.wave(maze))
            .or_else(|GaveUp| self.methods.detour(maze, usize::MAX))
            .expect("the last search has no budget to run out of")
    }
}

/// The steps worth trying on the bits before building the table of exits. On narrow floor there
/// are none, since the search will need the table anyway.
fn probe_budget(maze: &Maze, floor: Floor) -> u64 {
    let cells = maze.grid().width() * maze.grid().height();
    if floor == Floor::Narrow { 0 } else { cells as u64 / 128 }
}
