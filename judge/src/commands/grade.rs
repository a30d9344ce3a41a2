//! `mazejudge grade`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_classroom::download::{Download, Reading, Roster, Submission};
use mazejudge_classroom::gradebook::Gradebook;
use mazejudge_classroom::list::{Listed, write_list, write_list_as_json};
use mazejudge_classroom::{Grade, Graded, Grader, Row, TimeFactor};
use mazejudge_problem::{Problem, Trial};
use mazejudge_runner::confine::{Policy, User};
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::shown;
use mazejudge_runner::os::{descendants, interrupt, scratch};
use mazejudge_runner::{Confinement, Result, failure, self_test, warn};

use super::grade_output::{OutputArgs, Outputs, TableFormat};
use super::investigator::Investigator;
use super::language::LanguageArg;
use super::numbers::JobsArg;
use super::problem::{Host, Opened, ProblemArgs};
use super::stress_options::DURATION;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Each submission is built and run confined: it cannot read your files, write outside its scratch
folder, or use the network.

Examples:
  mazejudge grade maze submissions/
  mazejudge grade my-problem/ submissions/
  mazejudge grade maze download.zip --list
  mazejudge grade push download.zip --seed 8231 --gradebook sheet.csv --output marks.csv --feedback reports")]
pub struct GradeClass {
    #[command(flatten)]
    problem: ProblemArgs,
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
    /// Fixes a puzzle's tests, as for `pack`; without it, one is picked and printed
    #[arg(long, value_name = "N", env = "MAZEJUDGE_SEED", hide_env_values = true)]
    seed: Option<u64>,
    /// Grades only the student with this id or name; it can be given again
    #[arg(long, value_name = "ID")]
    only: Vec<String>,
    /// What a program loses if its answers are right, and it fails only by their form
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    form_penalty: Option<usize>,

    /// Multiplies the time limit for some languages, as in `py=3,java=2`
    #[arg(long, value_name = "LANGUAGE=N", value_delimiter = ',', value_parser = TimeFactor::parse)]
    time_factor: Vec<TimeFactor>,
    /// Looks for the faulty line of each wrong program, as `fix --hint` does; this is slow
    #[arg(long)]
    locate: bool,
    /// Gives each submission all your rights; only for a container or a virtual machine
    #[arg(long)]
    unconfined: bool,
    /// Where nothing can be confined, runs each submission as this user; it needs root
    #[arg(long, value_name = "USER", conflicts_with_all = ["unconfined", "locate"])]
    fallback_user: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    jobs: JobsArg,
}

fn percent(text: &str) -> Result<usize, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|&percent| percent <= 100).ok_or("expected a whole number from 0 to 100")
}

impl GradeClass {
    pub fn run(&self) -> Result<Status> {
        self.problem.start_log();
        let confinement = self.confinement()?;
        let mut gradebook = self.output.read_gradebook()?;
        let mut download = Download::read(&self.paths, &self.roster(gradebook.as_ref()))?;
        let mut notes = Vec::from_iter(gradebook.as_ref().map(Gradebook::plan));
        if let Some(gradebook) = &mut gradebook {
            let unpaired = gradebook.pair(&mut download.submissions)?;
            notes.extend(unpaired.into_iter().filter(|_| self.only.is_empty()));
        }
        self.keep_the_chosen(&mut download, gradebook.as_mut())?;
        if self.list {
            return self.write_list(&download, &notes);
        }
        let outputs = Outputs::claim(&self.output, gradebook, &download, self.language.get())?;
        let skipped = download.skipped.iter().filter(|skipped| skipped.is_program());
        for note in notes.into_iter().chain(skipped.map(ToString::to_string)) {
            warn(&format!("mazejudge: {note}"));
        }

        let is_confined = matches!(confinement, Confinement::On { .. });
        // Run as the fallback user, a validator would be open to the submissions.
        let host =
            Host { unconfined: !is_confined, jobs: self.jobs.get(), language: self.language.get() };
        let _deferred = interrupt::defer();
        self.problem.open(&host, |opened| {
            self.check(&opened, is_confined)?;
            let graded =
                self.grade(opened.problem, &download.submissions, confinement, outputs.maximum());
            let status = Status::of(graded.iter().all(|graded| graded.row.is_accepted()));
            let trouble = graded.iter().try_for_each(|graded| check_was_run(&graded.row));
            let written = outputs.write(graded, &opened.problem.known_mistakes(), status);
            written.and_then(|status| interrupt::check().and(trouble).and(Ok(status)))
        })
    }

    fn check(&self, opened: &Opened, is_confined: bool) -> Result<()> {
        let Some(files) = opened.files else { return Ok(()) };
        if !files.has_a_scale() && self.output.wants_marks() {
            return Err(failure!(
                "nothing was graded, because the package does not say how many points a right program gets\n  \
                 hint: give its top group a `range` or a `max_score`, or read the column `points` of --format csv"
            ));
        }
        if is_confined && Policy::for_program(Path::new("")).is_readable(files.folder()) {
            return Err(failure!(
                "nothing was graded, because submissions can read {}, as it is among the system's files\n  \
                 hint: move the problem to your home folder",
                shown(files.folder())
            ));
        }
        Ok(())
    }

