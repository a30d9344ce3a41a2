//! A report for each student, with the small failing case and its picture.

use std::collections::HashSet;
use std::io::{self, Write};

use mazejudge_core::draw::png;
use mazejudge_core::language::{Language, excerpt};
use mazejudge_core::puzzles::Judged;

use super::row::{Graded, Row};
use mazejudge_core::problem::input;
use mazejudge_core::report::TextReport;

/// Each file's name and bytes.
pub fn feedback_files<P: Judged>(
    all: &[Graded<P>],
    language: Language,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let (mut files, mut taken) = (Vec::new(), HashSet::new());
    for Graded { row, report: outcome } in all {
        let plain = file_name(&row.submission);
        let mut stems =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}-{number}")));
        // Some file systems take no notice of letter case.
        let stem =
            stems.find(|stem| taken.insert(stem.to_lowercase())).expect("numbers without end");
        let (mut report, input_name) = (Vec::new(), format!("{stem}.in"));
        write_heading(row, &mut report)?;
        if let Some(outcome) = outcome {
            writeln!(report)?;
            TextReport { report: outcome, input_files: &[Some(input_name.clone())], language }
                .write(&mut anstream::StripStream::new(&mut report))?;
        }
        if let Some(outcome) = outcome
            && let Some(bug) = outcome.bugs().first()
        {
            let mut picture = Vec::new();
            png::write(&bug.picture(), &mut picture)?;
            writeln!(report, "\nThis input is in {input_name}, and its picture in {stem}.png.")?;
            files.extend([
                (input_name, input(&bug.example.cases, outcome.dialect).into()),
                (format!("{stem}.png"), picture),
            ]);
        }
        files.push((format!("{stem}.txt"), report));
    }
    Ok(files)
}

fn write_heading(row: &Row, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "{}: {}, with {} of {} tests passed.",
        excerpt(&row.submission, 200),
        row.verdict,
        row.tests_passed,
        row.tests
    )?;
    row.first_failing_test
        .iter()
        .try_for_each(|test| writeln!(out, "The first test that fails is {test}:"))?;
    row.message.iter().try_for_each(|message| writeln!(out, "{message}"))
}

/// A name that any file system takes.
fn file_name(submission: &str) -> String {
    let safe = submission
        .chars()
        .take(50)
        .map(|c| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c });
    safe.collect::<String>().trim_start_matches('.').into()
}
