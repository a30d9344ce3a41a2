//! Who and what would be graded, with nothing built or run.

use std::io::{self, Write};

use mazejudge_base::language::{Language, count};
use mazejudge_runner::io::text::{shown, write_json};
use serde::Serialize;

use super::download::{Download, NoSource, Submission};
use super::table::{SkippedRecord, write_aligned};

#[derive(Serialize)]
pub struct Listed<'a> {
    submission: &'a str,
    /// The file that the program starts in, and its language.
    program: Option<String>,
    language: Option<&'static str>,
    /// Why there is none.
    message: Option<String>,
    files: Vec<String>,
}

impl<'a> Listed<'a> {
    pub fn of(submission: &'a Submission, language: Language) -> Self {
        let mut listed = Self {
            submission: &submission.name,
            program: None,
            language: None,
            message: None,
            files: submission.files(),
        };
        match submission.open() {
            Ok((source, folder)) => {
                let path = source.path.strip_prefix(folder.path()).unwrap_or(&source.path);
                listed.program = Some(path.to_string_lossy().into());
                listed.language = Some(source.toolchain.name);
            }
            Err(NoSource::Refused(why) | NoSource::Empty(why)) => {
                listed.message = Some(language.say(&why))
            }
            Err(NoSource::Failure(failure)) => listed.message = Some(failure.to_string()),
        }
        listed
    }

    pub fn has_program(&self) -> bool {
        self.program.is_some()
    }
}

pub fn write_list(rows: &[Listed], download: &Download, out: &mut dyn Write) -> io::Result<()> {
    let header = ["submission", "files", "language", "program"].map(String::from);
    let cells = |row: &Listed| {
        let program = row.program.as_ref().map(shown).or(row.message.clone());
        let language = row.language.unwrap_or_default().into();
        [shown(row.submission), row.files.len().to_string(), language, program.unwrap_or_default()]
    };
    write_aligned([header].into_iter().chain(rows.iter().map(cells)), out)?;
    let programs = rows.iter().filter(|row| row.has_program()).count();
    writeln!(out, "\n{}, {programs} with a program.", count(rows.len(), "submission"))?;
    download.skipped.iter().try_for_each(|skipped| writeln!(out, "{skipped}"))
}

pub fn write_list_as_json(
    rows: &[Listed],
    download: &Download,
    out: &mut dyn Write,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct ListRecord<'a> {
        submissions: &'a [Listed<'a>],
        skipped: Vec<SkippedRecord<'a>>,
    }
    write_json(
        &ListRecord { submissions: rows, skipped: SkippedRecord::all(&download.skipped) },
        out,
    )
}
