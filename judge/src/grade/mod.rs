//! Grades many submissions on the packed tests.

pub mod download;
mod factors;
mod feedback;
mod grader;
mod row;
mod table;

pub use factors::TimeFactor;
pub use feedback::feedback_files;
pub use grader::{Grader, Settings};
pub use row::NOT_RUN;
pub use table::{write_csv, write_json, write_text};