    fn grade(
        &self,
        problem: &dyn Problem,
        submissions: &[Submission],
        confinement: Confinement,
        maximum: Option<f64>,
    ) -> Vec<Graded> {
        let jobs = if matches!(confinement, Confinement::AsUser(_)) { 1 } else { self.jobs.get() };
        let language = self.language.get();
        let trial = Trial {
            limits: problem.limits(),
            dialect: None,
            // A folder's tests are the same for every seed.
            seed: self
                .seed
                .unwrap_or_else(|| if self.problem.puzzle().is_some() { pick_a_seed() } else { 0 }),
            searching: Duration::from_secs_f64(DURATION),
            is_one_of_many: true,
            quotes_source: true,
            jobs: 1,
            progress: &|_| {},
        };
        let investigator = &Investigator { problem, locates: self.locate, language };
        let grader = Grader {
            problem,
            trial,
            factors: &self.time_factor,
            language,
            confinement,
            maximum,
            form_penalty: self.form_penalty,
            investigator,
        };
        descendants::adopt_orphans();
        let progress =
            ProgressBar::new(submissions.len() as u64).with_finish(ProgressFinish::AndClear);
        let graded = grader.grade_all(submissions, jobs, || progress.inc(1));
        // No submission may be left to change a result.
        descendants::kill_all(scratch::cleaner_id());
        graded
    }

    fn roster(&self, gradebook: Option<&Gradebook>) -> Roster {
        let mut roster = gradebook.map(Gradebook::roster).unwrap_or_default();
        let is_for_one = self.output.format == TableFormat::Gradescope;
        roster.reading = self.read_as.or(is_for_one.then_some(Reading::Student)).or(roster.reading);
        roster
    }

    fn confinement(&self) -> Result<Confinement> {
        if self.unconfined || self.list {
            return Ok(Confinement::Off);
        }
        // The test needs scratch space, and a lack of that has another cure.
        scratch::folder().map_err(no_scratch)?;
        let confined = Confinement::On { submission: Vec::new() };
        let Err(reason) = self_test::run(&confined) else { return Ok(confined) };
        let Some(name) = &self.fallback_user else {
            return Err(failure!(
                "nothing was graded, because programs cannot be confined here: {reason}\n  \
                 hint: on Windows, use WSL 2; inside a container or a virtual machine that has \
                 nothing to lose, add --fallback-user nobody, or --unconfined"
            ));
        };
        warn(&format!(
            "mazejudge: programs run as {name}, since they cannot be confined here: {reason}"
        ));
        let as_user = User::named(name).map(Confinement::AsUser);
        as_user.and_then(|as_user| self_test::run(&as_user).map(|()| as_user)).map_err(|reason| {
            failure!("nothing was graded, because programs cannot run as {name}: {reason}")
        })
    }

    /// Applies `--only`. A sheet's ids come first, since a group's id may be a student's too.
    fn keep_the_chosen(
        &self,
        download: &mut Download,
        gradebook: Option<&mut Gradebook>,
    ) -> Result<()> {
        if self.only.is_empty() {
            return Ok(());
        }
        let all = &download.submissions;
        let mut kept = Vec::new();
        for id in &self.only {
            let theirs = match gradebook.as_ref().and_then(|gradebook| gradebook.submissions_of(id))
            {
                Some(theirs) => theirs.to_vec(),
                None => (0..all.len()).filter(|&index| all[index].is_called(id)).collect(),
            };
            if theirs.is_empty() {
                return Err(failure!(
                    "no submission has the id or name {:?}; --list shows them",
                    shown(id)
                ));
            }
            kept.extend(theirs);
        }
        kept.sort_unstable();
        kept.dedup();
        if let Some(gradebook) = gradebook {
            gradebook.keep_only(&kept);
        }
        let numbered = std::mem::take(&mut download.submissions).into_iter().enumerate();
        download.submissions =
            numbered.filter(|(index, _)| kept.contains(index)).map(|(_, kept)| kept).collect();
        download.skipped.clear();
        Ok(())
    }

    fn write_list(&self, download: &Download, notes: &[String]) -> Result<Status> {
        let language = self.language.get();
        let rows: Vec<_> = download
            .submissions
            .iter()
            .map(|submission| Listed::of(submission, language))
            .collect();
        let out = &mut io::stdout();
        let printing = if self.output.format == TableFormat::Json {
            write_list_as_json(&rows, download, out)
        } else {
            let listing = write_list(&rows, download, out);
            listing.and_then(|()| notes.iter().try_for_each(|note| writeln!(out, "{note}")))
        };
        Status::of(rows.iter().all(Listed::has_program)).reported(printing)
    }
}

fn check_was_run(row: &Row) -> Result<()> {
    if row.verdict != Grade::NotRun {
        return Ok(());
    }
    Err(failure!(
        "{} was not run: {}",
        shown(&row.submission),
        row.message.as_deref().unwrap_or_default()
    ))
}

/// Anybody can make the tests of a seed that they know, so there is no default.
fn pick_a_seed() -> u64 {
    let seed = rand::random::<u32>().into();
    warn(&format!(
        "mazejudge: the seed is {seed}; add --seed {seed} to grade on the same tests again"
    ));
    seed
}
