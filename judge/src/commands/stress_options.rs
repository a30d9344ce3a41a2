//! The arguments and the output that `stress` and `fix` share.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_base::language::{Language, Message};
use mazejudge_base::message;
use mazejudge_base::report::{Record, Report, TextReport, is_too_long_to_print};
use mazejudge_problem::{Problem, Trial};
use mazejudge_repair::SecondBug;
use mazejudge_runner::io::destination::{Destination, NEW_FILE};
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::{shown, write_json};
use mazejudge_runner::os::interrupt;
use mazejudge_runner::{Result, failure};
use serde::Serialize;

use super::language::LanguageArg;
use super::numbers::{seconds, unless_default};
use super::problem::{Host, ProblemArgs};
use crate::io::picture::Picture;
use crate::status::Status;

/// How many seconds a stress test goes on looking, unless the user says.
pub const DURATION: f64 = 10.0;

#[derive(clap::Args)]
pub struct TrialArgs {
    /// Fixes the inputs; without it, one is picked and named in the report
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the failing input to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// For a puzzle, draws the failure in this new file, FILE.svg or FILE.png
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// How long to go on looking, once every named test has had its turn
    #[arg(long, value_name = "SECONDS", default_value_t = DURATION, value_parser = seconds)]
    duration: f64,
    /// Gives all your rights to the problem's own programs, and to the edits of `fix`
    #[arg(long)]
    pub unconfined: bool,
    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
    #[command(flatten)]
    language: LanguageArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    /// One object
    Json,
}

/// All that is settled before the program is built.
pub struct Setup<'a> {
    pub problem: &'a dyn Problem,
    pub trial: Trial<'a>,
    pub language: Language,
    arguments: &'a TrialArgs,
    problem_arguments: &'a ProblemArgs,
    progress: &'a ProgressBar,
    save: Option<Destination<'a>>,
    picture: Option<Picture<'a>>,
}

impl TrialArgs {
    /// Claims the files, opens the problem, and does the work with them.
    pub fn set_up(
        &self,
        problem: &ProblemArgs,
        jobs: usize,
        work: impl FnOnce(&Setup) -> Result<Status>,
    ) -> Result<Status> {
        let save = self.save.as_deref().map(Destination::new_file).transpose()?;
        if self.picture.is_some() && problem.puzzle().is_none() {
            return Err(failure!("only the built-in puzzles can be drawn; leave out --picture"));
        }
        let picture = self
            .picture
            .as_deref()
            .map(|path| Picture::claim(path, false, NEW_FILE))
            .transpose()?;
        let language = self.language.get();
        let has_log = problem.start_log();
        let _deferred = interrupt::defer();
        problem.open(&Host { unconfined: self.unconfined, jobs, language }, |opened| {
            // A spinner would write over the log.
            let progress = if has_log { ProgressBar::hidden() } else { ProgressBar::new_spinner() };
            let progress = &progress.with_finish(ProgressFinish::AndClear);
            progress.enable_steady_tick(Duration::from_millis(100));
            let trial = Trial {
                limits: opened.problem.limits(),
                dialect: None,
                seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
                searching: Duration::from_secs_f64(self.duration),
                is_one_of_many: false,
                quotes_source: true,
                jobs,
                progress: &|doing: &Message| progress.set_message(language.say(doing)),
            };
            (trial.progress)(&message!("progress-building"));
            work(&Setup {
                problem: opened.problem,
                trial,
                language,
                arguments: self,
                problem_arguments: problem,
                progress,
                save,
                picture,
            })
        })
    }
}

/// What `fix` adds to the report of `stress`.
#[derive(Default)]
pub struct Addendum {
    /// For people.
    pub text: String,
    /// The same for JSON, without the lines of source.
    pub note: String,
    pub fix: Option<String>,
    pub lines: Vec<usize>,
    pub second_bug: Option<SecondBug>,
}

#[derive(Serialize)]
struct JsonReport {
    #[serde(flatten)]
    record: Record,
    #[serde(flatten)]
    repair: Option<JsonRepair>,
}

#[derive(Serialize)]
struct JsonRepair {
    fix: Option<String>,
    lines: Vec<usize>,
    second_bug: Option<Record>,
}

