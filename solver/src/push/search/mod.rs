//! The searches that the optimistic method makes back from a goal, for the box and for the walker.
//! Each leaves behind, for the cells of all shortest ways, how far they are from the goal.

mod levels;
mod rounds;

pub use levels::Levels;
pub use rounds::Rounds;

use crate::simd::Simd;
use crate::{Declined, Grid, Point};

/// Who moves. The last search for each is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The box, as if the walker could get to every free side of it.
    Load,
    /// The walker, around a box that stands still.
    Walker,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trip {
    pub subject: Subject,
    pub source: Point,
    pub goal: Point,
    /// The box's cell, which the walker may not cross.
    pub load: Point,
}

pub trait Distances {
    /// Prepares for a grid, and says how many numbers its cells take.
    fn load(&mut self, grid: &Grid) -> usize;

    /// A number for a cell.
    fn cell(&self, at: Point) -> usize;

    /// The set of directions in which a cell has a free neighbour.
    fn free_ways(&self, at: Point) -> u8;

    /// The fewest moves of a trip, if they are `max` or fewer.
    fn measure(
        &mut self,
        simd: Simd,
        trip: Trip,
        max: u64,
        budget: &mut usize,
    ) -> Result<Option<u64>, Declined>;

    /// For a cell of a shortest way, `left` moves from the goal: the set of directions in which
    /// its neighbour is one move nearer.
    fn nearer_ways(&self, subject: Subject, at: Point, left: u64) -> u8;
}
