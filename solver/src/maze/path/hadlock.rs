//! Hadlock's detour search on 8×8 tiles, for roomy mazes.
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

use std::mem::swap;

use crate::Declined;
use crate::frontier::Frontier;
use crate::maze::table::tiles::{FIRST_COLUMN, Tiles, shift, spill};
use crate::{Direction, Point};

/// Declines after `budget` visits to tiles. The search blocks the cells that it reaches.
#[inline(always)]
pub fn shortest(
    tiles: &mut Tiles,
    [round, next_round]: &mut [Frontier; 2],
    [source, goal]: [Point; 2],
    mut budget: usize,
) -> Result<Option<u64>, Declined> {
    let layout = tiles.layout;
    let ((source_tile, source_bit), (goal_tile, goal_bit)) =
        (layout.locate(source), layout.locate(goal));
    round.reset(layout.count);
    next_round.reset(layout.count);
    round.add(source_tile, source_bit);
    let mut distance = source.manhattan(goal) as u64;
    while !round.is_empty() {
        while let Some((tile, seeds)) = round.pop() {
            let open = tiles.open[tile];
            if seeds & open == 0 {
                continue;
            }
            budget = budget.checked_sub(1).ok_or(Declined)?;
            let toward = toward(layout.corner(tile), goal);
            let filled = fill(seeds & open, open, toward);
            if tile == goal_tile && filled & goal_bit != 0 {
                return Ok(Some(distance));
            }
            tiles.open[tile] = open & !filled;
            let mut beside = 0;
            for way in Direction::ALL {
                let (neighbour, free) = (layout.neighbour(tile, way), toward[way as usize]);
                round.add(neighbour, spill(filled & free, way) & tiles.open[neighbour]);
                next_round.add(neighbour, spill(filled & !free, way) & tiles.open[neighbour]);
                beside |= shift(filled, way);
            }
            next_round.add(tile, beside & open & !filled);
        }
        swap(round, next_round);
        distance += 2;
    }
    Ok(None)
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
