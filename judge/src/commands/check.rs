//! `mazejudge check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mazejudge_core::check::Checker;
use mazejudge_core::diagnose::{Sampler, from_output};
use mazejudge_core::layout::misplaced;
use mazejudge_core::prose::count;
use mazejudge_core::puzzles::Judged;

use super::puzzle::{Job, PuzzleName};
use crate::failure::{Failure, Result, Status};
use crate::files::{Input, bad_input, shown};

/// Judges a program's output, and says why it is wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge check push input.txt my-output.txt
  ./my-solution < input.txt | mazejudge check maze input.txt -
  oj test --judge-command 'mazejudge check push'")]
pub struct Check {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// The cases; any one of the files may be `-`, standard input
    input: PathBuf,
    /// The output to judge
    output: PathBuf,
    /// The jury's output, which is judged too
    answer: Option<PathBuf>,
    /// Of several best push routes, accepts only the one that `solve` prints
    #[arg(long)]
    canonical: bool,
    /// Rejects a layout that a judge calls Presentation Error
    #[arg(long)]
    exact: bool,
}

impl Job for Check {
    fn run<P: Judged>(&self) -> Result<Status> {
        let paths = [&self.input, &self.output].into_iter().chain(&self.answer);
        if paths.filter(|&path| path == Path::new("-")).count() > 1 {
            return Err(Failure::Other("only one of the files can be standard input".into()));
        }
        let input = Input::open(&self.input)?;
        let output = Input::open(&self.output)?.into_text()?;
        let answer =
            self.answer.as_deref().map(|path| Input::open(path)?.into_text()).transpose()?;

        let mut checker = Checker::<P>::new(&output, self.canonical);
        let mut jury = answer.as_deref().map(|answer| Checker::<P>::new(answer, self.canonical));
        let mut sampler = Sampler::default();
        let mut reader = P::reader(input.bytes).stop_at_terminator(input.is_terminal);
        while let Some(case) = reader.next_case().map_err(|error| bad_input(&input.name, &error))? {
            checker.next_case(case);
            sampler.offer(case);
            jury.iter_mut().for_each(|jury| jury.next_case(case));
        }
        if let (Some(path), Some(Err(finding))) = (&self.answer, jury.map(Checker::finish)) {
            return Err(Failure::Other(format!(
                "the answer file {} is itself wrong: {finding}",
                shown(path)
            )));
        }
        let mut out = io::stdout();
        let cases = match checker.finish() {
            Ok(cases) => cases,
            Err(finding) => {
                let diagnosis =
                    sampler.cases().map(|cases| from_output(cases, &output).0.to_string());
                let report =
                    format!("Wrong answer: {finding}\n\n{}", diagnosis.unwrap_or_default());
                return Status::Wrong.reported(writeln!(out, "{}", report.trim_end()));
            }
        };
        if let Some(place) = misplaced::<P>(&output) {
            if self.exact {
                return Status::Wrong.reported(writeln!(out, "Presentation error: {place}"));
            }
            // The verdict stands whether or not the warning can be given.
            let _ = writeln!(io::stderr(), "{}", place.warning());
        }
        Status::Fine.reported(writeln!(out, "Accepted: {}", count(cases, "case")))
    }
}
