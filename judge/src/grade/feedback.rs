//! A report for each student, with the small failing case and its picture.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use mazejudge_core::draw::png;
use mazejudge_core::language::{Language, Message, excerpt};
use mazejudge_core::message;
use mazejudge_core::problem::input;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::TextReport;

use super::row::{Graded, Row};

/// With four bytes for each letter, this is within any file system's limit.
const LONGEST_NAME: usize = 60;

/// Each file's name and bytes. Each row is told where in the folder its report is.
pub fn feedback_files<P: Judged>(
    all: &mut [Graded<P>],
    folder: &Path,
    language: Language,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    let mut taken = HashSet::new();
    for graded in all {
        let plain = file_name(&graded.row.submission);
        let mut stems =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}-{number}")));
        // Some file systems take no notice of letter case.
        let stem =
            stems.find(|stem| taken.insert(stem.to_lowercase())).expect("numbers without end");
        let [text_name, input_name, picture_name] =
            ["txt", "in", "png"].map(|extension| format!("{stem}.{extension}"));
        graded.row.feedback = Some(folder.join(&text_name).to_string_lossy().into());
        let mut text = Vec::new();
        let plain_text = &mut anstream::StripStream::new(&mut text);
        write_report(graded, &input_name, &picture_name, language, plain_text)?;
        files.push((text_name, text));
        if let Some(report) = &graded.report
            && let Some(bug) = report.bugs().first()
        {
            let mut picture = Vec::new();
            png::write(&bug.picture(), &mut picture)?;
            files.push((input_name, input(&bug.example.cases, report.dialect).into()));
            files.push((picture_name, picture));
        }
    }
    Ok(files)
}

fn write_report<P: Judged>(
    Graded { row, report, repair }: &Graded<P>,
    input: &str,
    picture: &str,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let heading = |title: Message| format!("== {} ==", language.say(&title));
    let title = heading(message!("feedback-result", name = excerpt(&row.submission, 200)));
    writeln!(out, "{title}\n{}", language.say_all(&result(row)))?;
    let Some(report) = report else {
        return row.message.iter().try_for_each(|message| writeln!(out, "{message}"));
    };
    if let Some(denied) = &row.denied {
        writeln!(out, "{denied}")?;
    }
    writeln!(out)?;
    if !report.bugs().is_empty() {
        writeln!(out, "{}", heading(message!("feedback-example")))?;
        writeln!(out, "{}\n", language.say(&message!("feedback-example-files", input, picture)))?;
    }
    TextReport { report, input_files: &[Some(input.into())], language }.write(out)?;
    repair
        .iter()
        .try_for_each(|repair| write!(out, "\n{}\n{repair}", heading(message!("feedback-line"))))
}

fn result(row: &Row) -> Vec<Message> {
    let verdict = message!("feedback-verdict", verdict = row.verdict);
    let score = row.score.map(|score| {
        message!("feedback-score", score, passed = row.tests_passed, tests = row.tests)
    });
    let test = row.first_failing_test.as_ref().map(|test| message!("feedback-first-test", test));
    [verdict].into_iter().chain(score).chain(test).collect()
}

/// A name that any file system takes. The end of a long one is kept, as an id stands there.
fn file_name(submission: &str) -> String {
    let safe = submission
        .chars()
        .skip(submission.chars().count().saturating_sub(LONGEST_NAME))
        .map(|c| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c });
    safe.collect::<String>().trim_start_matches('.').into()
}
