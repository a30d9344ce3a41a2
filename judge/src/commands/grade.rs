//! `mazejudge grade`.

use std::io;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::Budget;

use super::language::LanguageArg;
use super::puzzle::{Job, PuzzleName};
use super::rules::{JobsArg, RuleArgs};
use crate::failure::{Result, Status, failure, warn};
use crate::grade::download::find_submissions;
use crate::grade::{
    Grader, NOT_RUN, Settings, TimeFactor, feedback_files, write_csv, write_json, write_text,
};
use crate::io::files::{cannot_write, no_scratch};
use crate::io::folder::{check_vacant, write_folder};
use crate::io::text::shown;
use crate::os::{interrupt, scratch};
use crate::program::supervisor;

#[derive(clap::Args)]
#[command(after_help = "\
Each submission is built and run confined: it cannot read your files, write outside its scratch
folder, or use the network.

Examples:
  mazejudge grade maze submissions/
  mazejudge grade push download.zip --seed 8231 --format csv --feedback reports > grades.csv")]
pub struct Grade {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// A zip or folder from Moodle, Canvas, Blackboard or GitHub Classroom, or one with a file or
    /// subfolder for each student; or source files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fixes the tests, as for `pack`
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: RuleArgs,
    /// Multiplies the time limit for some languages, as in `py=3,java=2`
    #[arg(long, value_name = "LANGUAGE=N", value_delimiter = ',', value_parser = TimeFactor::parse)]
    time_factor: Vec<TimeFactor>,
    /// Looks for the faulty line of each wrong program, as `fix --hint` does; this is slow
    #[arg(long)]
    locate: bool,
    /// Gives each submission all your rights; only for a container or a virtual machine
    #[arg(long)]
    unconfined: bool,
    /// How to write the table
    #[arg(long, value_enum, default_value = "text")]
    format: TableFormat,
    /// Writes a report for each student into this new or empty folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    jobs: JobsArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TableFormat {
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
        if !self.unconfined {
            check_confinement()?;
        }
        self.feedback.as_deref().map_or(Ok(()), check_vacant)?;
        let submissions = find_submissions(&self.paths, |name| {
            warn(&format!("mazejudge: {} is no submission; skipped", shown(name)));
        })?;
        let factors = self.time_factor.clone();
        let language = self.language.get();
        let seed = self.seed;
        let locates = self.locate;
        let grader = Grader::<P>::new(Settings {
            rules,
            budget: self.rules.budget(Budget::for_one_of_many()),
            factors,
            language,
            seed,
            locates,
            unconfined: self.unconfined,
        });
        let _deferred = interrupt::defer();
        let progress =
            ProgressBar::new(submissions.len() as u64).with_finish(ProgressFinish::AndClear);
        let mut graded = grader.grade_all(&submissions, self.jobs.get(), &progress);
        drop(progress);

        let saving = self.feedback.as_deref().map_or(Ok(()), |folder| {
            let files = feedback_files(&mut graded, folder, language);
            write_folder(folder, &files.map_err(|error| cannot_write(folder, &error))?)
        });
        let rows: Vec<_> = graded.into_iter().map(|graded| graded.row).collect();
        let write = match self.format {
            TableFormat::Text => write_text,
            TableFormat::Csv => write_csv,
            TableFormat::Json => write_json,
        };
        let printing = write(&rows, &mut io::stdout());
        let status = Status::of(rows.iter().all(|row| row.is_accepted())).reported(printing);
        let trouble = rows.iter().find(|row| row.verdict == NOT_RUN).map_or(Ok(()), |row| {
            let cause = row.message.as_deref().unwrap_or_default();
            Err(failure!("{} was not run: {cause}", shown(&row.submission)))
        });
        saving.and(interrupt::check()).and(trouble).and(status)
    }
}

fn check_confinement() -> Result<()> {
    // The check needs scratch space, and a lack of that has another cure.
    scratch::folder().map_err(no_scratch)?;
    supervisor::check_confinement().map_err(|reason| {
        failure!(
            "nothing was graded, because programs cannot be confined here: {reason}\n  \
             hint: on Windows, use WSL 2; inside a container or a virtual machine that has nothing \
             to lose, add --unconfined"
        )
    })
}
