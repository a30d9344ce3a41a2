//! `mazejudge solve`.

use std::io::{self, Seek};
use std::path::PathBuf;

use mazejudge_core::problem::answer::Format;
use mazejudge_core::puzzles::Judged;
use mazejudge_runner::io::files::Input;
use mazejudge_runner::{Failure, Result};
use mazejudge_stream::{Options, Source, Stop, answer_all};

use super::language::LanguageArg;
use super::numbers::JobsArg;
use super::puzzle::{Job, PuzzleName};
use crate::io::system_input::{SystemFile, SystemPipe};
use crate::os::memory;
use crate::status::{Status, bad_input};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge solve maze input.txt
  mazegen robot | mazejudge solve robot --format json")]
pub struct Solve {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// The cases; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// How to write the answers
    #[arg(long, value_enum, default_value = "text")]
    format: AnswerFormat,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    language: LanguageArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AnswerFormat {
    /// Exactly what the judge expects
    Text,
    /// One object a line, with the verdict and the counts
    Json,
}

impl Job for Solve {
    fn run<P: Judged>(&self) -> Result<Status> {
        let format = match self.format {
            AnswerFormat::Text => Format::Text,
            AnswerFormat::Json => Format::Json,
        };
        let Input { name, bytes, file, is_terminal } = Input::open(&self.file)?;
        let jobs = if is_terminal { 1 } else { memory::jobs_with_room(self.jobs.get()) };
        let options = Options { stop_at_terminator: is_terminal, ..Options::new(format, jobs) };
        memory::exit_in_order_if_it_runs_out();
        let unread = file.as_ref().and_then(|mut file| {
            let length = file.metadata().ok().filter(|metadata| metadata.is_file())?.len();
            Some(file.stream_position().ok()?..length)
        });
        let answer = |source: Source| answer_all::<P>(source, options, io::stdout());
        let answered = match (file, unread) {
            (Some(file), Some(unread)) => answer(Source::File(&SystemFile(file), unread)),
            (file, _) => answer(Source::Pipe(&mut SystemPipe { bytes, file })),
        };
        answered.map(|_| Status::Fine).map_err(|stop| match stop {
            Stop::Input(error) => bad_input(&name, &error, self.language.get()),
            Stop::Refused { case, refusal } => {
                crate::status::refused(case, refusal, self.language.get())
            }
            Stop::Output(error) => Failure::Output(error),
        })
    }
}
