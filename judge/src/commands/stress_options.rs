//! The arguments and the output that `stress` and `fix` share.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_base::language::Language;
use mazejudge_base::message;
use mazejudge_core::problem::input;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{LONGEST_INPUT, Record, SecondBug, TextReport};
use mazejudge_core::stress::{Budget, Report};
use mazejudge_runner::Result;
use mazejudge_runner::io::destination::{Destination, NEW_FILE};
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::{shown, write_json};
use mazejudge_runner::os::interrupt;
use serde::Serialize;

use super::language::LanguageArg;
use super::rules::{RuleArgs, seconds, unless_default};
use crate::io::picture::Picture;
use crate::status::Status;
use crate::stress::{DURATION, Trial};

#[derive(clap::Args)]
pub struct TrialArgs {
    /// Fixes the inputs; without it, one is picked and named in the report
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the failing input to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Draws the failure in this new file, FILE.svg or FILE.png
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// How long to go on looking, once every named test has had its turn
    #[arg(long, value_name = "SECONDS", default_value_t = DURATION, value_parser = seconds)]
    duration: f64,
    #[command(flatten)]
    rules: RuleArgs,
    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
    #[command(flatten)]
    language: LanguageArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ReportFormat {
    Text,
    /// One object
    Json,
}

/// All that is settled before the program is built.
pub struct Setup<'a> {
    pub trial: Trial,
    pub seed: u64,
    arguments: &'a TrialArgs,
    save: Option<Destination<'a>>,
    picture: Option<Picture<'a>>,
}

impl TrialArgs {
    pub fn set_up<P: Judged>(&self) -> Result<Setup<'_>> {
        let save = self.save.as_deref().map(Destination::new_file).transpose()?;
        let picture = self.picture.as_deref().map(|path| Picture::claim(path, false, NEW_FILE));
        let picture = picture.transpose()?;
        let rules = self.rules.rules::<P>()?;
        let language = self.language.get();
        // A spinner would write over the log.
        let progress =
            if self.rules.start_log() { ProgressBar::hidden() } else { ProgressBar::new_spinner() };
        let progress = progress.with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        let budget =
            self.rules.budget(Budget::for_one_program(Duration::from_secs_f64(self.duration)));
        let trial = Trial { rules, budget, language, progress };
        trial.say(&message!("progress-building"));
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        Ok(Setup { trial, seed, arguments: self, save, picture })
    }
}

/// What `fix` adds to the report of `stress`.
pub struct Addendum<P: Judged> {
    /// For people.
    pub text: String,
    /// The same for JSON, without the lines of source.
    pub note: String,
    pub fix: Option<String>,
    pub lines: Vec<usize>,
    pub second_bug: Option<SecondBug<P>>,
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
    pub fn repeat<P: Judged>(&self, command: &str, program: &str) -> String {
        let TrialArgs { duration, rules, language, .. } = self.arguments;
        let seed = self.seed;
        let duration = unless_default("--duration", *duration, DURATION);
        let language = unless_default("--lang", language.chosen().map_or("", Language::code), "");
        format!(
            "mazejudge {command} {} --seed {seed}{duration}{}{language}{program}",
            P::NAME,
            rules.to_words()
        )
    }

    /// Writes the files and prints the report. The report is printed even if a file fails.
    pub fn finish<P: Judged>(
        &self,
        report: &Report<P>,
        repeat: String,
        addendum: Option<Addendum<P>>,
    ) -> Result<Status> {
        self.trial.progress.finish_and_clear();
        let language = self.trial.language;
        let mut input_files = Vec::new();
        let saving = self.save_inputs(report, &mut input_files);
        let drawing = match (&self.picture, report.bugs().first()) {
            (Some(picture), Some(bug)) => picture.write(&bug.picture(), language),
            _ => Ok(()),
        };
        let printing = match self.arguments.format {
            ReportFormat::Text => self.write_text(report, &input_files, &repeat, addendum),
            ReportFormat::Json => {
                let mut record = Record::new(report, language);
                record.input_file = input_files.first().cloned().flatten();
                record.repeat = repeat;
                let notes = addendum.iter().map(|more| more.note.clone());
                record.notes.extend(notes.filter(|note| !note.is_empty()));
                let repair = addendum.map(|Addendum { fix, lines, second_bug, .. }| {
                    let second_bug = second_bug.map(|left| Record::new(&left.report, language));
                    JsonRepair { fix, lines, second_bug }
                });
                write_json(&JsonReport { record, repair }, &mut io::stdout())
            }
        };
        let status = Status::of(report.is_accepted()).reported(printing);
        saving.and(drawing).and(interrupt::check()).and(status)
    }

    fn write_text<P: Judged>(
        &self,
        report: &Report<P>,
        input_files: &[Option<String>],
        repeat: &str,
        addendum: Option<Addendum<P>>,
    ) -> io::Result<()> {
        let language = self.trial.language;
        let out = &mut anstream::stdout();
        let repair = addendum.as_ref().map(|more| more.text.as_str());
        TextReport { report, input_files, repair, language }.write(out)?;
        if let Some(left) = addendum.and_then(|more| more.second_bug) {
            let heading = language.say(&message!("fix-second-heading"));
            writeln!(out, "\n== {heading} ==\n{}", language.say(&left.introduction()))?;
            let input_files = &left
                .report
                .bugs()
                .iter()
                .map(|bug| keep_if_long(&input(&bug.example.cases, report.dialect)))
                .collect::<io::Result<Vec<_>>>()?;
            TextReport { report: &left.report, input_files, repair: None, language }.write(out)?;
        }
        writeln!(out, "\n{}", language.say(&message!("to-repeat", command = repeat)))
    }

    /// Saves the first input if that was asked for, and each that is too long to print.
    fn save_inputs<P: Judged>(
        &self,
        report: &Report<P>,
        names: &mut Vec<Option<String>>,
    ) -> Result<()> {
        for bug in report.bugs() {
            let input = input(&bug.example.cases, report.dialect);
            names.push(match &self.save {
                Some(file) if names.is_empty() => {
                    file.write_all(&input).map(|()| Some(shown(file.path)))?
                }
                _ => keep_if_long(&input).map_err(no_scratch)?,
            });
        }
        Ok(())
    }
}

/// Writes an input that is too long to print to a new temporary file, and gives its name.
fn keep_if_long(input: &str) -> io::Result<Option<String>> {
    if input.len() <= LONGEST_INPUT {
        return Ok(None);
    }
    let mut file = tempfile::Builder::new().prefix("mazejudge-").suffix(".in").tempfile()?;
    file.write_all(input.as_bytes())?;
    Ok(Some(shown(file.keep()?.1)))
}
