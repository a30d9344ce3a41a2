//! Naive solvers, written to be obviously right.
//!
//! Each module stands alone, has its own parser and shares no code with the fast solvers that are
//! tested against it. They trust their input and panic if it is not in the judge's format.
//!
//! ```
//! assert_eq!(mazejudge_reference::maze::answers("3 3\n###\n#T#\n#.#\n"), "IGUAL\n");
//! ```

pub mod maze;
pub mod push;
pub mod robot;

/// The text of the [`maze`] module. With a `main` added, it is a whole program.
pub const MAZE_SOURCE: &str = include_str!("maze.rs");
/// The text of the [`push`] module. With a `main` added, it is a whole program.
pub const PUSH_SOURCE: &str = include_str!("push.rs");
/// The text of the [`robot`] module. With a `main` added, it is a whole program.
pub const ROBOT_SOURCE: &str = include_str!("robot.rs");
