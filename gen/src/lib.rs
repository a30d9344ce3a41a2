//! Seeded generators of cases for the three puzzles of [`mazejudge_solver`].
//!
//! The same [`Options`] and seed give the same cases on every platform and in every release.
//!
//! ```
//! use mazejudge_gen::{Family, Generator, Options, Verdict};
//! use mazejudge_solver::maze::{self, Maze};
//!
//! let options = Options::new(21, 11).family(Family::Kruskal).verdict(Verdict::Equal);
//! for maze in Generator::<Maze>::new(options, 7)?.take(3) {
//!     assert_eq!(maze::Solver::new().verdict(&maze), maze::Verdict::Equal);
//!     print!("{maze}"); // In the judge's format.
//! }
//! # Ok::<(), mazejudge_gen::OptionsError>(())
//! ```

// The order of draws from the random source is part of the output. `tests/pinned.rs` guards it.

mod generator;
mod maze;
mod options;
mod push;
mod random;
mod reach;
mod robot;
mod terrain;

pub use generator::{Generate, Generator};
pub use options::{Family, Options, OptionsError, Verdict};
