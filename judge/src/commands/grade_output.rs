//! Where the results of `grade` go. Each place is checked before any grading starts.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mazejudge_base::language::{Language, Message};
use mazejudge_classroom::download::{Download, Platform};
use mazejudge_classroom::feedback::{File, feedback_files};
use mazejudge_classroom::gradebook::{Decimal, Gradebook, SheetOptions};
use mazejudge_classroom::{Graded, Row, gradescope, table};
use mazejudge_runner::io::destination::Destination;
use mazejudge_runner::io::files::cannot_write;
use mazejudge_runner::io::folder::{check_vacant, write_folder};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Failure, Result, failure, warn};

use crate::status::Status;

/// The files in the feedback folder that are for the teacher.
const TABLE: &str = "grades.csv";
const MOODLE_ZIP: &str = "moodle-feedback.zip";

#[derive(clap::Args)]
pub struct OutputArgs {
    /// How to write the table
    #[arg(long, value_enum, default_value = "text")]
    pub format: TableFormat,
    /// Writes the table, or the filled gradebook, to this new file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Lets --output replace a file
    #[arg(long, requires = "output")]
    force: bool,
    /// Moodle's grading worksheet, or Canvas's or Blackboard's gradebook, to fill in
    #[arg(long, value_name = "SHEET")]
    gradebook: Option<PathBuf>,
    /// A part of the title of the assignment's column, if the gradebook has several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// The title of the gradebook's column of ids, if it is not the platform's usual one
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    id_column: Option<String>,
    /// Takes no notice of the gradebook's column with this number, from 1
    #[arg(long, value_name = "N", requires = "gradebook")]
    ignore_column: Vec<usize>,
    /// How the gradebook writes a fraction, if it does not show that itself
    #[arg(long, value_enum, value_name = "SIGN", requires = "gradebook")]
    decimal: Option<Decimal>,
    /// Replaces the marks that the gradebook has already
    #[arg(long, requires = "gradebook")]
    replace_marks: bool,
    /// The mark of a right program [default: the gradebook's maximum, or 100 for Gradescope]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,
    /// Writes a report for each student, and the table, into this new or empty folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum TableFormat {
    Text,
    /// For a spreadsheet
    Csv,
    /// One object
    Json,
    /// The results.json of one submission
    Gradescope,
}

fn points(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|points| (0.01..=1e6).contains(points))
        .ok_or("expected 0.01 to 1000000")
}

impl OutputArgs {
    /// Whether scores are to be turned into marks.
    pub fn wants_marks(&self) -> bool {
        self.gradebook.is_some() || self.points.is_some() || self.format == TableFormat::Gradescope
    }

    pub fn read_gradebook(&self) -> Result<Option<Gradebook>> {
        let options = SheetOptions {
            column: self.column.clone(),
            id_column: self.id_column.clone(),
            ignored_columns: self.ignore_column.clone(),
            decimal: self.decimal,
            points: self.points,
        };
        self.gradebook.as_deref().map(|path| Gradebook::read(path, &options)).transpose()
    }
}

/// The places, once they are known to be free.
pub struct Outputs<'a> {
    arguments: &'a OutputArgs,
    file: Option<Destination<'a>>,
    gradebook: Option<Gradebook>,
    download: &'a Download,
    language: Language,
}

impl<'a> Outputs<'a> {
    pub fn claim(
        arguments: &'a OutputArgs,
        gradebook: Option<Gradebook>,
        download: &'a Download,
        language: Language,
    ) -> Result<Self> {
        if gradebook.is_some() && arguments.output.is_none() {
            return Err(failure!("--gradebook needs --output FILE, for the filled sheet"));
        }
        let submissions = download.submissions.len();
        if arguments.format == TableFormat::Gradescope && submissions != 1 {
            return Err(failure!(
                "Gradescope's format is for one submission, and there are {submissions}"
            ));
        }
        let claim = |path| Destination::claim(path, arguments.force, "add --force to replace it");
        let file = arguments.output.as_deref().map(claim).transpose()?;
        arguments.feedback.as_deref().map_or(Ok(()), check_vacant)?;
        Ok(Self { arguments, file, gradebook, download, language })
    }

