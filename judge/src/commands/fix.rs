//! `mazejudge fix`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use mazejudge_base::message;
use mazejudge_base::report::Report;
use mazejudge_problem::compile_error;
use mazejudge_repair::{
    EditOptions, Editor, Found, LARGEST_SOURCE, Patch, Repair, SEARCH_TIME, with_hotspot,
};
use mazejudge_runner::io::destination::Destination;
use mazejudge_runner::io::files::cannot_read;
use mazejudge_runner::io::text::shown;
use mazejudge_runner::os::threads::both;
use mazejudge_runner::{Build, Confinement, Program, Result, Source, failure};

use super::numbers::{JobsArg, seconds, unless_default};
use super::problem::ProblemArgs;
use super::stress_options::{Addendum, Setup, TrialArgs};
use crate::os::shell;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge fix maze solution.cpp
  mazejudge fix robot --hint solution.py
  mazejudge fix push --output fixed.cpp solution.cpp
  mazejudge fix my-problem/ solution.c")]
pub struct Fix {
    #[command(flatten)]
    problem: ProblemArgs,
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
    /// Starts a process for each run, as on systems other than Linux
    #[arg(long, hide = true)]
    no_fork: bool,
}

impl Fix {
    pub fn run(&self) -> Result<Status> {
        let output = self.output.as_deref().map(Destination::new_file).transpose()?;
        let source = Source::read(&self.source)?;
        if source.bytes.len() > LARGEST_SOURCE {
            let limit = LARGEST_SOURCE / 1000;
            return Err(failure!(
                "{} is over the limit of {limit} KB; `stress` can still test it",
                source.name
            ));
        }
        let original = fs::read(&self.source).map_err(|error| cannot_read(&source.name, &error))?;
        self.trial.set_up(&self.problem, self.jobs.get(), |setup| {
            let (report, found) = self.test(&source, setup)?;
            let mut more = Addendum::default();
            let mut writing = Ok(());
            if let Some(Found { repair, second_bug }) = found {
                more.text = repair.text(&source, self.hint, setup.language);
                more.note = setup.language.say_all(&repair.messages(&source, self.hint));
                more.lines = repair.lines();
                more.second_bug = second_bug;
                if let Repair::Fixed { source: fixed, .. } = &repair {
                    let patch = Patch { original: &original, fixed };
                    more.fix = patch.diff(&self.source.to_string_lossy()).filter(|_| !self.hint);
                    if let Some(file) = output {
                        let written =
                            setup.language.say(&message!("fix-written", file = shown(file.path)));
                        writing =
                            file.write_all(patch.file()).map(|()| more.text += &(written + "\n"));
                    }
                }
            }
            writing.and(setup.finish(&report, self.repeat(setup), Some(more)))
        })
    }

    /// Only a program that builds and fails is edited.
    fn test(
        &self,
        source: &Source,
        Setup { problem, trial, .. }: &Setup,
    ) -> Result<(Report, Option<Found>)> {
        let program = match Program::build(source.clone(), trial.limits.memory, Confinement::Off)? {
            Build::Ready(program) => program,
            Build::Failed(error) => return Ok((compile_error(error), None)),
        };
        let options = EditOptions {
            hints: problem.hints(),
            forks: !self.no_fork,
            unconfined: self.trial.unconfined,
            // The test needs one core, so another can build the edits meanwhile.
            builds_ahead: trial.jobs > 1,
        };
        let (report, editor) =
            both(|| problem.stress(&program, trial), || Editor::new(&program, options));
        let report = with_hotspot(report?, &program, trial);
        if report.is_accepted() {
            return Ok((report, None));
        }
        let found =
            editor?.search(*problem, &report, trial, Duration::from_secs_f64(self.search_time))?;
        Ok((report, Some(found)))
    }

    fn repeat(&self, setup: &Setup) -> String {
        let hint = if self.hint { " --hint" } else { "" };
        let time = unless_default("--search-time", self.search_time, SEARCH_TIME);
        setup.repeat("fix", &format!("{hint}{time}{}", shell::words([&self.source])))
    }
}
