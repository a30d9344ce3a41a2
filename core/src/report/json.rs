//! The report of a stress test, for programs.

use mazejudge_base::language::Language;
use mazejudge_base::run::Verdict;
use serde::Serialize;

use crate::diagnose::{Claim, Clue};
use crate::mistakes::model::Model;
use crate::problem::answer::expected_output;
use crate::problem::input;
use crate::stress::{Outcome, Report};

/// In characters. A longer output is endless, and its start shows what it repeats.
const LONGEST_OUTPUT: usize = 100_000;

/// The input and the outputs are those of the first mistake.
#[derive(Default, Serialize)]
pub struct Record {
    verdict: &'static str,
    message: Option<String>,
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
    pub fn new<P: Model>(claim: &Claim, input: Option<String>, language: Language) -> Self {
        let text = language.say_all(&claim.messages(P::NAME));
        let lines = claim.clue.iter().flat_map(Clue::line_numbers).collect();
        Self { id: claim.mistake.id(), certain: claim.certain, text, lines, input }
    }

    /// Those of a report, the likeliest first.
    pub fn all<P: Model>(report: &Report<P>, language: Language) -> Vec<Self> {
        let records = report.bugs().iter().flat_map(|bug| {
            let input = Some(input(&bug.example.cases, report.dialect));
            bug.claims.iter().map(move |claim| Self::new::<P>(claim, input.clone(), language))
        });
        records.collect()
    }
}

impl Record {
    /// With no file and no command yet.
    pub fn new<P: Model>(report: &Report<P>, language: Language) -> Self {
        let patterns = report.bugs().iter().filter_map(|bug| bug.pattern.as_ref());
        let patterns = patterns.map(|pattern| language.say_all(&pattern.messages()));
        let shared = Self {
            mistakes: ClaimRecord::all(report, language),
            notes: report.notes.iter().map(|note| language.say(note)).chain(patterns).collect(),
            dialect: report.took_luogu.then(|| report.dialect.name()),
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
                cases_passed: Some(tally.total()),
                cpu_seconds: Some(usage.cpu.as_secs_f64()),
                memory_mb: Some(usage.megabytes()),
                ..shared
            },
            Outcome::Failed(bugs) => {
                let example = &bugs[0].example;
                Self {
                    verdict: example.symptom.verdict().name(),
                    message: Some(language.say_all(&example.symptom.messages::<P>())),
                    input: Some(input(&example.cases, report.dialect)),
                    expected: Some(expected_output(&example.cases)),
                    actual: Some(example.run.stdout.chars().take(LONGEST_OUTPUT).collect()),
                    ..shared
                }
            }
        }
    }
}
