//! The maze: a right-hand wall follower against the shortest path.
//!
//! The walker starts on the door, facing north, and at each step takes the first open cell of
//! right, ahead, left and behind. It succeeds on the trophy, and fails when it is back on the door.
//!
//! ```
//! use mazejudge_solver::maze::{Maze, Solver, Verdict};
//! use mazejudge_solver::{Grid, Point};
//!
//! // A hall of five cells, with the door under its middle and the trophy at its west end.
//! let door = Point::new(2, 3);
//! let grid = Grid::from_fn(7, 3, |at| at == door || at.row == 1 && (1..6).contains(&at.column));
//! let maze = Maze::new(grid, Point::new(1, 1))?;
//!
//! let outcome = Solver::new().solve(&maze);
//! assert_eq!((outcome.walked, outcome.shortest), (7, Some(3)));
//! assert_eq!(outcome.verdict(), Verdict::Longer(4));
//! # Ok::<(), mazejudge_solver::InvalidCase>(())
//! ```

mod case;
mod corridors;
mod detour;
mod exits;
mod flood;
#[cfg(feature = "internals")]
#[allow(missing_docs)]
pub(crate) mod forced;
mod methods;
mod outcome;
mod pincer;
mod probe;
mod routes;
mod shape;
mod solver;
mod stubs;
mod tiny;
mod walker;
mod wave;

pub use case::Maze;
pub use outcome::{Outcome, Verdict};
pub use solver::Solver;

/// A method ran out of the effort or the room that it was given, and another must take over.
#[derive(Debug, Clone, Copy)]
struct GaveUp;
