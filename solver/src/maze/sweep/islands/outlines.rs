//! Walks round each island. Each step crosses a cut that has one end on the island, at the walker's
//! right hand. Its other end lies across the floor, to the left.

use super::corners::{Corners, End};
use super::graph::{AFTER, BEFORE, FIRST_ISLAND, Graph, Wall, Walls};
use crate::grid::{reserve_empty, reserve_zeroed};
use crate::maze::Maze;
use crate::{Declined, Direction, Point, Puzzle};

/// Longer outlines take longer to walk than a search does.
const MAX_STEPS_IN_WORD: usize = 32;

#[derive(Clone, Default)]
pub struct Outlines {
    /// For each step, the end at the island and the other.
    cuts: Vec<[End; 2]>,
    /// For each end, its island. All others have `AFTER`.
    walls: Vec<Wall>,
}

/// A move's cut, relative to the cell that it leaves.
#[derive(Clone, Copy)]
struct Crossing {
    /// To the next cell.
    ahead: isize,
    /// To the corner at the right hand.
    right: isize,
    /// From one corner of the cut to the next, going left.
    along: isize,
}

impl Crossing {
    /// For each heading, in a grid whose rows have this many bits.
    #[inline(always)]
    fn all(pitch: usize) -> [Self; 4] {
        let row = pitch as isize;
        [[-row, 1 - row, -1], [1, 1, -row], [row, 0, 1], [-1, -row, row]]
            .map(|[ahead, right, along]| Self { ahead, right, along })
    }

    /// The corner at the right hand, and the end at the left. Counts the corners between them.
    #[inline(always)]
    fn corners(self, cell: usize, corners: &Corners, passed: &mut usize) -> [usize; 2] {
        let right = cell.wrapping_add_signed(self.right);
        let mut left = right.wrapping_add_signed(self.along);
        while corners.is_inner(left) {
            left = left.wrapping_add_signed(self.along);
            *passed += 1;
        }
        [right, left]
    }
}

fn is_across_upright_cut(heading: Direction) -> bool {
    matches!(heading, Direction::East | Direction::West)
}

impl Outlines {
    pub fn reserve(&mut self, words: usize) {
        self.forget();
        reserve_empty(&mut self.cuts, MAX_STEPS_IN_WORD * words);
        reserve_zeroed(&mut self.walls, 2 * 64 * words);
    }

    fn forget(&mut self) {
        for [End(own), _] in self.cuts.drain(..) {
            self.walls[own as usize] = AFTER;
        }
    }

    /// The budget is in steps. Passing a corner of a cut costs a quarter of one.
    #[inline(always)]
    pub fn walk(
        &mut self,
        maze: &Maze,
        tops: &[Point],
        corners: &Corners,
        budget: usize,
    ) -> Result<(), Declined> {
        self.forget();
        let budget = budget.saturating_mul(4);
        let max_steps = MAX_STEPS_IN_WORD * maze.grid().words().len();
        let pitch = 64 * maze.grid().words_per_row();
        let crossings = Crossing::all(pitch);
        let words = maze.grid().words();
        let is_open = |cell: usize| words[cell / 64] >> (cell % 64) & 1 == 1;
        let mut spent = 0;
        for (island, top) in (FIRST_ISLAND..).zip(tops) {
            // The walker goes north, past the west side of the island's top.
            let start = (top.row * pitch + top.column - 1, Direction::North);
            let (mut cell, mut heading) = start;
            loop {
                spent += 4;
                if spent > budget || self.cuts.len() == max_steps {
                    return Err(Declined);
                }
                let crossing = crossings[heading as usize];
                let is_upright = is_across_upright_cut(heading);
                let [own, other] = crossing.corners(cell, corners, &mut spent);
                let own = End::new(own, is_upright);
                self.cuts.push([own, End::new(other, is_upright)]);
                self.walls[own.0 as usize] = island;
                cell = cell.wrapping_add_signed(crossing.ahead);
                // Branches beat a table here: the long outlines are regular, so they are predicted.
                heading = heading.right();
                while !is_open(cell.wrapping_add_signed(crossings[heading as usize].ahead)) {
                    heading = heading.left();
                }
                if (cell, heading) == start {
                    break;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn add_edges(&self, corners: &Corners, graph: &mut Graph) {
        for &[own, other] in &self.cuts {
            graph.add_half_edge(self.walls[own.0 as usize], self.wall_at(other, corners));
        }
        graph.finish();
    }

    #[inline(always)]
    fn wall_at(&self, end: End, corners: &Corners) -> Wall {
        // No end on an island is marked yet, and `AFTER` is 0.
        self.walls[end.0 as usize] + BEFORE * Wall::from(corners.is_marked(end))
    }

    /// A wall that the floor of this cell reaches to, unless the cell has no exit.
    pub fn wall_beside(&self, maze: &Maze, at: Point, corners: &Corners) -> Option<Wall> {
        let heading = Direction::each_in(maze.exits(at)).next()?;
        let pitch = 64 * maze.grid().words_per_row();
        let crossing = Crossing::all(pitch)[heading as usize];
        let [_, end] = crossing.corners(at.row * pitch + at.column, corners, &mut 0);
        Some(self.wall_at(End::new(end, is_across_upright_cut(heading)), corners))
    }

    /// Marks the ends on these islands.
    #[inline(always)]
    pub fn mark(&self, islands: Walls, corners: &mut Corners) {
        for &[own, _] in &self.cuts {
            if islands.has(self.walls[own.0 as usize]) {
                corners.mark(own);
            }
        }
    }
}
