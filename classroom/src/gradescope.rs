//! One submission's result as Gradescope's `results.json`.

use std::io::{self, Write};

use mazejudge_base::language::Language;
use mazejudge_base::message;
use mazejudge_runner::io::text::write_json;
use serde::Serialize;

use super::feedback;
use super::row::{Grade, Graded, TestResult};

#[derive(Serialize)]
struct Results<'a> {
    /// Gradescope needs one. Where we have none it is 0, and the output says that this is no mark.
    score: f64,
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

pub fn write_results(graded: &Graded, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut output = feedback::report(graded, None, language)?;
    if graded.row.mark.is_none() {
        output = format!("{}\n\n{output}", language.say(&message!("feedback-no-mark")));
    }
    let tests = graded.row.results.iter().map(|TestResult { test, verdict }| TestRecord {
        name: test,
        status: if *verdict == Grade::ACCEPTED { "passed" } else { "failed" },
        output: verdict.name(),
    });
    let results = Results {
        score: graded.row.mark.unwrap_or(0.0),
        output,
        output_format: "text",
        tests: tests.collect(),
    };
    write_json(&results, out)
}
