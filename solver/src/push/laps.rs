//! A lower bound on a walk round the box, with no search.
//!
//! With the box's cell, such a walk is a closed lap. The rocks on one way round the box are inside
//! it, and those on the other way are outside. So the lap crosses each straight row of moves that
//! joins an island of the one kind to an island of the other.
//!
//! ```text
//! X X X X X
//! . . . . .    The 4 moves of this corridor each have X on one side and Y on the other.
//! Y Y Y Y Y    So a lap that parts X from Y makes them all.
//! ```

use std::collections::HashMap;

use super::floor::Floor;
use crate::Direction;

#[derive(Clone, Default)]
pub(super) struct Laps {
    /// For two islands, the lower first: the rows of moves that join them.
    joins: HashMap<[u32; 2], u32>,
}

impl Laps {
    pub fn load(&mut self, floor: &Floor) {
        self.joins.clear();
        for cell in (0..floor.cell_count()).filter(|&cell| floor.is_free(cell)) {
            for way in [Direction::East, Direction::South] {
                if let Some(islands) = joined(floor, cell, way) {
                    *self.joins.entry(islands).or_default() += 1;
                }
            }
        }
    }

    /// No walk between these two sides of a box on `cell` is shorter.
    pub fn min_walks(&self, floor: &Floor, cell: usize, [from, to]: [Direction; 2]) -> u32 {
        let mut joins = 0;
        for one in floor.islands_between(cell, from, to) {
            for other in floor.islands_between(cell, to, from) {
                joins = joins.max(self.joins.get(&in_order(one, other)).copied().unwrap_or(0));
            }
        }
        // Two moves of the lap are through the box's cell.
        joins.saturating_sub(2)
    }
}

/// The islands at both ends of a row of moves, if the move from this cell is that row's leftmost.
fn joined(floor: &Floor, mut cell: usize, way: Direction) -> Option<[u32; 2]> {
    let in_the_way = |cell| floor.island_at(cell).or(floor.island_at(floor.neighbour(cell, way)));
    if in_the_way(cell).is_some() {
        return None;
    }
    let left = in_the_way(floor.neighbour(cell, way.left()))?;
    loop {
        cell = floor.neighbour(cell, way.right());
        if let Some(right) = in_the_way(cell) {
            return Some(in_order(left, right));
        }
    }
}

fn in_order(one: u32, other: u32) -> [u32; 2] {
    [one.min(other), one.max(other)]
}
