//! The report of a stress test, for programs.

use std::io::{self, Write};

use mazejudge_core::diagnose::Claim;
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::puzzles::Judged;
use serde::Serialize;

use super::outcome::Outcome;
use super::report::notes;

/// An endless output is cut to so many characters.
const LONGEST_OUTPUT: usize = 100_000;

#[derive(Default, Serialize)]
struct Record<'a> {
    verdict: &'static str,
    message: Option<String>,
    input: Option<&'a str>,
    input_file: Option<&'a str>,
    expected: Option<String>,
    actual: Option<String>,
    mistakes: Vec<Claim>,
    notes: Vec<String>,
    dialect: Option<&'static str>,
    cases_passed: Option<usize>,
    cpu_seconds: Option<f64>,
    memory_mb: Option<u64>,
    repeat: &'a str,
}

pub fn write_json<P: Judged>(
    outcome: &Outcome<P>,
    input_file: Option<&str>,
    repeat: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let luogu = |took_luogu: bool| took_luogu.then_some("luogu");
    let record = match outcome {
        Outcome::CompileError(errors) => {
            Record { verdict: "compile-error", message: Some(errors.clone()), ..Record::default() }
        }
        Outcome::Passed { tally, usage, misplaced, took_luogu } => Record {
            verdict: "accepted",
            notes: misplaced.iter().map(|place| place.warning()).collect(),
            dialect: luogu(*took_luogu),
            cases_passed: Some(tally.total()),
            cpu_seconds: Some(usage.cpu.as_secs_f64()),
            memory_mb: Some(usage.megabytes()),
            ..Record::default()
        },
        Outcome::Failed(failed) => {
            let (example, diagnosis) = (&failed.explanation.example, &failed.explanation.diagnosis);
            Record {
                verdict: example.symptom.verdict(),
                message: Some(example.symptom.to_string()),
                input: Some(&failed.input),
                expected: Some(expected_output(&example.cases)),
                actual: Some(example.run.stdout.chars().take(LONGEST_OUTPUT).collect()),
                mistakes: diagnosis.claims.clone(),
                notes: notes(failed)
                    .map(String::from)
                    .chain(diagnosis.pattern.iter().map(ToString::to_string))
                    .collect(),
                dialect: luogu(failed.took_luogu),
                ..Record::default()
            }
        }
    };
    serde_json::to_writer(&mut *out, &Record { input_file, repeat, ..record })?;
    writeln!(out)
}
