//! `mazejudge grade`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_core::puzzles::Judged;

use super::language::LanguageArg;
use super::puzzle::{Job, PuzzleName};
use super::rules::RuleArgs;
use crate::failure::{Result, Status};
use crate::files::{cannot_write, shown};
use crate::grade::{Grader, feedback_files, find_submissions, write_csv, write_json, write_text};
use crate::interrupt;
use crate::pack::{check_vacant, write_folder};

/// Builds and grades many submissions, and names their mistakes
#[derive(clap::Args)]
#[command(after_help = "\
This is no sandbox: each submission runs with all your rights. Grade code that you do not trust
in a container or a virtual machine.

Examples:
  mazejudge grade maze submissions/
  mazejudge grade push submissions/ --seed 8231 --format csv --feedback reports > grades.csv")]
pub struct Grade {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// Source files, or folders with one file or one subfolder for each student
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fixes the tests, as for `pack`
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: RuleArgs,
    /// How to write the table
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Writes a report for each student into this new or empty folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
    /// How many submissions to grade at once [default: all cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    /// For a spreadsheet
    Csv,
    /// One object
    Json,
}

impl Job for Grade {
    fn run<P: Judged>(&self) -> Result<Status> {
        let rules = self.rules.rules::<P>()?;
        self.rules.start_log();
        self.feedback.as_deref().map_or(Ok(()), check_vacant)?;
        // Grading goes on whether or not the note can be given.
        let submissions = find_submissions(&self.paths, |path| {
            drop(writeln!(io::stderr(), "mazejudge: {} is no submission; skipped", shown(path)))
        })?;
        let jobs =
            self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        let grader = Grader::<P>::new(rules, self.language.get(), self.seed);
        let _deferred = interrupt::defer();
        let graded = grader.grade_all(
            &submissions,
            jobs,
            &ProgressBar::new(submissions.len() as u64).with_finish(ProgressFinish::AndClear),
        );

        let saving = self.feedback.as_deref().map_or(Ok(()), |folder| {
            write_folder(
                folder,
                &feedback_files(&graded, self.language.get())
                    .map_err(|error| cannot_write(folder, &error))?,
            )
        });
        let rows: Vec<_> = graded.into_iter().map(|graded| graded.row).collect();
        let write = match self.format {
            Format::Text => write_text,
            Format::Csv => write_csv,
            Format::Json => write_json,
        };
        let printing = write(&rows, &mut io::stdout());
        let status =
            if rows.iter().all(|row| row.is_accepted()) { Status::Fine } else { Status::Wrong };
        saving.and(interrupt::check()).and(status.reported(printing))
    }
}
