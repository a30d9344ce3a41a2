//! Gives the stress test a real program and a clock, and writes its report.

mod budget;
mod json;
mod outcome;
mod report;
mod trial;

pub use budget::Budget;
pub use json::write_json;
pub use outcome::Outcome;
pub use report::{LONGEST_INPUT, write_text};
pub use trial::Trial;
