//! How much each method may spend on a maze before it declines.

use super::method::Method;
use super::shape::Shape;
use crate::hadlock::TileLayout;
use crate::{Grid, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// An eighth of the usual: the easy mazes need no more, and the hard ones lose little.
    Glance,
    Usual,
    Unlimited,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Budgets {
    /// Tests scale all budgets, so that small mazes reach each method and each hand-over.
    pub percent: u64,
}

/// Going round this many large islands costs about as much as a flood.
const MAX_FEW_ISLANDS: i64 = 32;

impl Default for Budgets {
    fn default() -> Self {
        Self { percent: 100 }
    }
}

impl Budgets {
    /// On a roomy floor, Hadlock's floods nearly always beat a search on the table.
    const ROOMY_FACTOR: usize = 24;

    pub fn of(self, method: Method, effort: Effort, shape: &Shape) -> usize {
        let usual = self.usual(method, shape.maze.grid());
        match (method, effort) {
            // Its queues have room for no more.
            (Method::BidirectionalBfs, _) => usual,
            // It is as exact after any number of passes.
            (Method::PeeledTour, _) => usual,
            (Method::Hadlock, Effort::Usual) if shape.is_roomy() => Self::ROOMY_FACTOR * usual,
            // Floods cross open floor sooner than the sweep gets round many islands.
            (Method::Sweep, Effort::Usual)
                if !shape.is_narrow() && shape.islands() > MAX_FEW_ISLANDS =>
            {
                0
            }
            // The other methods pay for whole words, however few cells a row has.
            (Method::ShutIn, Effort::Usual) if shape.is_slim() && shape.islands() != 0 => {
                usual + self.scaled(2 * shape.maze.grid().height())
            }
            (_, Effort::Glance) => usual / 8,
            (_, Effort::Usual) => usual,
            (_, Effort::Unlimited) => usize::MAX,
        }
    }

    pub fn usual(self, method: Method, grid: &Grid) -> usize {
        let cells = grid.width() * grid.height();
        let sides = grid.width() + grid.height();
        self.scaled(match method {
            // Steps that cost a small part of reading the maze.
            Method::ShutIn => cells / 1024,
            // The most stops for which skipping corridors beats a table.
            Method::Corridors => cells / 100 + sides,
            // Steps that cost about as much as building the table of exits, or as a search.
            Method::WalkOnBits => cells / 64,
            Method::WallFollowing => cells / 16,
            // Visits to tiles.
            Method::Hadlock => TileLayout::of(grid).count / 4,
            // The cells of a front, which is seldom longer than the grid's border.
            Method::BidirectionalBfs => 8 * sides,
            // Steps round islands that cost about as much as a search.
            Method::Sweep => cells / 2,
            // Passes of peeling. Eight leave 30% of a bushy tree, and sixteen still leave 23%.
            Method::PeeledTour => 12,
            // These take no budget.
            Method::Tour | Method::BidirectionalWalk => 0,
        })
    }

    pub fn scaled(self, amount: usize) -> usize {
        (amount as u64 * self.percent / 100) as usize
    }
}
