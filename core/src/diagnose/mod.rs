//! Names a program's mistakes from its behaviour alone.
//!
//! A wrong name is worse than none. So a mistake is certain only if it accounts for every reply
//! seen, no rival does, and the evidence had cases that could have refuted it.

mod claim;
mod diagnosis;
mod evidence;
mod general;
mod hypothesis;
mod output;
mod pattern;

pub use claim::{Claim, Grounds};
pub use diagnosis::Diagnosis;
pub use evidence::{Evidence, Observation};
pub(crate) use general::{spelling, swapped_sides, threshold};
pub use output::{Sampler, from_output};
pub use pattern::Pattern;
