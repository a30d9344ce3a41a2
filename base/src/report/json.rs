//! The report of a stress test, for programs.

use serde::Serialize;

use super::{Claim, Outcome, Report};
use crate::language::Language;
use crate::run::Verdict;

/// In characters. A longer output is endless, and its start shows what it repeats.
const LONGEST_OUTPUT: usize = 100_000;

/// The input and the outputs are those of the first mistake.
#[derive(Default, Serialize)]
pub struct Record {
    verdict: &'static str,
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slow_lines: Option<Vec<usize>>,
    input: Option<String>,
    /// The file that has the input, if one does.
    pub input_file: Option<String>,
    expected: Option<String>,
    actual: Option<String>,
    mistakes: Vec<ClaimRecord>,
    /// What a reader must know to weigh the outcome.
    pub notes: Vec<String>,
    dialect: Option<&'static str>,
    cases_passed: Option<usize>,
    cpu_seconds: Option<f64>,
    memory_mb: Option<u64>,
    /// The command that repeats the test.
    pub repeat: String,
}

/// A claim, for programs.
#[derive(Clone, Serialize)]
pub struct ClaimRecord {
    /// The mistake's id.
    pub id: &'static str,
    /// If not, it is a suspect.
    pub certain: bool,
    /// What it is, why we think so, and what to do.
    pub text: String,
    /// The lines of the source that its text quotes.
    pub lines: Vec<usize>,
    /// A small input that shows it, if there is one.
    pub input: Option<String>,
}

impl ClaimRecord {
    /// The record of one claim.
    pub fn new(claim: &Claim, input: Option<String>, language: Language) -> Self {
        let Claim { id, certain, .. } = *claim;
        Self {
            id,
            certain,
            text: language.say_all(&claim.sentences),
            lines: claim.lines.clone(),
            input,
        }
    }

    /// Those of a report, the likeliest first.
    pub fn all(report: &Report, language: Language) -> Vec<Self> {
        let records = report.bugs().iter().flat_map(|bug| {
            let input = String::from_utf8_lossy(&bug.input);
            bug.claims.iter().map(move |claim| Self::new(claim, Some(input.to_string()), language))
        });
        records.collect()
    }
}

impl Record {
    /// With no file and no command yet.
    pub fn new(report: &Report, language: Language) -> Self {
        let hotspot = report.hotspot.iter().map(|hotspot| &hotspot.sentences);
        let paragraphs = hotspot.chain(report.bugs().iter().map(|bug| &bug.pattern));
        let paragraphs =
            paragraphs.filter(|lines| !lines.is_empty()).map(|lines| language.say_all(lines));
        let shared = Self {
            mistakes: ClaimRecord::all(report, language),
            notes: report.notes.iter().map(|note| language.say(note)).chain(paragraphs).collect(),
            slow_lines: report.hotspot.as_ref().map(|hotspot| hotspot.lines.clone()),
            dialect: report.dialect,
            ..Self::default()
        };
        match &report.outcome {
            Outcome::CompileError(errors) => Self {
                verdict: Verdict::CompileError.name(),
                message: Some(errors.clone()),
                ..shared
            },
            Outcome::Passed { tally, usage } => Self {
                verdict: Verdict::Accepted.name(),
                cases_passed: Some(tally.iter().map(|(_, cases)| cases).sum()),
                cpu_seconds: Some(usage.cpu.as_secs_f64()),
                memory_mb: Some(usage.megabytes()),
                ..shared
            },
            Outcome::Failed(bugs) => {
                let bug = &bugs[0];
                Self {
                    verdict: bug.verdict.name(),
                    message: Some(language.say_all(&bug.symptom)),
                    test: bug.test.clone(),
                    input: Some(String::from_utf8_lossy(&bug.input).into()),
                    expected: Some(bug.expected.clone()),
                    actual: Some(bug.run.stdout.chars().take(LONGEST_OUTPUT).collect()),
                    ..shared
                }
            }
        }
    }
}
