//! How much each method may spend on a maze before it declines.

use super::Maze;
use crate::Puzzle;
use crate::hadlock::TileLayout;

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Budgets {
    /// Steps of the first walk, which only looks whether the door is shut in.
    pub glance_steps: u64,
    /// Steps on the bits that cost about as much as building the table of exits.
    pub on_bits_steps: u64,
    /// Steps of wall following that cost about as much as a search.
    pub wall_following_steps: u64,
    /// The most stops for which skipping corridors beats a table.
    pub corridor_stops: usize,
    /// Hadlock's visits to tiles, on mixed floor and on roomy floor.
    pub mixed_tile_visits: usize,
    pub roomy_tile_visits: usize,
    /// A front of the breadth-first search is seldom longer than the grid's border.
    pub widest_front: usize,
}

impl Budgets {
    /// The search's front stays, as its queues have room for no more.
    pub fn unlimited(self) -> Self {
        let (steps, visits) = (u64::MAX, usize::MAX);
        Self {
            glance_steps: steps,
            on_bits_steps: steps,
            wall_following_steps: steps,
            corridor_stops: visits,
            mixed_tile_visits: visits,
            roomy_tile_visits: visits,
            ..self
        }
    }
}

/// Tests scale all budgets, so that small mazes reach each method and each hand-over.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scale {
    pub percent: u64,
}

impl Default for Scale {
    fn default() -> Self {
        Self { percent: 100 }
    }
}

impl Scale {
    fn of(self, amount: usize) -> usize {
        (amount as u64 * self.percent / 100) as usize
    }

    /// The levels that a batch is searched for. A longer path is better searched alone.
    pub fn batch_levels(self) -> usize {
        self.of(400)
    }

    #[inline]
    pub fn budgets(self, maze: &Maze) -> Budgets {
        let (width, height) = (maze.grid().width(), maze.grid().height());
        let (cells, tiles) = (self.of(width * height), self.of(TileLayout::of(maze.grid()).count));
        Budgets {
            glance_steps: cells as u64 / 1024,
            on_bits_steps: cells as u64 / 64,
            wall_following_steps: cells as u64 / 16,
            corridor_stops: cells / 100,
            mixed_tile_visits: tiles / 4,
            roomy_tile_visits: 6 * tiles,
            widest_front: self.of(8 * (width + height)),
        }
    }
}
