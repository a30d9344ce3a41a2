//! The robot: the fewest commands for a wide robot on the lines of a grid.
//!
//! It stands on *points*: point `(r, c)` is the north-west corner of cell `(r, c)`. It fits on a
//! point only if the four cells around are free. A command takes a second, and is a quarter turn or
//! a stride of one to three points.
//!
//! ```
//! use mazejudge_solver::robot::{Command, Mission, Solver};
//! use mazejudge_solver::{Direction, Grid, Point};
//!
//! let hall = Grid::from_fn(6, 2, |_| true);
//! let mission = Mission::new(hall, Point::new(1, 1), Point::new(1, 5), Direction::North)?;
//! let mut solver = Solver::new();
//! assert_eq!(solver.solve(&mission), Some(3));
//! assert_eq!(solver.route(&mission).unwrap(), [Command::Right, Command::Go(3), Command::Go(1)]);
//! # Ok::<(), mazejudge_solver::InvalidCase>(())
//! ```

mod case;
mod dense;
mod narrow;
mod opening;
mod route;
mod solver;
mod stride;
mod tiled;
mod trailer;

pub use case::Mission;
pub use route::Command;
pub use solver::Solver;
