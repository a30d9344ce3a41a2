//! The grades as a table, for people, spreadsheets or programs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use mazejudge_base::language::excerpt;
use mazejudge_runner::io::text::{self, decode};
use serde::Serialize;
use tabwriter::TabWriter;

use super::download::{SkipReason, Skipped};
use super::row::Row;

/// How many submissions made each certain mistake.
fn counts(rows: &[Row]) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for id in rows.iter().flat_map(|row| row.ids(true)) {
        *counts.entry(id).or_default() += 1;
    }
    counts
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub fn write_text(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let header = [
        "submission",
        "verdict",
        "passed",
        "score",
        "first failing test",
        "CPU",
        "memory",
        "mistake",
    ];
    let cells = |row: &Row| {
        let suspects = row.ids(false).into_iter().map(|id| format!("{id}?"));
        let lines = row.lines.iter().map(|line| format!("line {line}"));
        let mistakes: Vec<_> =
            row.ids(true).into_iter().map(String::from).chain(suspects).chain(lines).collect();
        [
            excerpt(&row.submission, 200),
            row.verdict.name().into(),
            format!("{}/{}", row.tests_passed, row.tests),
            match row.mark.zip(row.maximum) {
                Some((mark, maximum)) => format!("{mark}/{maximum}"),
                None => or_empty(row.score.map(|score| score as f64).or(row.points)),
            },
            or_empty(row.first_failing_test.as_ref()),
            or_empty(row.cpu_seconds.map(|seconds| format!("{seconds:.2} s"))),
            or_empty(row.memory_mb.map(|megabytes| format!("{megabytes} MB"))),
            mistakes.join(", "),
        ]
    };
    write_aligned([header.map(String::from)].into_iter().chain(rows.iter().map(cells)), out)?;
    let accepted = rows.iter().filter(|row| row.is_accepted()).count();
    writeln!(out, "\n{accepted} of {} accepted.", rows.len())?;
    let mut counts = Vec::from_iter(counts(rows));
    counts.sort_by_key(|&(_, made)| std::cmp::Reverse(made));
    counts.iter().try_for_each(|(id, made)| writeln!(out, "{made:>5}  {id}"))?;
    let notes: Vec<_> = rows.iter().flat_map(notes).collect();
    if notes.is_empty() { Ok(()) } else { writeln!(out, "\n{}", notes.join("\n")) }
}

/// Writes lines of cells in columns.
pub fn write_aligned<const COLUMNS: usize>(
    lines: impl Iterator<Item = [String; COLUMNS]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut table = TabWriter::new(Vec::new());
    for line in lines {
        writeln!(table, "{}", line.map(|cell| cell.replace('\t', " ")).join("\t"))?;
    }
    let table = table.into_inner().map_err(io::Error::other)?;
    decode(&table).lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

/// What the table does not tell, each after the submission's name.
fn notes(row: &Row) -> impl Iterator<Item = String> {
    let late = (row.late == Some(true)).then(|| "it was late".into());
    let dialect = row.dialect.filter(|_| row.has_unusual_dialect);
    let dialect = dialect.map(|name| format!("it was tested in the dialect {name}"));
    let notes = [late, dialect, why_it_failed(row)].into_iter().flatten();
    notes.map(|note| format!("{}: {note}", excerpt(&row.submission, 200)))
}

fn why_it_failed(row: &Row) -> Option<String> {
    if row.denied.is_some() {
        row.denied.clone()
    } else if row.never_ended {
        Some("it never ended on any test".into())
    } else if row.only_form {
        Some("its answers are right, and only their form is wrong".into())
    } else if row.is_constant {
        Some("a constant output passes the same tests, so they earn nothing".into())
    } else {
        let has_no_name = row.mistakes.is_empty() && row.tests_passed == 0;
        let first_line = row.message.as_ref()?.lines().next().map(String::from);
        first_line.filter(|_| row.first_failing_test.is_none() || has_no_name)
    }
}

pub fn write_csv(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    // Without the byte-order mark, Excel reads the file in the system's code page.
    write!(out, "\u{feff}")?;
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    csv.write_record(columns(&Row::default()).map(|(name, _)| name))?;
    for row in rows {
        csv.write_record(columns(row).map(|(_, cell)| cell))?;
    }
    csv.flush()
}

fn columns(row: &Row) -> [(&'static str, String); 21] {
    let lines: Vec<_> = row.lines.iter().map(usize::to_string).collect();
    [
        ("submission", as_text(&row.submission)),
        ("verdict", row.verdict.name().into()),
        ("tests_passed", row.tests_passed.to_string()),
        ("tests_run", row.tests_run.to_string()),
        ("tests", row.tests.to_string()),
        ("first_failing_test", as_text(row.first_failing_test.as_deref().unwrap_or_default())),
        ("cpu_seconds", or_empty(row.cpu_seconds)),
        ("memory_mb", or_empty(row.memory_mb)),
        ("mistake", row.ids(true).join(" ")),
        ("suspects", row.ids(false).join(" ")),
        ("message", as_text(row.message.as_deref().unwrap_or_default())),
        ("score", or_empty(row.score)),
        ("language", or_empty(row.language)),
        ("seed", row.seed.to_string()),
        ("feedback", as_text(row.feedback.as_deref().unwrap_or_default())),
        ("lines", lines.join(" ")),
        ("only_form", if row.only_form { "yes" } else { "" }.into()),
        ("late", if row.late == Some(true) { "yes" } else { "" }.into()),
        ("dialect", or_empty(row.dialect)),
        ("mark", or_empty(row.mark)),
        ("points", or_empty(row.points)),
    ]
}

/// Keeps a spreadsheet from taking someone's text for a formula. Where its lists are separated by
/// semicolons, one of those starts a cell too.
pub fn as_text(text: &str) -> String {
    let guarded = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    text.replace(char::is_control, " ").split(';').map(guarded).collect::<Vec<_>>().join(";")
}

/// A skipped file, for programs.
#[derive(Serialize)]
pub struct SkippedRecord<'a> {
    file: &'a str,
    reason: SkipReason,
}

impl<'a> SkippedRecord<'a> {
    pub fn all(skipped: &'a [Skipped]) -> Vec<Self> {
        skipped.iter().map(|it| Self { file: it.path(), reason: it.reason }).collect()
    }
}

pub fn write_json(rows: &[Row], skipped: &[Skipped], out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct ClassRecord<'a> {
        submissions: &'a [Row],
        mistakes: BTreeMap<&'static str, usize>,
        skipped: Vec<SkippedRecord<'a>>,
    }
    text::write_json(
        &ClassRecord {
            submissions: rows,
            mistakes: counts(rows),
            skipped: SkippedRecord::all(skipped),
        },
        out,
    )
}
