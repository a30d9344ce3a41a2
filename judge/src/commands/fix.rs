//! `mazejudge fix`.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::message;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{Record, Repair};
use mazejudge_core::stress::Report;
use serde::Serialize;

use super::puzzle::{Job, PuzzleName};
use super::rules::{JobsArg, seconds};
use super::trial::{Format, Setup, TrialArgs, write_json};
use crate::destination::Destination;
use crate::failure::{Failure, Result, Status};
use crate::files::{cannot_read, shown};
use crate::fix::{Builder, Found, LARGEST_SOURCE, Patch, SEARCH_TIME, Search};
use crate::program::{Program, Source, Unbuilt};
use crate::{interrupt, shell};

/// Finds the faulty line of your program, and a small edit that makes it pass
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge fix maze solution.cpp
  mazejudge fix robot --hint solution.py
  mazejudge fix push --output fixed.cpp solution.cpp")]
pub struct Fix {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// A C, C++ or Python file, which is never changed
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

#[derive(Serialize)]
struct FixRecord {
    #[serde(flatten)]
    stress: Record,
    fix: Option<String>,
    lines: Vec<usize>,
}

impl Job for Fix {
    fn run<P: Judged>(&self) -> Result<Status> {
        let output = self
            .output
            .as_deref()
            .map(|path| Destination::claim(path, false, "name a new file"))
            .transpose()?;
        let (source, name) = (Source::read(&self.source)?, shown(&self.source));
        if source.bytes.len() > LARGEST_SOURCE {
            return Err(Failure::Other(format!(
                "{name} is over the limit of {} KB; `stress` can still test it",
                LARGEST_SOURCE / 1000
            )));
        }
        let original = fs::read(&self.source).map_err(|error| cannot_read(&name, &error))?;
        let setup = self.trial.set_up::<P>()?;
        let _deferred = interrupt::defer();
        let (report, found) = self.test::<P>(source, &setup)?;
        let (saved, saving) = setup.save(&report);

        let (repair, language) = (found.as_ref().map(|found| &found.repair), setup.trial.language);
        let patch = found
            .as_ref()
            .and_then(|found| Some(Patch { original: &original, fixed: found.fixed.as_ref()? }));
        let writing = output
            .zip(patch.as_ref())
            .map(|(file, patch)| file.write(|out| out.write_all(&patch.file())));
        let repeat = setup.repeat::<P>("fix", &self.own_words());
        let printing = match self.trial.format {
            Format::Text => {
                let mut more = repair.map_or(String::new(), |repair| {
                    format!("\n{}", repair.text(&name, self.hint, language))
                });
                if let (Some(Ok(())), Some(path)) = (&writing, &self.output) {
                    more += &format!(
                        "{}\n",
                        language.say(&message!("fix-written", file = shown(path)))
                    );
                }
                saved.write_text(&more, repeat)
            }
            Format::Json => {
                let mut stress = saved.record(repeat);
                stress
                    .notes
                    .extend(repair.map(|repair| language.say_all(&repair.messages(self.hint))));
                let fix = patch
                    .filter(|_| !self.hint)
                    .and_then(|patch| patch.diff(&self.source.to_string_lossy()));
                write_json(&FixRecord {
                    stress,
                    fix,
                    lines: repair.map_or(Vec::new(), Repair::lines),
                })
            }
        };
        let status = if report.is_accepted() { Status::Fine } else { Status::Wrong };
        saving.and(writing.unwrap_or(Ok(()))).and(interrupt::check()).and(status.reported(printing))
    }
}

impl Fix {
    /// Only a program that builds and fails is edited.
    fn test<P: Judged>(
        &self,
        source: Source,
        Setup { trial, seed, .. }: &Setup,
    ) -> Result<(Report<P>, Option<Found>)> {
        let program = match Program::build(source, trial.rules.limits.memory) {
            Ok(program) => program,
            Err(Unbuilt::CompileError(errors, hint)) => {
                return Ok((Report::compile_error(errors, hint), None));
            }
            Err(Unbuilt::Failure(failure)) => return Err(failure),
        };
        let (builder, jobs) = (Builder::new(&program, P::WORDS, !self.no_fork), self.jobs.get());
        let (tests, report, first) = thread::scope(|scope| {
            // The test needs one core, so another builds the edits meanwhile.
            let ahead = builder
                .as_ref()
                .filter(|_| jobs > 1)
                .map(|builder| scope.spawn(|| builder.quick(&[], false)));
            let mut cases = CaseSource::new(*seed);
            let tests = P::tests(&mut cases);
            let report = trial.stress(&program, &tests, &mut cases);
            (
                tests,
                report,
                ahead.and_then(|ahead| ahead.join().expect("building does not panic").ok()?),
            )
        });
        let (report, time) = (report?, Duration::from_secs_f64(self.search_time));
        let found = match &builder {
            _ if report.is_accepted() => None,
            Some(builder) => Some(
                Search { builder, trial, seed: *seed, time, jobs }.run(&report, &tests, first)?,
            ),
            None => Some(Found { repair: Repair::OtherLanguage, fixed: None }),
        };
        Ok((report, found))
    }

    fn own_words(&self) -> String {
        let time = (self.search_time != SEARCH_TIME)
            .then(|| format!("--search-time {} ", self.search_time));
        format!(
            "{}{}{}",
            if self.hint { "--hint " } else { "" },
            time.unwrap_or_default(),
            shell::quote(self.source.as_os_str())
        )
    }
}
