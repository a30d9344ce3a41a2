//! Hadlock's detour search on 8×8 tiles, for roomy mazes and for large warehouses.
//!
//! Every step goes toward the goal or away from it, so a path with `k` steps away is `2k` longer
//! than the Manhattan distance. Round `k` floods all that `k` such steps can reach, steps toward
//! the goal being free, and the first round that reaches the goal gives the distance. The flood
//! moves a whole tile's cells at once.
//!
//! ```text
//! 1 1 1 1    The round that reaches each cell. The wall costs one step away
//! S 0 # G    from G, so G is reached in round 1: 3 + 2 × 1 = 5 steps.
//! ```

mod frontier;
mod tiles;

use std::mem::swap;

use crate::simd::lanes;
use crate::{Declined, Direction, Grid, Point};
use frontier::Frontier;
use tiles::FIRST_COLUMN;
pub use tiles::{TileLayout, Tiles, shift, spill};

/// What moves through the grid, and what is kept of its search.
pub trait Mover {
    /// Whether to finish the round that reaches the goal, and so reach all shortest paths.
    const FINDS_ALL: bool;

    /// The cells of a tile that it may leave in a direction, if the next cell is open.
    fn leaves(&self, tile: usize, way: Direction) -> u64;

    /// Hears of the cells of a tile that a round has reached.
    fn reach(&mut self, tile: usize, cells: u64, round: u64);
}

/// Goes to any open neighbour, and wants only the distance.
pub struct AnyDirection;

impl Mover for AnyDirection {
    const FINDS_ALL: bool = false;

    #[inline(always)]
    fn leaves(&self, _: usize, _: Direction) -> u64 {
        u64::MAX
    }

    #[inline(always)]
    fn reach(&mut self, _: usize, _: u64, _: u64) {}
}

#[derive(Clone, Default)]
pub struct Hadlock {
    /// A search blocks the cells that it reaches.
    pub tiles: Tiles,
    /// This round's and the next's.
    frontiers: [Frontier; 2],
}

impl Hadlock {
    pub fn reserve(&mut self, grid: &Grid) {
        self.tiles.reserve(grid);
        for frontier in self.frontiers.iter_mut() {
            frontier.reset(TileLayout::of(grid).count);
        }
    }

    /// The steps of a shortest path, if they are `max` or fewer. Both ends must be open. The
    /// budget is in visits to tiles.
    #[inline(always)]
    pub fn shortest<M: Mover>(
        &mut self,
        mover: &mut M,
        [source, goal]: [Point; 2],
        max: u64,
        budget: &mut usize,
    ) -> Result<Option<u64>, Declined> {
        let Self { tiles, frontiers: [round, next_round] } = self;
        let layout = tiles.layout;
        let (source_tile, source_bit) = layout.locate(source);
        let (goal_tile, goal_bit) = layout.locate(goal);
        round.reset(layout.count);
        next_round.reset(layout.count);
        round.add(source_tile, source_bit);
        let direct = source.manhattan(goal) as u64;
        let mut detours = 0;
        while !round.is_empty() && direct + 2 * detours <= max {
            while let Some((tile, seeds)) = round.pop() {
                let open = tiles.open[tile];
                if seeds & open == 0 {
                    continue;
                }
                *budget = budget.checked_sub(1).ok_or(Declined)?;
                let leaves: [u64; 4] = lanes(|way| mover.leaves(tile, Direction::ALL[way]));
                let toward = toward(layout.corner(tile), goal);
                let filled = fill(seeds & open, open, lanes(|way| toward[way] & leaves[way]));
                tiles.open[tile] = open & !filled;
                mover.reach(tile, filled, detours);
                if !M::FINDS_ALL && tile == goal_tile && filled & goal_bit != 0 {
                    break;
                }
                let mut beside = 0;
                for way in Direction::ALL {
                    let neighbour = layout.neighbour(tile, way);
                    let free = toward[way as usize];
                    let leaving = filled & leaves[way as usize];
                    round.add(neighbour, spill(leaving & free, way) & tiles.open[neighbour]);
                    next_round.add(neighbour, spill(leaving & !free, way) & tiles.open[neighbour]);
                    beside |= shift(leaving, way);
                }
                next_round.add(tile, beside & open & !filled);
            }
            if tiles.open[goal_tile] & goal_bit == 0 {
                return Ok(Some(direct + 2 * detours));
            }
            swap(round, next_round);
            detours += 1;
        }
        Ok(None)
    }

    /// Whether the last search, which found no path, had nowhere left to go.
    pub fn is_exhausted(&self) -> bool {
        self.frontiers[0].is_empty()
    }
}

/// For each direction, the cells of a tile from which it leads toward the goal.
#[inline(always)]
fn toward(corner: Point, goal: Point) -> [u64; 4] {
    let rows_before =
        |row: usize| !u64::MAX.unbounded_shl(8 * row.saturating_sub(corner.row) as u32);
    let columns_before =
        |column: usize| FIRST_COLUMN * ((1 << column.saturating_sub(corner.column).min(8)) - 1);
    [
        !rows_before(goal.row + 1),
        columns_before(goal.column),
        rows_before(goal.row),
        !columns_before(goal.column + 1),
    ]
}

#[inline(always)]
fn fill(mut cells: u64, open: u64, toward: [u64; 4]) -> u64 {
    loop {
        let before = cells;
        for way in Direction::ALL {
            cells |= shift(cells & toward[way as usize], way) & open;
        }
        if cells == before {
            return cells;
        }
    }
}
