//! Names a program's mistakes from its behaviour alone.
//!
//! Say that a maze program answered 400 cases, 130 of them wrongly. That is the [`Evidence`].
//! `hypothesis` runs the model solver with each flaw, and finds that one flaw gives all 400 answers:
//! `INF` on a second visit to a cell. No other does, so the [`Diagnosis`] has one [`Claim`],
//! `revisit-is-inf`. If no flaw had fitted, `general` would look for swapped sides, and `limits`
//! for a size where it starts to fail. Failing that, `pattern` would say what the wrong answers have in common.
//!
//! A wrong name is worse than none. So a mistake is certain only if it accounts for every reply
//! seen, no rival does, and the evidence had cases that could have refuted it.

mod claim;
mod diagnosis;
mod evidence;
#[cfg(test)]
pub(crate) mod examples;
mod general;
mod hypothesis;
mod limits;
mod output;
mod pattern;
mod twins;

pub use claim::{Claim, Clue, Grounds, Growth};
pub use diagnosis::{Diagnosis, Experiments, Showing};
pub use evidence::{Evidence, Observation};
pub(crate) use general::{mixes_up_sides, slips};
pub(crate) use hypothesis::Fitting;
pub(crate) use limits::Threshold;
pub use output::{Misprint, OutputReport, Sampler};
pub use pattern::Pattern;
pub(crate) use twins::{mirrored, shifted, squared};