impl Setup<'_> {
    /// The command line that repeats the run, given its words before and after the options.
    pub fn repeat(&self, command: &str, program: &str) -> String {
        let TrialArgs { duration, language, unconfined, .. } = self.arguments;
        let problem = self.problem_arguments.name();
        let rules = self.problem_arguments.to_words();
        let seed = self.trial.seed;
        let duration = unless_default("--duration", *duration, DURATION);
        let language = unless_default("--lang", language.chosen().map_or("", Language::code), "");
        let unconfined = if *unconfined { " --unconfined" } else { "" };
        format!(
            "mazejudge {command}{problem} --seed {seed}{duration}{rules}{language}{unconfined}{program}"
        )
    }

    /// Writes the files and prints the report. The report is printed even if a file fails.
    pub fn finish(
        &self,
        report: &Report,
        repeat: String,
        addendum: Option<Addendum>,
    ) -> Result<Status> {
        self.progress.finish_and_clear();
        let mut input_files = Vec::new();
        let saving = self.save_inputs(report, &mut input_files);
        let drawing =
            match (&self.picture, report.bugs().first().and_then(|bug| bug.drawing.as_deref())) {
                (Some(picture), Some(drawing)) => picture.write(drawing, self.language),
                _ => Ok(()),
            };
        let printing = match self.arguments.format {
            ReportFormat::Text => self.write_text(report, &input_files, &repeat, addendum),
            ReportFormat::Json => self.write_json(report, &input_files, repeat, addendum),
        };
        let status = Status::of(report.is_accepted()).reported(printing);
        saving.and(drawing).and(interrupt::check()).and(status)
    }

    fn write_json(
        &self,
        report: &Report,
        input_files: &[Option<String>],
        repeat: String,
        addendum: Option<Addendum>,
    ) -> io::Result<()> {
        let mut record = Record::new(report, self.language);
        record.input_file = input_files.first().cloned().flatten();
        record.repeat = repeat;
        let notes = addendum.iter().map(|more| more.note.clone());
        record.notes.extend(notes.filter(|note| !note.is_empty()));
        let repair = addendum.map(|Addendum { fix, lines, second_bug, .. }| {
            let second_bug = second_bug.map(|left| Record::new(&left.report, self.language));
            JsonRepair { fix, lines, second_bug }
        });
        write_json(&JsonReport { record, repair }, &mut io::stdout())
    }

    fn write_text(
        &self,
        report: &Report,
        input_files: &[Option<String>],
        repeat: &str,
        addendum: Option<Addendum>,
    ) -> io::Result<()> {
        let language = self.language;
        let out = &mut anstream::stdout();
        let repair = addendum.as_ref().map(|more| more.text.as_str());
        let repair_leads = addendum.as_ref().is_some_and(|more| !more.lines.is_empty());
        TextReport { report, input_files, repair, repair_leads, language }.write(out)?;
        if let Some(left) = addendum.and_then(|more| more.second_bug) {
            let heading = language.say(&message!("fix-second-heading"));
            writeln!(out, "\n== {heading} ==\n{}", language.say(&left.introduction()))?;
            let input_files: Vec<_> = left
                .report
                .bugs()
                .iter()
                .map(|bug| keep_if_long(&bug.input))
                .collect::<io::Result<_>>()?;
            TextReport { input_files: &input_files, ..TextReport::new(&left.report, language) }
                .write(out)?;
        }
        writeln!(out, "\n{}", language.say(&message!("to-repeat", command = repeat)))
    }

    /// Saves the first input if that was asked for, and each that is too long to print.
    fn save_inputs(&self, report: &Report, names: &mut Vec<Option<String>>) -> Result<()> {
        for bug in report.bugs() {
            names.push(match &self.save {
                Some(file) if names.is_empty() => {
                    file.write_all(&bug.input).map(|()| Some(shown(file.path)))?
                }
                _ => keep_if_long(&bug.input).map_err(no_scratch)?,
            });
        }
        Ok(())
    }
}

/// Writes an input that is too long to print to a new temporary file, and gives its name.
fn keep_if_long(input: &[u8]) -> io::Result<Option<String>> {
    if !is_too_long_to_print(input) {
        return Ok(None);
    }
    let mut file = tempfile::Builder::new().prefix("mazejudge-").suffix(".in").tempfile()?;
    file.write_all(input)?;
    Ok(Some(shown(file.keep()?.1)))
}
