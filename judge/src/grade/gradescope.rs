//! One submission's result as Gradescope's `results.json`.

use std::io::{self, Write};

use mazejudge_core::language::Language;
use mazejudge_core::puzzles::Judged;
use serde::Serialize;

use super::feedback;
use super::row::{Grade, Graded, TestResult};
use crate::io::text::write_json;

#[derive(Serialize)]
struct Results<'a> {
    /// Without one, Gradescope leaves the submission for the teacher.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    output: String,
    /// Plain text, so that nothing a program prints is taken for HTML.
    output_format: &'static str,
    tests: Vec<TestRecord<'a>>,
}

#[derive(Serialize)]
struct TestRecord<'a> {
    name: &'a str,
    status: &'static str,
    output: &'static str,
}

/// `points` are what a right program gets.
pub fn write_results<P: Judged>(
    graded: &Graded<P>,
    points: f64,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let were_run = graded.row.results.iter().filter(|result| result.verdict != Grade::NotRun);
    let tests = were_run.map(|TestResult { test, verdict }| TestRecord {
        name: test,
        status: if *verdict == Grade::ACCEPTED { "passed" } else { "failed" },
        output: verdict.name(),
    });
    let results = Results {
        score: graded.row.mark(points),
        output: feedback::report(graded, None, language)?,
        output_format: "text",
        tests: tests.collect(),
    };
    write_json(&results, out)
}
