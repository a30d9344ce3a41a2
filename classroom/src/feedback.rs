//! A report for each student, with the small failing case and its picture.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use mazejudge_base::language::{Language, Message, excerpt};
use mazejudge_base::message;
use mazejudge_base::report::{Bug, Report, TextReport, write_paragraph};
use mazejudge_runner::io::text::decode;

use super::row::{Graded, Row};

/// With four bytes for each letter, this is within any file system's limit.
const LONGEST_NAME: usize = 60;

/// A file's name and bytes.
pub type File = (String, Vec<u8>);

/// The names of the files that go with a report.
pub struct Attachments {
    input: String,
    picture: String,
}

/// The files of each row. Each row is told where in the folder its report is.
pub fn feedback_files(
    all: &mut [Graded],
    folder: &Path,
    language: Language,
) -> io::Result<Vec<Vec<File>>> {
    let mut taken = HashSet::new();
    let mut files_of = |graded: &mut Graded| {
        let plain = file_name(&graded.row.submission);
        let numbered = (2..).map(|number| format!("{plain}-{number}"));
        let mut stems = [plain.clone()].into_iter().chain(numbered);
        // Some file systems take no notice of letter case.
        let stem =
            stems.find(|stem| taken.insert(stem.to_lowercase())).expect("numbers without end");
        let text_name = format!("{stem}.txt");
        let names = Attachments { input: format!("{stem}.in"), picture: format!("{stem}.png") };
        graded.row.feedback = Some(folder.join(&text_name).to_string_lossy().into());

        let mut files = vec![(text_name, report(graded, Some(&names), language)?.into())];
        if let Some(bug) = graded.report.as_ref().and_then(public_example) {
            files.push((names.input, bug.input.clone()));
            if let Some(drawing) = &bug.drawing {
                let mut picture = Vec::new();
                drawing.write_png(&mut picture)?;
                files.push((names.picture, picture));
            }
        }
        Ok(files)
    };
    all.iter_mut().map(&mut files_of).collect()
}

/// A student's report, as plain text.
pub fn report(
    graded: &Graded,
    attachments: Option<&Attachments>,
    language: Language,
) -> io::Result<String> {
    let mut text = Vec::new();
    write_report(graded, attachments, language, &mut anstream::StripStream::new(&mut text))?;
    Ok(decode(&text))
}

fn write_report(
    Graded { row, report, repair, denial }: &Graded,
    attachments: Option<&Attachments>,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let heading = |title: Message| format!("== {} ==", language.say(&title));
    let title = heading(message!("feedback-result", name = excerpt(&row.submission, 200)));
    writeln!(out, "{title}\n{}", language.say_all(&result(row)))?;
    if let Some(denial) = denial {
        writeln!(out, "{}", language.say(&denial.message()))?;
    }
    let Some(report) = report else {
        // The message of a failed test quotes its answer.
        let message =
            row.message.as_ref().filter(|_| row.first_failing_test.is_none() && denial.is_none());
        return message.map_or(Ok(()), |message| writeln!(out, "{message}"));
    };
    if report.bugs().iter().any(|bug| bug.is_secret) {
        writeln!(out, "{}", language.say(&message!("feedback-no-example")))?;
        write!(out, "{}", repair.as_deref().unwrap_or_default())?;
        let hotspot = report.hotspot.iter().map(|hotspot| &hotspot.sentences);
        let mut paragraphs = hotspot.chain(report.claims().map(|claim| &claim.sentences));
        return paragraphs.try_for_each(|sentences| write_paragraph(sentences, language, out));
    }
    writeln!(out)?;
    if let Some(bug) = public_example(report) {
        writeln!(out, "{}", heading(message!("feedback-example")))?;
        writeln!(out, "{}\n", language.say_all(&about_example(bug, attachments)))?;
    }
    let input_files = &[attachments.map(|names| names.input.clone())];
    TextReport {
        input_files,
        repair: repair.as_deref(),
        repair_leads: true,
        ..TextReport::new(report, language)
    }
    .write(out)
}

/// The first bug, if the student may see the report's examples.
fn public_example(report: &Report) -> Option<&Bug> {
    report.bugs().first().filter(|_| report.bugs().iter().all(|bug| !bug.is_secret))
}

fn about_example(bug: &Bug, attachments: Option<&Attachments>) -> Vec<Message> {
    let about = if bug.test.is_some() {
        message!("feedback-sample-about")
    } else {
        message!("feedback-example-about")
    };
    let files = attachments.map(|Attachments { input, picture }| match bug.drawing {
        Some(_) => message!("feedback-example-files", input, picture),
        None => message!("feedback-example-file", input),
    });
    [about].into_iter().chain(files).collect()
}

/// The verdict and the score, in sentences that quote nothing of the student's.
pub fn result(row: &Row) -> Vec<Message> {
    let mut sentences = vec![message!("feedback-verdict", verdict = row.verdict.name())];
    if row.never_ended {
        sentences.push(message!("feedback-never-ended"));
    } else if row.tests_run > 0 {
        sentences.push(message!("feedback-passed", passed = row.tests_passed, tests = row.tests));
    }
    sentences.extend(match row.mark.zip(row.maximum) {
        Some((mark, maximum)) => Some(score(mark, maximum)),
        None => row.score.map(|percent| score(percent as f64, 100.0)),
    });
    sentences
        .extend(row.points.map(|points| message!("feedback-points", points = points.to_string())));
    sentences.extend(row.is_constant.then(|| message!("feedback-constant")));
    sentences
        .extend(row.first_failing_test.iter().map(|test| message!("feedback-first-test", test)));
    sentences.extend(row.only_form.then(|| message!("class-only-form")));
    sentences.extend(row.form_penalty.map(|percent| message!("feedback-form-penalty", percent)));
    sentences
}

/// Each sentence that [`result`] may have after the verdict.
pub fn result_forms() -> Vec<Message> {
    vec![
        message!("feedback-never-ended"),
        message!("feedback-passed", passed = 0, tests = 0),
        score(0.0, 0.0),
        message!("feedback-points", points = 0),
        message!("feedback-constant"),
        message!("feedback-first-test", test = ""),
        message!("class-only-form"),
        message!("feedback-form-penalty", percent = 0),
    ]
}

pub fn score(mark: f64, maximum: f64) -> Message {
    message!("feedback-score", score = mark.to_string(), maximum = maximum.to_string())
}

/// A name that any file system takes. The end of a long one is kept, as an id stands there.
fn file_name(submission: &str) -> String {
    let safe = submission
        .chars()
        .skip(submission.chars().count().saturating_sub(LONGEST_NAME))
        .map(|c| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c });
    safe.collect::<String>().trim_start_matches('.').into()
}
