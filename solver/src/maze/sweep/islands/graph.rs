//! The graph of the walls, and its maximum flow, which is as large as its minimum cut.

use crate::grid::reserve_empty;

pub type Wall = u8;

/// The outlines of closed-off pockets count as this one too. No cut joins them to the door's floor.
pub const AFTER: Wall = 0;
pub const BEFORE: Wall = 1;
pub const FIRST_ISLAND: Wall = 2;
/// A set of walls is one number.
const MAX_WALLS: usize = 128;
pub const MAX_ISLANDS: usize = MAX_WALLS - FIRST_ISLAND as usize;

#[derive(Clone, Copy, Default)]
pub struct Walls(u128);

impl Walls {
    #[inline(always)]
    pub fn has(self, wall: Wall) -> bool {
        self.0 >> wall & 1 == 1
    }
}

/// It has only the edges that end on an island.
#[derive(Clone, Default)]
pub struct Graph {
    walls: usize,
    /// For each pair of walls, how much more can flow from the first to the second.
    room: Vec<u32>,
    /// For each wall, those that it has room to.
    neighbours: Vec<Walls>,
    /// What the last search came to, and from where.
    reached: Walls,
    parents: Vec<Wall>,
}

impl Graph {
    pub fn reserve(&mut self) {
        reserve_empty(&mut self.room, MAX_WALLS * MAX_WALLS);
        reserve_empty(&mut self.neighbours, MAX_WALLS);
        self.parents.resize(MAX_WALLS, 0);
    }

    pub fn reset(&mut self, islands: usize) {
        self.walls = usize::from(FIRST_ISLAND) + islands;
        self.room.clear();
        self.room.resize(self.walls * self.walls, 0);
    }

    #[inline(always)]
    fn pair(&self, from: Wall, to: Wall) -> usize {
        usize::from(from) * self.walls + usize::from(to)
    }

    /// An edge between two islands is added from each of them.
    #[inline(always)]
    pub fn add_half_edge(&mut self, island: Wall, other: Wall) {
        let pair = self.pair(island, other);
        self.room[pair] += 1;
    }

    /// Adds the halves that start on the outline before the trophy. Nothing flows out of the other.
    pub fn finish(&mut self) {
        for island in FIRST_ISLAND..self.walls as Wall {
            let outward = self.pair(BEFORE, island);
            self.room[outward] = self.room[self.pair(island, BEFORE)];
        }
        self.neighbours.clear();
        self.neighbours.extend(self.room.chunks(self.walls).map(|row| {
            Walls(row.iter().rev().fold(0, |set, &room| set << 1 | u128::from(room > 0)))
        }));
    }

    pub fn edges_at(&self, wall: Wall) -> u64 {
        self.room[self.pair(wall, 0)..][..self.walls].iter().copied().map(u64::from).sum()
    }

    /// By shortest augmenting paths. Afterwards, the walls that are reached are one side of a
    /// minimum cut.
    pub fn max_flow(&mut self) -> u64 {
        let mut flow = 0;
        while self.search() {
            let mut amount = u32::MAX;
            let mut wall = AFTER;
            while wall != BEFORE {
                let parent = self.parents[usize::from(wall)];
                amount = amount.min(self.room[self.pair(parent, wall)]);
                wall = parent;
            }
            wall = AFTER;
            while wall != BEFORE {
                let parent = self.parents[usize::from(wall)];
                self.send(parent, wall, amount);
                wall = parent;
            }
            flow += u64::from(amount);
        }
        flow
    }

    fn send(&mut self, from: Wall, to: Wall, amount: u32) {
        let forward = self.pair(from, to);
        let backward = self.pair(to, from);
        self.room[forward] -= amount;
        self.room[backward] += amount;
        self.neighbours[usize::from(from)].0 &= !(u128::from(self.room[forward] == 0) << to);
        self.neighbours[usize::from(to)].0 |= 1 << from;
    }

    /// Goes breadth first from the outline before the trophy. Says whether it came to the other.
    pub fn search(&mut self) -> bool {
        let mut queue = [BEFORE; MAX_WALLS];
        let mut length = 1;
        let mut head = 0;
        self.reached = Walls(1 << BEFORE);
        while head < length && !self.reached.has(AFTER) {
            let wall = queue[head];
            head += 1;
            let mut new = self.neighbours[usize::from(wall)].0 & !self.reached.0;
            self.reached.0 |= new;
            while new != 0 {
                let next = new.trailing_zeros() as Wall;
                new &= new - 1;
                self.parents[usize::from(next)] = wall;
                queue[length] = next;
                length += 1;
            }
        }
        self.reached.has(AFTER)
    }

    pub fn reached(&self) -> Walls {
        self.reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_minimum_cut_may_lie_between_two_islands() {
        let mut graph = Graph::default();
        graph.reserve();
        graph.reset(2);
        for (island, other, cuts) in [(2, BEFORE, 5), (2, 3, 2), (3, 2, 2), (3, AFTER, 4)] {
            (0..cuts).for_each(|_| graph.add_half_edge(island, other));
        }
        graph.finish();
        assert_eq!(graph.max_flow(), 2);
        assert!(graph.reached().has(2) && !graph.reached().has(3));
    }
}
