//! Grades many submissions on the packed tests.

mod feedback;
mod grader;
mod row;
mod submissions;
mod table;

pub use feedback::feedback_files;
pub use grader::Grader;
pub use submissions::find_submissions;
pub use table::{write_csv, write_json, write_text};