    /// The mark of a right program, if marks are wanted.
    pub fn maximum(&self) -> Option<f64> {
        let for_gradescope = (self.arguments.format == TableFormat::Gradescope).then_some(100.0);
        self.gradebook.as_ref().map(Gradebook::maximum).or(self.arguments.points).or(for_gradescope)
    }

    /// One place that fails does not keep the results from the others. The file is written last, and
    /// in place of whatever a submission has put there.
    pub fn write(
        mut self,
        mut graded: Vec<Graded>,
        mistakes: &[Message],
        status: Status,
    ) -> Result<Status> {
        let folder = self.arguments.feedback.as_deref();
        let reports = folder.map(|folder| feedback_files(&mut graded, folder, self.language));
        let formatted = self.format(&graded).map_err(Failure::Output)?;
        let rows: Vec<Row> = graded.into_iter().map(|graded| graded.row).collect();

        let feedback = folder.zip(reports).map_or(Ok(()), |(folder, reports)| {
            let files = reports.and_then(|reports| self.folder_files(reports, &rows));
            write_folder(folder, &files.map_err(|error| cannot_write(folder, &error))?)
        });
        let (saving, printing) =
            match (self.file.take().map(Destination::reclaimed), self.gradebook.take()) {
                (Some(file), Some(gradebook)) => {
                    let printing = io::stdout().write_all(&formatted);

                    (self.write_gradebook(gradebook, &rows, mistakes, &file), printing)
                }
                (Some(file), None) => {
                    (file.write_all(&formatted), table::write_text(&rows, &mut io::stdout()))
                }
                (None, _) => (Ok(()), io::stdout().write_all(&formatted)),
            };
        feedback.and(saving).and(status.reported(printing))
    }

    fn format(&self, graded: &[Graded]) -> io::Result<Vec<u8>> {
        let rows: Vec<Row> = graded.iter().map(|graded| graded.row.clone()).collect();
        let mut out = Vec::new();
        match self.arguments.format {
            TableFormat::Text => table::write_text(&rows, &mut out),
            TableFormat::Csv => table::write_csv(&rows, &mut out),
            TableFormat::Json => table::write_json(&rows, &self.download.skipped, &mut out),
            TableFormat::Gradescope => {
                gradescope::write_results(&graded[0], self.language, &mut out)
            }
        }?;
        Ok(out)
    }

    fn folder_files(&self, reports: Vec<Vec<File>>, rows: &[Row]) -> io::Result<Vec<File>> {
        let mut table = Vec::new();
        table::write_csv(rows, &mut table)?;
        let mut files = vec![(TABLE.into(), table)];
        let mut owners = self.download.submissions.iter().filter_map(|it| it.owner.as_ref());
        let is_moodles = owners.any(|owner| owner.platform == Platform::Moodle);
        let submissions = &self.download.submissions;
        match self.gradebook.as_ref().and_then(|gradebook| gradebook.moodle_ids(submissions)) {
            Some(ids) => files.push((MOODLE_ZIP.into(), moodle_zip(&ids, &reports)?)),
            None if is_moodles => warn(&format!(
                "mazejudge: {MOODLE_ZIP} needs --gradebook, since only the sheet tells whose each submission is"
            )),
            None => {}
        }
        files.extend(reports.into_iter().flatten());
        Ok(files)
    }

    fn write_gradebook(
        &self,
        mut gradebook: Gradebook,
        rows: &[Row],
        mistakes: &[Message],
        file: &Destination,
    ) -> Result<()> {
        let notes = gradebook.fill(rows, self.arguments.replace_marks, mistakes, self.language);
        let path: &Path = file.path;
        file.write_all(gradebook.to_bytes().map_err(|error| cannot_write(path, &error))?)?;
        for note in notes {
            warn(&format!("mazejudge: {note}"));
        }
        warn(&format!("mazejudge: the sheet to import is {}", shown(path)));
        Ok(())
    }
}

/// Moodle looks for the id after the first `_`, and makes no use of the name.
fn moodle_zip(ids: &[(usize, String)], reports: &[Vec<File>]) -> io::Result<Vec<u8>> {
    let mut files = Vec::new();
    for (submission, id) in ids {
        for (name, bytes) in &reports[*submission] {
            files.push((format!("Participant_{id}_assignsubmission_file_{name}"), bytes));
        }
    }
    mazejudge_runner::io::archive::zip(&files)
}
