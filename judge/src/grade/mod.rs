//! Grades many submissions on the packed tests.

pub mod download;
mod factors;
pub mod feedback;
pub mod gradebook;
mod grader;
pub mod gradescope;
pub mod list;
mod row;
mod score;
pub mod table;
mod testing;

pub use factors::TimeFactor;
pub use grader::{Grader, Settings};
pub use row::{Grade, Graded, Row};
