//! Grades a class on any [`Problem`](mazejudge_problem::Problem): from the download to the gradebook.
//!
//! It knows no puzzle, and has **no stable API**.

#![expect(
    missing_docs,
    reason = "only the command uses it, and a name that says enough has no comment"
)]

pub mod download;
mod factors;
pub mod feedback;
pub mod gradebook;
mod grader;
pub mod gradescope;
pub mod list;
mod row;
pub mod table;

pub use factors::TimeFactor;
pub use grader::{Grader, Investigate, Located};
pub use row::{Grade, Graded, Row};

mazejudge_base::messages!();
