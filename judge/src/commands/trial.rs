//! The arguments and the output that `stress` and `fix` share.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use mazejudge_core::language::Language;
use mazejudge_core::message;
use mazejudge_core::problem::input;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::{LONGEST_INPUT, Record, TextReport};
use mazejudge_core::stress::{Budget, Report};

use super::language::LanguageArg;
use super::rules::{RuleArgs, seconds};
use crate::destination::Destination;
use crate::failure::Result;
use crate::files::{no_scratch, shown};
use crate::picture::Picture;
use crate::trial::{DURATION, Trial};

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
    pub format: Format,
    #[command(flatten)]
    language: LanguageArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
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
        let advice = "name a new file";
        let save =
            self.save.as_deref().map(|path| Destination::claim(path, false, advice)).transpose()?;
        let picture =
            self.picture.as_deref().map(|path| Picture::claim(path, false, advice)).transpose()?;
        let (rules, language) = (self.rules.rules::<P>()?, self.language.get());
        // A spinner would write over the log.
        let progress =
            if self.rules.start_log() { ProgressBar::hidden() } else { ProgressBar::new_spinner() };
        let progress = progress
            .with_finish(ProgressFinish::AndClear)
            .with_message(language.say(&message!("progress-building")));
        progress.enable_steady_tick(Duration::from_millis(100));
        let budget = Budget::for_one_program(Duration::from_secs_f64(self.duration));
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        Ok(Setup {
            trial: Trial { rules, budget, language, progress },
            seed,
            arguments: self,
            save,
            picture,
        })
    }
}

impl Setup<'_> {
    /// Writes the files that were asked for, and those for inputs that are too long to print.
    pub fn save<'a, P: Judged>(&self, report: &'a Report<P>) -> (Saved<'a, P>, Result<()>) {
        self.trial.progress.finish_and_clear();
        let mut saved = Saved { report, input_files: Vec::new(), language: self.trial.language };
        let saving = report.bugs().iter().enumerate().try_for_each(|(index, bug)| {
            let input = input(&bug.example.cases, report.dialect);
            let path = match self.save.as_ref().filter(|_| index == 0) {
                Some(file) => file
                    .write(|out| out.write_all(input.as_bytes()))
                    .map(|()| self.arguments.save.clone())?,
                None => (input.len() > LONGEST_INPUT)
                    .then(|| keep(&input))
                    .transpose()
                    .map_err(no_scratch)?,
            };
            saved.input_files.push(path.map(shown));
            Ok(())
        });
        let drawing = match (&self.picture, report.bugs().first()) {
            (Some(picture), Some(bug)) => picture.write(&bug.picture(), self.trial.language),
            _ => Ok(()),
        };
        (saved, saving.and(drawing))
    }

    /// The command line that repeats the run, given its words before and after the options.
    pub fn repeat<P: Judged>(&self, command: &str, program: &str) -> String {
        let TrialArgs { duration, rules, .. } = self.arguments;
        let duration =
            if *duration == DURATION { String::new() } else { format!(" --duration {duration}") };
        format!(
            "mazejudge {command} {} --seed {}{duration}{} {program}",
            P::NAME,
            self.seed,
            rules.to_words()
        )
    }
}

/// A report whose files have been written.
pub struct Saved<'a, P: Judged> {
    report: &'a Report<P>,
    input_files: Vec<Option<String>>,
    language: Language,
}

impl<P: Judged> Saved<'_, P> {
    /// `more` goes between the report and the command that repeats it.
    pub fn write_text(&self, more: &str, repeat: String) -> io::Result<()> {
        let (Self { report, input_files, language }, mut out) = (self, anstream::stdout());
        TextReport { report, input_files, language: *language }.write(&mut out)?;
        writeln!(out, "{more}\n{}", language.say(&message!("to-repeat", command = repeat)))
    }

    pub fn record(&self, repeat: String) -> Record {
        let mut record = Record::new(self.report, self.language);
        (record.input_file, record.repeat) = (self.input_files.first().cloned().flatten(), repeat);
        record
    }
}

pub fn write_json(record: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(io::stdout(), record)?;
    writeln!(io::stdout())
}

/// Writes an input to a new file among the temporary ones.
fn keep(input: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("mazejudge-").suffix(".in").tempfile()?;
    file.write_all(input.as_bytes())?;
    Ok(file.keep()?.1)
}
