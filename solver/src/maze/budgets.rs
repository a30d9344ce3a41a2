//! How much each method may spend on a maze before it declines.

use super::Maze;
use super::trace::Method;
use crate::Puzzle;
use crate::hadlock::TileLayout;

#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// An eighth of the usual: the easy mazes need no more, and the hard ones lose little.
    Glance,
    Usual,
    Unlimited,
}

/// Tests scale all budgets, so that small mazes reach each method and each hand-over.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Scale {
    pub percent: Option<u64>,
}

impl Scale {
    /// `is_roomy` matters only to Hadlock's search.
    pub fn budget(self, method: Method, effort: Effort, maze: &Maze, is_roomy: bool) -> usize {
        let width = maze.grid().width();
        let height = maze.grid().height();
        let usual = match method {
            // Levels of the search. A longer path is better searched alone.
            Method::Batch => 1_000,
            Method::ShutIn => width * height / 1024,
            // The most stops for which skipping corridors beats a table.
            Method::Corridors => width * height / 100 + width + height,
            // Steps that cost about as much as building the table of exits, or as a search.
            Method::WalkOnBits => width * height / 64,
            Method::WallFollowing => width * height / 16,
            // Visits to tiles.
            Method::Hadlock if is_roomy => 6 * TileLayout::of(maze.grid()).count,
            Method::Hadlock => TileLayout::of(maze.grid()).count / 4,
            // A front is seldom longer than the grid's border, and the queues hold no longer one.
            Method::BidirectionalBfs => return self.of(8 * (width + height)),
            Method::Outline | Method::BidirectionalWalk => 0,
        };
        match effort {
            Effort::Glance => self.of(usual) / 8,
            Effort::Usual => self.of(usual),
            Effort::Unlimited => usize::MAX,
        }
    }

    fn of(self, amount: usize) -> usize {
        (amount as u64 * self.percent.unwrap_or(100) / 100) as usize
    }
}
