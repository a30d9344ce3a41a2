//! What is said of one submission.

use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::ClaimRecord;
use mazejudge_core::stress::Report;
use serde::Serialize;

pub const ACCEPTED: &str = "accepted";
/// For our own trouble, such as a missing compiler.
pub const NOT_RUN: &str = "not-run";
/// For those that an interrupt left out.
pub const NOT_GRADED: &str = "not-graded";

#[derive(Default, Serialize)]
pub struct Row {
    pub submission: String,
    pub verdict: &'static str,
    pub tests_passed: usize,
    /// Fewer than all, if it kept having to be stopped.
    pub tests_run: usize,
    pub tests: usize,
    pub first_failing_test: Option<String>,
    /// The most of any test.
    pub cpu_seconds: Option<f64>,
    pub memory_mb: Option<u64>,
    /// The first of the mistakes, if it is certain.
    pub mistake: Option<&'static str>,
    pub mistakes: Vec<ClaimRecord>,
    /// Why it was not accepted, or else a warning.
    pub message: Option<String>,
    /// What confinement refused it, as a sentence.
    pub denied: Option<String>,
    /// The share of the tests that passed, from 0 to 100, rounded down. Our own trouble gives none.
    pub score: Option<usize>,
    pub language: Option<&'static str>,
    pub seed: u64,
    pub feedback: Option<String>,
    /// The faulty lines, if they were looked for and found.
    pub lines: Vec<usize>,
}

impl Row {
    pub fn is_accepted(&self) -> bool {
        self.verdict == ACCEPTED
    }

    /// The ids of its certain mistakes, or of its suspects.
    pub fn ids(&self, certain: bool) -> Vec<&'static str> {
        let claims = self.mistakes.iter().filter(|claim| claim.certain == certain);
        claims.map(|claim| claim.id).collect()
    }
}

pub struct Graded<P: Judged> {
    pub row: Row,
    /// What the compiler or a stress test has to say of it, if it was not accepted.
    pub report: Option<Report<P>>,
    /// What the search for the faulty line found, as text.
    pub repair: Option<String>,
}
