//! What is said of one submission.

use mazejudge_base::language::Message;
use mazejudge_base::report::{ClaimRecord, Report};
use mazejudge_base::run::{Denial, Verdict};
use serde::{Serialize, Serializer};

/// What became of a submission, or of one test.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Grade {
    Judged(Verdict),
    /// No program was found among the files.
    NoSource,
    /// For our own trouble, such as a missing compiler.
    #[default]
    NotRun,
    /// An interrupt came first.
    NotGraded,
}

impl Grade {
    pub const ACCEPTED: Self = Self::Judged(Verdict::Accepted);

    pub fn name(self) -> &'static str {
        match self {
            Self::Judged(verdict) => verdict.name(),
            Self::NoSource => "no-source",
            Self::NotRun => "not-run",
            Self::NotGraded => "not-graded",
        }
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Clone, Serialize)]
pub struct TestResult {
    pub test: String,
    pub verdict: Grade,
}

#[derive(Clone, Default, Serialize)]
pub struct Row {
    pub submission: String,
    pub verdict: Grade,
    pub tests_passed: usize,
    /// Fewer than all, if a group of tests stops at its first error.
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
    /// From 0 to 100. A doubt or trouble of ours gives none.
    pub score: Option<usize>,
    pub language: Option<&'static str>,
    pub seed: u64,
    pub feedback: Option<String>,
    /// The faulty lines, if they were looked for and found.
    pub lines: Vec<usize>,
    /// Whether it fails only for the form of its input or output, with every answer right.
    pub only_form: bool,
    /// Its files, by their paths in the download.
    pub files: Vec<String>,
    pub results: Vec<TestResult>,
    /// `None` if neither the download nor a sheet tells.
    pub late: Option<bool>,
    /// The format that it was tested in, if there are several.
    pub dialect: Option<&'static str>,
    /// The score, scaled to the maximum.
    pub mark: Option<f64>,
    /// What a package's groups give, if it is scored by them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// The score before it is rounded down.
    #[serde(skip)]
    pub percent: Option<f64>,
    /// A sentence for each certain mistake.
    #[serde(skip)]
    pub namings: Vec<Message>,
    #[serde(skip)]
    pub maximum: Option<f64>,
    /// The percentage that was taken off for its form, if that gave the score.
    #[serde(skip)]
    pub form_penalty: Option<usize>,
    /// Whether a constant output would pass the same tests.
    #[serde(skip)]
    pub is_constant: bool,
    #[serde(skip)]
    pub never_ended: bool,
    #[serde(skip)]
    pub has_unusual_dialect: bool,
}

impl Row {
    /// Sets the score, and the mark if there is a maximum. Both are rounded down.
    pub fn give(&mut self, percent: f64) {
        // The small addition undoes the error of a product such as 100 × 0.29.
        const SLACK: f64 = 1e-6;
        self.percent = Some(percent);
        self.score = Some((percent + SLACK) as usize);
        self.mark = self.maximum.map(|maximum| match self.score {
            Some(100) => maximum,
            _ => (percent * maximum + SLACK).floor() / 100.0,
        });
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Grade::ACCEPTED
    }

    /// The ids of its certain mistakes, or of its suspects.
    pub fn ids(&self, certain: bool) -> Vec<&'static str> {
        let claims = self.mistakes.iter().filter(|claim| claim.certain == certain);
        claims.map(|claim| claim.id).collect()
    }
}

pub struct Graded {
    pub row: Row,
    /// What the compiler or a stress test has to say of it, if it was not accepted.
    pub report: Option<Report>,
    /// What the search for the faulty line found, as text.
    pub repair: Option<String>,

    /// What the student is told of what confinement refused.
    pub denial: Option<Denial>,
}

impl Graded {
    pub fn new(row: Row) -> Self {
        Self { row, report: None, repair: None, denial: None }
    }
}
