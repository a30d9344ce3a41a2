//! `mazejudge fix`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use mazejudge_base::message;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::Repair;
use mazejudge_core::stress::Report;
use mazejudge_runner::io::destination::Destination;
use mazejudge_runner::io::files::cannot_read;
use mazejudge_runner::io::text::shown;
use mazejudge_runner::os::interrupt;
use mazejudge_runner::os::threads::both;
use mazejudge_runner::{Build, Confinement, Program, Result, Source, failure};

use super::puzzle::{Job, PuzzleName};
use super::rules::{JobsArg, seconds, unless_default};
use super::stress_options::{Addendum, Setup, TrialArgs};
use crate::fix::{
    Batch, Builder, EditOptions, Editable, Found, LARGEST_SOURCE, Patch, SEARCH_TIME, Search,
};
use crate::os::shell;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge fix maze solution.cpp
  mazejudge fix robot --hint solution.py
  mazejudge fix push --output fixed.cpp solution.cpp")]
pub struct Fix {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// A C, C++, Java or Python file, which is never changed
    source: PathBuf,
    /// Gives the line, and not the edit
    #[arg(long)]
    hint: bool,
    /// Writes the fixed source to this new file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How long to look for edits
    #[arg(long, value_name = "SECONDS", default_value_t = SEARCH_TIME, value_parser = seconds)]
    search_time: f64,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    trial: TrialArgs,
    /// Runs the edits with all your rights, though nobody has read them
    #[arg(long)]
    unconfined: bool,
    /// Starts a process for each run, as on systems other than Linux
    #[arg(long, hide = true)]
    no_fork: bool,
}

impl Job for Fix {
    fn run<P: Judged>(&self) -> Result<Status> {
        let output = self.output.as_deref().map(Destination::new_file).transpose()?;
        let source = Source::read(&self.source)?;
        let name = shown(&self.source);
        if source.bytes.len() > LARGEST_SOURCE {
            let limit = LARGEST_SOURCE / 1000;
            return Err(failure!(
                "{name} is over the limit of {limit} KB; `stress` can still test it"
            ));
        }
        let original = fs::read(&self.source).map_err(|error| cannot_read(&name, &error))?;
        let setup = self.trial.set_up::<P>()?;
        let _deferred = interrupt::defer();
        let (report, found) = self.test::<P>(source, &setup)?;

        let language = setup.trial.language;
        let (repair, second_bug) = found.map(|it| (it.repair, it.second_bug)).unzip();
        let mut more = Addendum {
            text: String::new(),
            note: String::new(),
            fix: None,
            lines: Vec::new(),
            second_bug: second_bug.flatten(),
        };
        let mut writing = Ok(());
        if let Some(repair) = &repair {
            more.text = repair.text(&name, self.hint, language);
            more.note = language.say_all(&repair.messages(self.hint));
            more.lines = repair.lines();
        }
        if let Some(Repair::Fixed { source, .. }) = &repair {
            let patch = Patch { original: &original, fixed: source };
            more.fix = patch.diff(&self.source.to_string_lossy()).filter(|_| !self.hint);
            if let Some(file) = output {
                let written = language.say(&message!("fix-written", file = shown(file.path)));
                writing = file.write_all(patch.file()).map(|()| more.text += &(written + "\n"));
            }
        }
        let hint = if self.hint { " --hint" } else { "" };
        let unconfined = if self.unconfined { " --unconfined" } else { "" };
        let time = unless_default("--search-time", self.search_time, SEARCH_TIME);
        let repeat = setup.repeat::<P>(
            "fix",
            &format!("{hint}{unconfined}{time}{}", shell::words([&self.source])),
        );
        writing.and(setup.finish(&report, repeat, Some(more)))
    }
}

impl Fix {
    /// Only a program that builds and fails is edited.
    fn test<P: Judged>(
        &self,
        source: Source,
        setup: &Setup,
    ) -> Result<(Report<P>, Option<Found<P>>)> {
        let trial = &setup.trial;
        let mut cases = CaseSource::new(setup.seed);
        let (build, tests) = both(
            || Program::build(source, trial.rules.limits.memory, Confinement::Off),
            || P::tests(&mut cases),
        );
        let program = match build? {
            Build::Ready(program) => program,
            Build::Failed(error) => {
                return Ok((Report::compile_error(error.errors, error.hint), None));
            }
        };

        // The test needs one core, so another builds the edits meanwhile.
        let (report, prepared) =
            both(|| trial.stress(&program, &tests, &mut cases), || self.prepare::<P>(&program));
        let report = report?;
        if report.is_accepted() {
            return Ok((report, None));
        }
        let (editable, first_batch) = prepared?;
        let without_search = |repair| Found { repair, second_bug: None };
        let found = match &editable {
            Editable::Yes(builder) => {
                let time = Duration::from_secs_f64(self.search_time);
                let search =
                    Search { builder, trial, seed: setup.seed, time, jobs: self.jobs.get() };
                search.run(&report, &tests, first_batch)?
            }
            Editable::OtherLanguage => without_search(Repair::OtherLanguage),
            Editable::Risky { line } => without_search(Repair::Risky { line: *line }),
        };
        Ok((report, Some(found)))
    }

    /// Whether the program can be edited, and its first batch if a job is free to build that.
    fn prepare<P: Judged>(&self, program: &Program) -> Result<(Editable, Option<Batch>)> {
        let options =
            EditOptions { words: P::WORDS, forks: !self.no_fork, unconfined: self.unconfined };
        let editable = Builder::for_program(program, options)?;
        let batch = match &editable {
            Editable::Yes(builder) if self.jobs.get() > 1 => {
                builder.quick(&[], false).unwrap_or_default()
            }
            _ => None,
        };
        Ok((editable, batch))
    }
}
