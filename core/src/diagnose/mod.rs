//! Names a program's mistakes from its behaviour alone.
//!
//! Say that a maze program answered 400 cases, 130 of them wrongly. That is the [`Evidence`].
//! `hypothesis` runs the model solver with each flaw, and finds that one flaw gives all 400 answers:
//! `INF` on a second visit to a cell. No other does, so the [`Diagnosis`] has one [`Claim`],
//! `revisit-is-inf`. If no flaw had fitted, `general` would look for a limit or for swapped sides,
//! and failing that `pattern` would say what the wrong answers have in common.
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
mod twins;

pub use claim::{Claim, Grounds, Growth, RuntimeError};
pub use diagnosis::{Diagnosis, Experiments, Showing};
pub use evidence::{Evidence, Observation};
pub(crate) use general::{mixes_up_sides, slips, threshold};
pub(crate) use hypothesis::Fitting;
pub use output::{OutputReport, Sampler};
pub use pattern::Pattern;
pub(crate) use twins::{mirrored, shifted, squared};
