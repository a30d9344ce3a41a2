//! `mazejudge grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::Budget;

use super::grade_output::{OutputArgs, Outputs, TableFormat};
use super::language::LanguageArg;
use super::puzzle::{Job, PuzzleName};
use super::rules::{JobsArg, RuleArgs};
use crate::failure::{Result, Status, failure, warn};
use crate::grade::download::{Download, Reading, Roster};
use crate::grade::gradebook::Gradebook;
use crate::grade::list::{Listed, write_list, write_list_as_json};
use crate::grade::{self, Grader, Settings, TimeFactor};
use crate::io::files::no_scratch;
use crate::io::text::shown;
use crate::os::{interrupt, scratch};
use crate::program::supervisor;

#[derive(clap::Args)]
#[command(after_help = "\
Each submission is built and run confined: it cannot read your files, write outside its scratch
folder, or use the network.

Examples:
  mazejudge grade maze submissions/
  mazejudge grade maze download.zip --list
  mazejudge grade push download.zip --seed 8231 --gradebook sheet.csv --output marks.csv --feedback reports")]
pub struct GradeClass {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// A zip or folder from Moodle, Canvas, Blackboard or Classroom 50, or one with a file or
    /// subfolder for each student; or source files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Shows who and what would be graded, and runs nothing
    #[arg(long)]
    list: bool,
    /// Says what each path holds, if that is in doubt
    #[arg(long, value_enum, value_name = "WHAT")]
    read_as: Option<Reading>,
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
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    jobs: JobsArg,
}

impl Job for GradeClass {
    fn run<P: Judged>(&self) -> Result<Status> {
        let rules = self.rules.rules::<P>()?;
        self.rules.start_log();
        if !self.unconfined && !self.list {
            check_confinement()?;
        }
        let mut gradebook = self.output.read_gradebook()?;
        let mut download = Download::read(&self.paths, &self.roster(gradebook.as_ref()))?;
        let unpaired =
            gradebook.as_mut().map(|it| it.pair(&mut download.submissions)).transpose()?;
        let unpaired = unpaired.unwrap_or_default();
        if self.list {
            return self.write_list(&download, &unpaired);
        }
        let outputs = Outputs::claim(&self.output, gradebook, &download, self.language.get())?;
        for skipped in download.skipped.iter().filter(|skipped| skipped.is_program()) {
            warn(&format!("mazejudge: {skipped}"));
        }
        for note in &unpaired {
            warn(&format!("mazejudge: {note}"));
        }

        let grader = Grader::<P>::new(Settings {
            rules,
            budget: self.rules.budget(Budget::for_one_of_many()),
            factors: self.time_factor.clone(),
            language: self.language.get(),
            seed: self.seed,
            locates: self.locate,
            unconfined: self.unconfined,
        });
        let _deferred = interrupt::defer();
        let submissions = &download.submissions;
        let progress =
            ProgressBar::new(submissions.len() as u64).with_finish(ProgressFinish::AndClear);
        let graded = grader.grade_all(submissions, self.jobs.get(), &progress);
        drop(progress);

        let status = Status::of(graded.iter().all(|it| it.row.is_accepted()));
        let not_run = graded.iter().find(|it| it.row.verdict == grade::Grade::NotRun);
        let trouble = not_run.map_or(Ok(()), |it| {
            let cause = it.row.message.as_deref().unwrap_or_default();
            Err(failure!("{} was not run: {cause}", shown(&it.row.submission)))
        });
        let written = outputs.write(graded, status);
        written.and_then(|status| interrupt::check().and(trouble).and(Ok(status)))
    }
}

impl GradeClass {
    fn roster(&self, gradebook: Option<&Gradebook>) -> Roster {
        let mut roster = gradebook.map(Gradebook::roster).unwrap_or_default();
        let is_for_one = self.output.format == TableFormat::Gradescope;
        roster.reading = self.read_as.or(is_for_one.then_some(Reading::Student)).or(roster.reading);
        roster
    }

    fn write_list(&self, download: &Download, unpaired: &[String]) -> Result<Status> {
        let language = self.language.get();
        let rows: Vec<_> = download.submissions.iter().map(|it| Listed::of(it, language)).collect();
        let out = &mut io::stdout();
        let printing = if self.output.format == TableFormat::Json {
            write_list_as_json(&rows, download, out)
        } else {
            let listing = write_list(&rows, download, out);
            listing.and_then(|()| unpaired.iter().try_for_each(|note| writeln!(out, "{note}")))
        };
        Status::of(rows.iter().all(Listed::has_program)).reported(printing)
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
