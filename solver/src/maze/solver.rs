//! Picks methods by the maze's shape.
//!
//! The cheap ones run on a budget and hand over to a steadier one when it is spent, so a wrong
//! guess costs a bounded amount of time and never the answer.

use std::fmt;

use super::methods::Methods;
use super::outcome::Walk;
use super::outline::Tour;
use super::shape::{Census, Floor};
use super::{Maze, Outcome, Verdict};
use crate::{Declined, Puzzle};

/// With an island of wall in so many cells, walls are short enough to follow on the bits.
const CELLS_PER_ISLAND: i64 = 512;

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
        if let Ok(outcome) = self.solve_outright(maze) {
            return outcome;
        }
        let floor = self.methods.floor(maze);
        let short_walk =
            if floor.is_narrow() { Err(Declined) } else { self.methods.walk_on_bits(maze) };
        let walk = match short_walk {
            Ok(walk) => walk,
            Err(Declined) => match self.outline(maze, floor, None) {
                Ok(Tour::Found { walked, shortest }) => {
                    return Outcome::new(Walk::Found(walked), Some(shortest));
                }
                Ok(Tour::Missed { walked }) => Walk::Returned(walked),
                Err(Declined) => self.methods.walk_on_table(maze),
            },
        };
        Outcome::new(walk, self.shortest(maze, floor))
    }

    /// Only the judge's answer. It is the same as [`solve`](Self::solve)'s, and much quicker when
    /// the walker fails, since neither count is needed then.
    pub fn verdict(&mut self, maze: &Maze) -> Verdict {
        if let Ok(outcome) = self.solve_outright(maze) {
            return outcome.verdict();
        }
        let floor = self.methods.floor(maze);
        let census = floor.is_narrow().then(|| self.methods.census(maze));
        let cells = (maze.grid().width() * maze.grid().height()) as i64;
        let has_short_walls =
            census.is_none_or(|census| census.islands() * CELLS_PER_ISLAND > cells);
        let short_walk =
            if has_short_walls { self.methods.steps_on_bits(maze) } else { Err(Declined) };
        match short_walk {
            Ok(Some(walked)) => return Verdict::of(Some(walked), self.shortest(maze, floor)),
            Ok(None) => {
                if let Ok(verdict) = self.failure(maze) {
                    return verdict;
                }
            }
            Err(Declined) => {}
        }
        match self.outline(maze, floor, census) {
            Ok(Tour::Found { walked, shortest }) => {
                return Verdict::of(Some(walked), Some(shortest));
            }
            Ok(Tour::Missed { .. }) => return Verdict::Inf,
            Err(Declined) => {}
        }
        let walked = short_walk.unwrap_or_else(|Declined| self.methods.steps_on_table(maze));
        if walked.is_none()
            && short_walk.is_err()
            && has_short_walls
            && let Ok(verdict) = self.failure(maze)
        {
            return verdict;
        }
        Verdict::of(walked, self.shortest(maze, floor))
    }

    /// Gets ready for a maze, and solves it if it is shut in or all straight corridors.
    fn solve_outright(&mut self, maze: &Maze) -> Result<Outcome, Declined> {
        let blocked = self.methods.begin(maze).ok_or(Declined);
        blocked
            .or_else(|Declined| self.methods.shut_in(maze))
            .or_else(|Declined| self.methods.corridors(maze))
    }

    fn outline(
        &mut self,
        maze: &Maze,
        floor: Floor,
        census: Option<Census>,
    ) -> Result<Tour, Declined> {
        if floor == Floor::Bushy {
            return Err(Declined);
        }
        self.methods.outline(maze, census.unwrap_or_else(|| self.methods.census(maze)))
    }

    /// The verdict of a maze whose walker is known to miss the trophy.
    fn failure(&mut self, maze: &Maze) -> Result<Verdict, Declined> {
        Ok(if self.methods.has_path(maze)? { Verdict::Inf } else { Verdict::Impossible })
    }

    fn shortest(&mut self, maze: &Maze, floor: Floor) -> Option<u64> {
        let on_tiles = match floor {
            Floor::Narrow | Floor::Bushy => Err(Declined),
            Floor::Mixed => self.methods.hadlock(maze, self.methods.budgets.mixed_tile_visits),
            Floor::Roomy => self.methods.hadlock(maze, self.methods.budgets.roomy_tile_visits),
        };
        on_tiles
            .or_else(|Declined| self.methods.bidirectional_bfs(maze))
            .or_else(|Declined| self.methods.hadlock(maze, usize::MAX))
            .expect("the last search has no budget to run out of")
    }
}
