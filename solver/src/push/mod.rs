//! Box pushing: one box to its target, with the fewest pushes and then the fewest walks.
//!
//! Of several best routes the solver always gives the same one: the one whose pushes come first in
//! the order north, south, west, east, and of those the one whose walks come first in that order.
//!
//! ```
//! use mazejudge_solver::Puzzle;
//! use mazejudge_solver::push::{Solver, Warehouse};
//!
//! let mut cases = Warehouse::reader(&b"2 5\n..BST\n...##\n"[..]);
//! let mut solver = Solver::new();
//! let route = solver.solve(cases.next_case()?.unwrap()).unwrap();
//! assert_eq!(route.to_string(), "WswwnEEE");
//! assert_eq!((route.pushes(), route.walks()), (4, 4));
//! # Ok::<(), mazejudge_solver::ReadError>(())
//! ```

mod case;
mod choice;
mod exact;
mod floor;
mod laps;
mod optimistic;
mod route;
mod search;
mod solver;
mod walks;

pub use case::Warehouse;
pub use route::{Move, Route};
pub use solver::Solver;
#[doc(hidden)]
pub use solver::{Plan, TooLong};

use crate::Direction;

/// The order that settles ties.
const TIE_ORDER: [Direction; 4] =
    [Direction::North, Direction::South, Direction::West, Direction::East];
