//! Whether there is any path at all, which is all that `INF` and `IMPOSIBLE` differ in.
//!
//! A flood fills one 8×8 tile at a time, and goes on with the neighbour that lies toward the goal.
//! In a roomy maze it gets there nearly in a straight line. The order only decides how soon it
//! ends: it reaches the goal, or runs dry having filled all that its source connects to.

use super::GaveUp;
use crate::tiles::{Frontier, Tiles, shift, spill};
use crate::{Direction, Point};

/// Gives up after `budget` visits to tiles. The flood blocks the cells that it fills.
#[inline(always)]
pub(super) fn connects(
    tiles: &mut Tiles,
    frontier: &mut Frontier,
    [source, goal]: [Point; 2],
    budget: usize,
) -> Result<bool, GaveUp> {
    let layout = tiles.layout;
    let ((source_tile, source_bit), (goal_tile, goal_bit)) =
        (layout.locate(source), layout.locate(goal));
    frontier.reset(layout.count);
    frontier.add(source_tile, source_bit);
    for _ in 0..budget {
        let Some((tile, seeds)) = frontier.pop() else { return Ok(false) };
        let filled = fill(seeds, tiles.open[tile]);
        if tile == goal_tile && filled & goal_bit != 0 {
            return Ok(true);
        }
        tiles.open[tile] &= !filled;
        let spills = Direction::ALL.map(|way| spill(filled, way));
        for way in worst_first(layout.corner(tile), layout.corner(goal_tile)) {
            let neighbour = layout.neighbour(tile, way);
            frontier.add(neighbour, spills[way as usize] & tiles.open[neighbour]);
        }
    }
    Err(GaveUp)
}

#[inline(always)]
fn fill(mut cells: u64, open: u64) -> u64 {
    loop {
        let before = cells;
        for way in Direction::ALL {
            cells |= shift(cells, way) & open;
        }
        if cells == before {
            return cells;
        }
    }
}

#[inline(always)]
fn worst_first(from: Point, goal: Point) -> [Direction; 4] {
    let vertical = if goal.row < from.row { Direction::North } else { Direction::South };
    let horizontal = if goal.column < from.column { Direction::West } else { Direction::East };
    let is_steep = goal.row.abs_diff(from.row) > goal.column.abs_diff(from.column);
    let (best, good) = if is_steep { (vertical, horizontal) } else { (horizontal, vertical) };
    [best.reverse(), good.reverse(), good, best]
}
