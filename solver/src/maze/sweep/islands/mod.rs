//! Stage 6: the shortest path among islands, as a minimum cut in a tiny graph.
//!
//! The graph's nodes are the walls: the outline *before* the trophy, the outline *after* it, and
//! each island. Each of the sweep's cuts is an edge between the walls at its two ends.
//!
//! ```text
//! a a a a a a b b    A path has the island i on its right, with b, or on its left, with a.
//! a . . . . T . b    Either way 6 cuts join the two sides, and the path crosses them all.
//! a . . i i . . b
//! a . . . . . . b
//! a a . b b b b b
//! ```
//!
//! Every path parts the walls into two sides, and crosses each cut whose ends lie on different
//! sides. So no path is shorter than the graph's minimum cut. We know no proof that one is always as
//! short, so the [`certificate`] builds one, and the stage declines if it cannot.
//!
//! | Module | Its job |
//! |---|---|
//! | [`corners`] | holds the ends of the cuts as planes of bits |
//! | [`outlines`] | walks round each island, to find the cuts that end on it |
//! | [`graph`] | finds the minimum cut |

mod certificate;
mod corners;
mod graph;
mod outlines;

use certificate::Certificate;
pub use corners::Corners;
pub use graph::MAX_ISLANDS;
use graph::{AFTER, BEFORE, Graph};
use outlines::Outlines;

use crate::maze::Maze;
use crate::simd::Simd;
use crate::{Declined, Grid, Point, Puzzle};

/// The planes and the table of a larger maze would take more memory than all other methods do.
const MAX_WORDS: usize = 4_096 * 4_096 / 64;

#[derive(Clone, Default)]
pub struct Islands {
    /// The sweep marks here the ends that the walker has crossed.
    pub corners: Corners,
    /// The north-west cell of each island's top row.
    pub tops: Vec<Point>,
    outlines: Outlines,
    graph: Graph,
    certificate: Certificate,
}

impl Islands {
    pub fn reserve(&mut self, grid: &Grid) {
        let words = grid.words().len().min(MAX_WORDS);
        self.corners.reserve(words);
        crate::grid::reserve_empty(&mut self.tops, MAX_ISLANDS);
        self.outlines.reserve(words);
        self.graph.reserve();
        self.certificate.reserve(words);
    }

    pub fn has_room(grid: &Grid, islands: usize) -> bool {
        grid.words().len() <= MAX_WORDS && islands <= MAX_ISLANDS
    }

    /// `crossed_once` counts the cuts that have just one end before the trophy.
    #[inline(always)]
    pub fn shortest(
        &mut self,
        simd: Simd,
        maze: &Maze,
        crossed_once: u64,
        budget: usize,
    ) -> Result<u64, Declined> {
        self.build_graph(maze, budget)?;
        let between_outlines = crossed_once - self.graph.edges_at(BEFORE);
        let bound = between_outlines + self.graph.max_flow();
        if self.corners.has_inner() {
            self.outlines.mark(self.graph.reached(), &mut self.corners);
            self.certificate.check(simd, maze.grid(), &self.corners, bound)?;
        }
        Ok(bound)
    }

    /// Whether the trophy is in the door's piece of floor. All of that piece's outline must be marked.
    #[inline(always)]
    pub fn has_path(&mut self, maze: &Maze, budget: usize) -> Result<bool, Declined> {
        self.build_graph(maze, budget)?;
        self.graph.search();
        let wall = self.outlines.wall_beside(maze, maze.trophy(), &self.corners);
        Ok(wall.is_some_and(|wall| wall != AFTER && self.graph.reached().has(wall)))
    }

    #[inline(always)]
    fn build_graph(&mut self, maze: &Maze, budget: usize) -> Result<(), Declined> {
        self.corners.find_inner(maze.grid());
        self.outlines.walk(maze, &self.tops, &self.corners, budget)?;
        self.graph.reset(self.tops.len());
        self.outlines.add_edges(&self.corners, &mut self.graph);
        Ok(())
    }
}
