//! What a stress test found.

use super::run::Usage;
use super::search::Tally;
use super::session::Counterexample;
use crate::check::layout::Misplaced;
use crate::diagnose::{Diagnosis, Observation};
use crate::mistakes::model::Model;
use crate::problem::Dialect;

pub struct Report<P: Model> {
    /// The format that the program was tested in.
    pub dialect: Dialect,
    pub conclusion: Conclusion<P>,
}

pub enum Conclusion<P: Model> {
    Passed { tally: Tally, usage: Usage, misplaced: Option<Misplaced> },
    Failed(Box<Explanation<P>>),
}

pub struct Explanation<P: Model> {
    pub example: Counterexample<P>,
    /// What the program made of the example's case that is to blame, and the case's index.
    pub blamed: (usize, Observation<P>),
    /// The failure as it was first found, which may show a memory error that the example does not.
    pub first_found: Vec<P>,
    pub diagnosis: Diagnosis<P>,
    pub fails_sample: bool,
    /// Whether every case that it failed is degenerate.
    pub is_degenerate: bool,
}
