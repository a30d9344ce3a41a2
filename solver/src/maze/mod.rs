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

mod batch;
mod budgets;
mod case;
mod corridors;
mod exits;
#[cfg(feature = "internals")]
mod forced;
mod known;
mod lattice;
mod method;
mod outcome;
mod path;
mod plan;
mod queue;
mod routes;
mod runner;
mod shape;
mod skeleton;
mod solver;
mod stubs;
mod sweep;
mod tour;
mod walk;
mod walker;

pub use case::Maze;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use method::{Method, Trace};
pub use outcome::{Outcome, Verdict};
pub use queue::{Answer, Queue};
pub use solver::Solver;
