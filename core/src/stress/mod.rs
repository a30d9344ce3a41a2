//! Tests a program until it fails, names its mistake, and makes a small example of it.
//!
//! The caller runs the program, and decides when each [`Stage`] has had its time.

mod course;
mod example;
mod explain;
mod inquiry;
mod opening;
mod report;
mod rules;
mod run;
mod search;
mod session;

pub use course::stress;
pub use report::{Conclusion, Explanation, Report};
pub use rules::Rules;
pub use run::{Ending, Request, Run, Runner, Stage, Symptom, Usage};
pub use search::Tally;
pub use session::Counterexample;
