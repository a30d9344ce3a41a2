//! Fast, exact solvers for three grid puzzles from programming judges.
//!
//! | Module | Case | Question |
//! |---|---|---|
//! | [`maze`] | [`Maze`](maze::Maze) | How many steps does a right-hand wall follower waste? |
//! | [`push`] | [`Warehouse`](push::Warehouse) | How is a box best pushed to its target? |
//! | [`robot`] | [`Mission`](robot::Mission) | How few commands bring a wide robot to its goal? |
//!
//! Read cases with a [`Reader`] or build them from a [`Grid`], and hand them to the module's
//! `Solver`. Readers and solvers own their buffers: keep them, and they stop allocating.
//!
//! ```
//! use mazejudge_solver::Puzzle;
//! use mazejudge_solver::maze::{Maze, Solver, Verdict};
//!
//! let input = "4 5\n####\n#.T#\n#.##\n#..#\n#.##\n";
//! let mut mazes = Maze::reader(input.as_bytes());
//! let mut solver = Solver::new();
//! while let Some(maze) = mazes.next_case()? {
//!     assert_eq!(solver.verdict(maze), Verdict::Longer(2));
//! }
//! # Ok::<(), mazejudge_solver::ReadError>(())
//! ```

#[allow(unsafe_code)]
#[macro_use]
mod simd;

mod error;
mod geometry;
mod grid;
mod hadlock;
mod puzzle;
mod read;

// Shared with this workspace's commands. May change at any time.
#[doc(hidden)]
pub mod format;
pub mod maze;
pub mod push;
pub mod robot;

pub use error::{InvalidCase, ParseError};
pub use geometry::{Direction, Point};
pub use grid::Grid;
pub use puzzle::Puzzle;
#[doc(hidden)]
pub use read::Phrase;
pub use read::{Cases, ReadError, Reader};

/// A method does not suit a case, or has spent its budget on it. Another must take over.
#[derive(Debug, Clone, Copy)]
struct Declined;

/// Single methods and SIMD levels, for tests, fuzz targets and benches. May change at any time.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::maze::{Method, Trace};
    pub use crate::simd::Simd;
}
